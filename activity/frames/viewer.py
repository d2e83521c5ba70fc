"""The part of a frame that is for one viewer: their dice, and the commands that they may give."""

from collections.abc import Iterable

from msgspec.structs import replace

from activity.frames.buttons import buttons, nearest_page, paging
from activity.frames.frame import Button, DieInHand, Entry, Hand, Section, ViewerFrame
from activity.frames.orders import order_for
from activity.frames.reactions import REACTIONS
from activity.frames.settings import settings_sections
from core.commands.at_table.seating import AddGuest
from core.commands.settings import ChangeTableSettings
from core.moves import PlayerId
from core.settings.declaration import Layer
from core.table.table import Phase
from render.games import PRESENTATIONS
from render.spans import Bold, Text, joined
from render.table import controls, telling
from render.table.drinks import drinks
from render.table.guesses import guess_controls, invitation_to_guess, may_guess
from render.table.news import latecomers
from render.table.reader import Reader
from render.table.told import Control, Line
from render.words import Words

SETTINGS_PANELS = {"settings": Layer.TABLE, "round_settings": Layer.ROUND}


def viewer_frame(reader: Reader, panel: str | None, page: int = 1) -> ViewerFrame:
    view, table, words = reader.view, reader.table, reader.words
    players = controls.managed_players(reader)
    panels = [
        "rules",
        *(SETTINGS_PANELS if reader.may(ChangeTableSettings({})) else ()),
        *(["guest"] if reader.may(AddGuest("")) else ()),
        *(["players"] if players else ()),
    ]
    on_turn = bool(
        view.on_turn and view.on_turn.id in reader.own and not (view.revealing or table.clock.paused)
    )
    frame = ViewerFrame(
        seats=reader.own,
        line=headline(reader),
        hands=_hands(reader),
        notice=_notice(reader),
        on_turn=on_turn,
        prompts=buttons(reader, controls.prompts(reader)),
        menu=_menu(reader),
        panels=panels,
        drinks=drinks(reader),
        reactions=REACTIONS if reader.own else {},
    )
    ranking = PRESENTATIONS[table.kind].ranking if view.game else None
    if panel is None or panel not in (*panels, ranking and "ranking"):
        return frame
    frame.panel = panel
    if panel == "rules":
        cards = [*PRESENTATIONS[table.kind].teach(view.rules_in_force(table.kind), words)]
        page = nearest_page(page, len(cards))
        frame.sections = [Section(cards=[cards[page - 1]], buttons=paging("rules", page, len(cards)))]
    elif panel == "ranking" and ranking:
        frame.sections = [Section(lines=[Line(telling.line(reader))], ladder=ranking(reader, view.game))]
    elif panel == "guest":
        entry = Entry(words("live.guest_name"), words("live.page.guest"), order_for(AddGuest("")))
        frame.sections = [Section(lines=[Line(words("live.guest_hint"), small=True)], entry=entry)]
    elif panel == "players":
        frame.sections = [
            Section(reader.labels[p], buttons(reader, controls.for_player(reader, p))) for p in players
        ]
    else:
        frame.sections = settings_sections(reader, SETTINGS_PANELS[panel])
    return frame


def headline(reader: Reader) -> Text:
    """The line above the hand: the call during an ending, and otherwise whose turn it is."""
    return telling.on_screen(reader).cry if reader.view.revealing else telling.line(reader)


def watch_only(frame: ViewerFrame, words: Words) -> ViewerFrame:
    """For a member who may not write in the channel. It names what they keep, so no new control slips in."""
    hands = [
        Hand(hand.player, [DieInHand(each.die) for each in hand.dice], hand.secret) for hand in frame.hands
    ]
    rules = [panel for panel in frame.panels if panel == "rules"]
    kept = ViewerFrame(frame.seats, frame.line, hands, words("live.watch_only"), panels=rules)
    kept.drinks = frame.drinks
    return replace(kept, panel="rules", sections=frame.sections) if frame.panel == "rules" else kept


def _hands(reader: Reader) -> list[Hand]:
    view, game = reader.view, reader.view.game
    if view.revealing:
        return [Hand(rows=_rows(reader, _beside_join(reader, controls.next_round(reader))))]
    if game is None or reader.table.phase is not Phase.PLAYING:
        choices = [*controls.presets(reader), *controls.opener(reader), *controls.shuffle(reader)]
        others = [*controls.computer(reader), *controls.suggestions(reader), *controls.other_game(reader)]
        above = [choices, others] if game is None else [[*choices, *others]]  # A finale needs the room.
        return [Hand(rows=_rows(reader, *above, _beside_join(reader, controls.start(reader))))]
    if not (reader.own or controls.join(reader)):
        return []
    players = reader.own_in_game if view.kind.secret_dice else [game.turn or ""]
    hands = [_hand(reader, player) for player in players] or [Hand()]
    if join := controls.join(reader):
        hands[0].rows = _rows(reader, join)
    if may_guess(reader):
        hands[0].note = invitation_to_guess(reader)
        hands[0].rows = [*hands[0].rows, buttons(reader, guess_controls(reader))]
    return hands


def _beside_join(reader: Reader, control: Control) -> list[Control]:
    """Someone without a seat has no use for a grey button."""
    return [*controls.join(reader), *([control] if control.usable or reader.own else ())]


def _hand(reader: Reader, player: PlayerId) -> Hand:
    """A control for a die or a seat gets no button: the player taps that die or seat."""
    secret = reader.view.kind.secret_dice
    told = telling.hand(reader, player if secret else None)
    dice = [
        DieInHand(die, throw=0 if place == told.held else told.throw) for place, die in enumerate(told.dice)
    ]
    hand = Hand(
        player, dice, secret, last_throw=told.last_throw, hints=told.hints if player in reader.own else ()
    )
    if PRESENTATIONS[reader.table.kind].ranking:
        hand.aside = Button("ranking", "🏅", name=reader.words("live.page.ranking"), panel="ranking")
    for control in (each for row in told.rows for each in row):
        if control.seat and control.usable:
            hand.pointing[control.seat] = order_for(control.command)
        elif control.die is not None and dice and (control.usable or control.die == told.held):
            dice[control.die].order = order_for(control.command) if control.usable else None
            dice[control.die].caption = control.brief
        elif control.is_throw and control.usable:
            hand.throw = control.key
    hand.rows = _rows(reader, *([c for c in row if c.die is None and not c.seat] for row in told.rows))
    notes = (reader.words("live.tap_a_seat"),) if hand.pointing else told.notes[:1]
    if secret and (seat := reader.table.seat(player)) and seat.cup_withheld:
        notes = (reader.words("visitors.claim.cup_withheld"),)
    hand.note = joined((told.value and Bold(told.value), *notes))
    return hand


def _menu(reader: Reader) -> list[Button]:
    table, words, listed = reader.table, reader.words, controls.pause_and_sound(reader)
    if table.phase is Phase.PLAYING or reader.view.revealing:  # At other times they are in the hand.
        listed += [*controls.other_game(reader), *controls.shuffle(reader), *controls.computer(reader)]
    if reader.view.on_turn and reader.view.on_turn.id not in reader.own:
        listed += controls.skip_turn(reader)
    listed += [each for each in controls.own_seat(reader) if not isinstance(each.command, AddGuest)]
    menu = buttons(reader, [*listed, *controls.withdraw_vote(reader), *controls.end(reader)])
    if reader.own and not words.points:
        points = table.people[reader.own[0]].points
        label = words("live.sips_for_me" if points else "buttons.points")
        menu.insert(0, Button("points", label, {"do": "points", "points": not points}))
    return menu


def _notice(reader: Reader) -> Text:
    table, words = reader.table, reader.words
    for person in (table.people[player] for player in reader.own):
        if not (person.points or words.points) and 0 < person.limit <= table.taken(person.id).sips:
            return words.text("live.limit", name=reader.name(person.id), count=person.limit)
    return words("table.seat_kept") if reader.own and reader.own[0] in latecomers(reader) else ""


def _rows(reader: Reader, *rows: Iterable[Control]) -> list[list[Button]]:
    return list(filter(None, (buttons(reader, row) for row in rows)))
