"""What follows every command, so that no command has to think of it."""

import msgspec

from core.commands.at_table.hosting import keep_a_host
from core.commands.at_table.lobby import back_to_lobby, start_game
from core.commands.at_table.pause import pause_for
from core.commands.at_table.presence import show_up
from core.commands.at_table.seating import take_off
from core.commands.at_table.timers import give_full_turn, time_absences
from core.commands.at_table.votes import count_votes
from core.commands.drafts.notes import current_notes
from core.commands.drafts.table_draft import TableDraft
from core.events import TitleWon
from core.game import FEWEST_PLAYERS
from core.moves import Amend, AmendRound, Move
from core.settings.layers import SETTINGS, resolved, within
from core.settings.sections import Timers
from core.table.events import TurnBegan
from core.table.pause import Audience
from core.table.people import id_of
from core.table.table import Closing, Phase, Remark, Table
from core.table.view import TableView

DEPARTED_LISTED = 25
"""How many players who have left stay in tonight's totals. Storage has the others, should they return."""


def note_press(draft: TableDraft, user: int, *, shows_presence: bool) -> None:
    """A player pressed something, so the table is not deserted."""
    table, hosting = draft.table, draft.table.hosting
    if table.phase is Phase.CLOSED or not (seats := table.seats_of(user)):
        return
    player, seated = seats[0].player, {seat.player for seat in table.seats}
    table.clock.last_human_at, table.clock.asleep, table.clock.silent = draft.now, False, ()
    hosting.active = (player, *(other for other in hosting.active if other != player and other in seated))
    if table.is_host(user):
        hosting.seen_at = draft.now
    if shows_presence:
        show_up(draft, user)


def settle(draft: TableDraft, before: TableView | None, audience: Audience) -> None:
    table = draft.table
    _send_visitors_off(draft)
    if table.phase is not Phase.CLOSED and _has_people(table):
        count_votes(draft)
        _switch_when_due(draft)
    if table.phase is not Phase.CLOSED and not _has_people(table):
        draft.close(Closing.EMPTY)
    if table.phase is not Phase.CLOSED:
        keep_a_host(draft)
        time_absences(draft)
        _pass_on_settings(draft)
    if before and before.table.evening.totals and not table.evening.totals:
        draft.quiet = False  # A new evening has begun.
    _keep_for_showing(draft, before, audience)
    _set_clock(draft, before)
    if before:
        _drop_departed(draft, before.table)


def _has_people(table: Table) -> bool:
    return any(person.user for person in table.seated)


def _send_visitors_off(draft: TableDraft) -> None:
    """When the settings or the game no longer allow them."""
    visitors = [person.id for person in draft.table.seated if person.visitor]
    if visitors and draft.table.phase is not Phase.CLOSED and not draft.viewer.view.welcomes_visitors:
        for player in visitors:
            draft.note(Remark.NOT_WELCOME, player)
            take_off(draft, player, removed=True)


def _switch_when_due(draft: TableDraft) -> None:
    if kind := draft.table.choices.switch_to:
        round_ended = draft.ended and not all(isinstance(each, TitleWon) for each in draft.ended.events)
        if round_ended or not draft.live_game or draft.live_game.public.between_rounds:
            was_in_lobby = draft.table.phase is Phase.LOBBY
            back_to_lobby(draft, kind)
            _send_visitors_off(draft)
            if not was_in_lobby and len(draft.table.ready(draft.actor)) >= FEWEST_PLAYERS:
                start_game(draft)


def _pass_on_settings(draft: TableDraft) -> None:
    """The game hears of a change through a move, so that its record has it too."""
    if not (game := draft.live_game):
        return
    kind, layers, known = draft.table.kind, draft.layers, game.settings
    if (next_round := within(kind, layers.next_round)) != known.next_round:
        draft.play(Move(draft.table.host, AmendRound(next_round)))
    changes = {
        name: value
        for name, value in sorted(resolved(kind, layers.standing).items())
        # A rule that is newer than the game is not in its settings, and has its default.
        if value != (known.standing[name] if name in known.standing else SETTINGS[f"{kind}.{name}"].default)
    }
    if changes:
        draft.play(Move(draft.table.host, Amend(changes)))


def _keep_for_showing(draft: TableDraft, before: TableView | None, audience: Audience) -> None:
    """The endings, sips and notes of this command. An ending begins a pause, and any later turn ends it."""
    table, game = draft.table, draft.live_game
    # Computers left to themselves finish at once, and only their last ending is worth showing.
    racing = game and before and before.only_computers_play and draft.viewer.view.only_computers_play
    ended = None if racing else draft.ended
    if ended:
        table.ended = ended
        ended.pause = pause_for(ended, draft.settings.timers, draft.now, audience)
    if table.phase is Phase.CLOSED or (draft.new_turn and not ended):
        table.ended.pause = None
    if draft.new_turn or draft.sips:
        table.play.fresh_sips = tuple(draft.sips)
    table.stamp += draft.new_turn
    table.notes = current_notes(draft, round_ended=ended is not None)


def _set_clock(draft: TableDraft, before: TableView | None) -> None:
    table, turn, timers = draft.table, draft.turn, draft.settings.timers

    def timing(table: Table, timers: Timers) -> tuple[object, ...]:
        """All that a turn's deadline depends on. If any of it changes, the turn starts afresh."""
        seat = table.seat(turn)
        away = timers.away if seat and seat.away else None
        return table.phase, table.clock.running, table.ended.pause, timers.turn, timers.reminder, away

    if draft.new_turn or not before or timing(table, timers) != timing(before.table, before.settings.timers):
        give_full_turn(table, turn, timers, draft.now)
    if draft.new_turn and turn and (draft.ended or not before or id_of(before.on_turn) != turn):
        draft.events.append(TurnBegan(turn))


def _drop_departed(draft: TableDraft, before: Table) -> None:
    """Each newcomer clears out those who left earlier and whom nothing mentions, so a table's size is bounded."""
    table, evening = draft.table, draft.table.evening
    if len(table.people) <= len(before.people):
        return
    departed = [player for player in before.people if not (table.seat(player) or before.seat(player))]
    with_sips = sorted(filter(evening.totals.get, departed), key=lambda player: -evening.totals[player])
    game = draft.game and draft.game.public
    # Searching the JSON finds a player in any game's state, whatever its fields are.
    shown = (game, table.ended, table.notes, table.play, with_sips[:DEPARTED_LISTED])
    mentions = msgspec.json.encode(shown).decode()
    gone = {player for player in departed if f'"{player}"' not in mentions}
    table.people = {player: person for player, person in table.people.items() if player not in gone}
    evening.totals = {player: count for player, count in evening.totals.items() if player not in gone}
    evening.as_points = {player: count for player, count in evening.as_points.items() if player not in gone}
