"""The buttons under a table's message."""

from collections.abc import Sequence

from discord import ButtonStyle, SelectOption

from cogs.controls import Control, Rows, button, menu
from cogs.games import CONTROLS
from core.commands.offers import PersonalView
from core.commands.seating import LEVELS, AddComputer
from core.game import seats_from
from core.games import GAMES
from core.table.table import Phase, Table
from render.text.table_text import TableText


def rows(texts: TableText, in_voice: Sequence[int]) -> Rows:
    table, game, words = texts.table, texts.view.game, texts.words
    if table.phase is Phase.CLOSED:
        return [_looking_back(texts)]
    if table.phase is Phase.LOBBY:
        return _lobby(texts, in_voice)
    if table.phase is Phase.FINISHED:
        return _finished(texts)
    common = [join_button(texts), _more(table)]
    if table.clock.paused:
        return [
            [button(words("buttons.resume"), "resume", table.id, style=ButtonStyle.success), *common],
            _prompts(texts),
        ]
    return CONTROLS[table.kind].in_play(texts, game, common, _prompts(texts))


def other_game(table: Table) -> str:
    """The next in the list of games."""
    return seats_from(tuple(GAMES), table.kind)[1]


def join_button(texts: TableText, style: ButtonStyle = ButtonStyle.secondary) -> Control:
    return button(texts.words("buttons.join"), "join", texts.table.id, style=style)


def computer_menu(texts: TableText) -> list[Control]:
    table, words = texts.table, texts.words
    if not PersonalView.of_host(texts.view).may(AddComputer(LEVELS[0])):
        return []
    levels = (
        SelectOption(
            label=words(f"buttons.level.{n}.name"), description=words(f"buttons.level.{n}.about"), value=n
        )
        for n in LEVELS
    )
    return [menu(words("buttons.add_computer"), levels, "computer", table.id)]


def _more(table: Table) -> Control:
    return button("⋯", "more", table.id)


def _prompts(texts: TableText) -> list[Control]:
    """Buttons that are there only while somebody is called on to press them."""
    table, words = texts.table, texts.words
    controls = []
    if table.clock.asleep or any(seat.away for seat in table.seats):
        controls.append(button(words("buttons.here"), "here", table.id, emoji="👋"))
    if table.end_votes:
        controls.append(button(words("buttons.vote_end"), "end", table.id))
    return controls


def _lobby(texts: TableText, in_voice: Sequence[int]) -> Rows:
    table, view, words = texts.table, texts.view, texts.words
    own_offers, own_rows = CONTROLS[table.kind].lobby(texts)
    offers = _prompts(texts)
    if in_voice:
        offers.append(
            button(words("buttons.seat_all", count=len(in_voice)), "seat_all", table.id, emoji="🔊")
        )
    offers += own_offers
    if view.drinking:
        offers.append(button(words("buttons.points"), "points"))
    return [
        [
            join_button(texts, ButtonStyle.primary),
            button(words("buttons.leave"), "leave", table.id),
            button(words("buttons.start"), "start", table.id, table.stamp, style=ButtonStyle.success),
            _more(table),
        ],
        offers,
        computer_menu(texts),
        *own_rows,
        [_opener_menu(texts)] if view.kind.draws_opener and len(table.seats) > 1 else [],
    ]


def _opener_menu(texts: TableText) -> Control:
    table, words = texts.table, texts.words
    players = [
        SelectOption(label=words("buttons.opener_is", name=p.name), value=p.id, default=p.id == table.opener)
        for p in table.seated[:24]
    ]
    drawn = SelectOption(label=words("buttons.opener_drawn"), value="-")
    return menu(words("buttons.opener"), [drawn, *players], "opener", table.id)


def _finished(texts: TableText) -> Rows:
    table, words = texts.table, texts.words
    return [
        [
            button(words("buttons.rematch"), "start", table.id, table.stamp, style=ButtonStyle.success),
            button(words("buttons.other_game"), "switch", table.id, other_game(table)),
        ],
        _looking_back(texts),
        [
            join_button(texts),
            button(words("buttons.leave"), "leave", table.id),
            _more(table),
            *_prompts(texts),
        ],
    ]


def _looking_back(texts: TableText) -> list[Control]:
    table, words = texts.table, texts.words
    controls = CONTROLS[table.kind].afterwards(texts) if texts.view.game else []
    return [*controls, button(words("buttons.recap"), "recap", table.id)] if table.game_id else []
