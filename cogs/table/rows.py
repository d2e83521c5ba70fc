"""The buttons under a table's message."""

from collections.abc import Sequence

from discord import ButtonStyle, SelectOption

from cogs.controls import Control, Rows, button, menu
from cogs.games.rows import aapje_rows, perudo_rows
from core.aapje.view import AapjeView
from core.games import GAMES
from core.perudo.bid import HandOver
from core.perudo.rules import PRESETS
from core.perudo.view import PerudoView
from core.table.seating import LEVELS
from core.table.table import Phase, Table
from core.table.view import TableView
from render.text.lobby import preset_in_force
from render.text.teller import Teller

LARGE_LOBBY = 6
QUICK_DICE = 3


def rows(teller: Teller, in_voice: Sequence[int]) -> Rows:
    table, game, words = teller.table, teller.view.game, teller.words
    if table.phase is Phase.CLOSED:
        return [_looking_back(teller)]
    if table.phase is Phase.LOBBY:
        return _lobby(teller, in_voice)
    if table.phase is Phase.FINISHED:
        return _finished(teller)
    common = [join_button(teller), _more(table)]
    if table.clock.paused:
        return [
            [button(words("buttons.resume"), "resume", table.id, style=ButtonStyle.success), *common],
            _calls(teller),
        ]
    if isinstance(game, PerudoView):
        return [*perudo_rows(teller, game, common), _calls(teller)]
    assert isinstance(game, AapjeView)
    return [*aapje_rows(teller, game), [*_calls(teller), *common]]


def other_game(table: Table) -> str:
    return next(kind for kind in GAMES if kind != table.kind)


def drinking(view: TableView) -> bool:
    return not view.counts_points and (view.table.kind == "aapje" or view.settings.perudo.sips_per_die > 0)


def join_button(teller: Teller, style: ButtonStyle = ButtonStyle.secondary) -> Control:
    return button(teller.words("buttons.join"), "join", teller.table.id, style=style)


def computer_menu(teller: Teller) -> list[Control]:
    table, words = teller.table, teller.words
    if table.full or not GAMES[table.kind].knows(HandOver):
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


def _calls(teller: Teller) -> list[Control]:
    """Buttons that are there only while somebody is called on to press them."""
    table, words = teller.table, teller.words
    controls = []
    if table.clock.asleep or any(seat.away for seat in table.seats):
        controls.append(button(words("buttons.here"), "here", table.id, emoji="👋"))
    if table.end_votes:
        controls.append(button(words("buttons.vote_end"), "end", table.id))
    return controls


def _lobby(teller: Teller, in_voice: Sequence[int]) -> Rows:
    table, view, words = teller.table, teller.view, teller.words
    perudo = table.kind == "perudo" and view.layers.overrides_allowed
    offers = _calls(teller)
    if in_voice:
        offers.append(
            button(words("buttons.seat_all", count=len(in_voice)), "seat_all", table.id, emoji="🔊")
        )
    if perudo and len(table.seats) >= LARGE_LOBBY and view.settings.perudo.dice > QUICK_DICE:
        offers.append(button(words("buttons.quick", count=QUICK_DICE), "quick", table.id, emoji="⚡"))
    if drinking(view):
        offers.append(button(words("buttons.points"), "points"))
    return [
        [
            join_button(teller, ButtonStyle.primary),
            button(words("buttons.leave"), "leave", table.id),
            button(words("buttons.start"), "start", table.id, table.stamp, style=ButtonStyle.success),
            _more(table),
        ],
        offers,
        computer_menu(teller),
        [_preset_menu(teller)] if perudo else [],
        [_opener_menu(teller)] if table.kind == "perudo" and len(table.seats) > 1 else [],
    ]


def _preset_menu(teller: Teller) -> Control:
    words, chosen = teller.words, preset_in_force(teller.view)
    presets = (
        SelectOption(
            label=words(f"perudo.preset.{name}.name"),
            description=words(f"perudo.preset.{name}.about"),
            value=name,
            default=name == chosen,
        )
        for name in PRESETS
    )
    return menu(words("buttons.preset"), presets, "preset", teller.table.id)


def _opener_menu(teller: Teller) -> Control:
    table, words = teller.table, teller.words
    players = [
        SelectOption(label=words("buttons.opener_is", name=p.name), value=p.id, default=p.id == table.opener)
        for p in table.seated[:24]
    ]
    drawn = SelectOption(label=words("buttons.opener_drawn"), value="-")
    return menu(words("buttons.opener"), [drawn, *players], "opener", table.id)


def _finished(teller: Teller) -> Rows:
    table, words = teller.table, teller.words
    return [
        [
            button(words("buttons.rematch"), "start", table.id, table.stamp, style=ButtonStyle.success),
            button(words("buttons.other_game"), "switch", table.id, other_game(table)),
        ],
        _looking_back(teller),
        [
            join_button(teller),
            button(words("buttons.leave"), "leave", table.id),
            _more(table),
            *_calls(teller),
        ],
    ]


def _looking_back(teller: Teller) -> list[Control]:
    table, game, words = teller.table, teller.view.game, teller.words
    controls = (
        [button(words("buttons.review"), "review", table.game_id)] if isinstance(game, PerudoView) else []
    )
    return [*controls, button(words("buttons.recap"), "recap", table.id)] if table.game_id else []
