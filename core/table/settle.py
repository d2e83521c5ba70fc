"""What follows every command, so that no command has to think of it."""

from msgspec.structs import replace

from core.aapje.actions import Title
from core.aapje.events import Crowned
from core.aapje.view import AapjeView
from core.moves import Amend, AmendRound, Move
from core.people import id_of
from core.settings.layers import SETTINGS, within
from core.settings.sections import Timers
from core.table.clock import wound
from core.table.events import TurnBegan
from core.table.hosting import count_votes, keep_a_host
from core.table.lobby import switch_game
from core.table.presence import show_up
from core.table.sitting import Sitting
from core.table.table import Closing, Phase, Table
from core.table.view import TableView

NOTES_SHOWN = 3


def note_press(sitting: Sitting, user: int, *, shows_presence: bool) -> None:
    """A player pressed something, so the table is not deserted."""
    if sitting.table.phase is Phase.CLOSED or not sitting.table.seats_of(user):
        return
    now = sitting.deal.now
    clock = replace(sitting.table.clock, last_human_at=now, asleep=False, silent=())
    sitting.update(
        clock=clock, host_seen_at=now if sitting.table.is_host(user) else sitting.table.host_seen_at
    )
    if shows_presence:
        show_up(sitting, user)


def settle(sitting: Sitting, before: TableView | None) -> None:
    if sitting.table.phase is not Phase.CLOSED:
        count_votes(sitting)
    if sitting.table.phase is not Phase.CLOSED and not any(person.user for person in sitting.table.seated):
        sitting.close(Closing.EMPTY)
    if sitting.table.phase is not Phase.CLOSED:
        keep_a_host(sitting)
        _switch_when_due(sitting)
        _pass_on_settings(sitting)
        _pass_on_title(sitting)
    _set_clock(sitting, before)
    _turn_page(sitting)


def _switch_when_due(sitting: Sitting) -> None:
    if kind := sitting.table.switch_to:
        round_ended = any(not isinstance(ending, Crowned) for ending in sitting.endings)
        if round_ended or not sitting.live_game or sitting.live_game.public.between_rounds:
            switch_game(sitting, kind)


def _pass_on_settings(sitting: Sitting) -> None:
    """The game hears of a change through a move, so that its record has it too."""
    if not (game := sitting.live_game):
        return
    kind, layers, known = sitting.table.kind, sitting.layers, game.settings
    standing, next_round = within(kind, layers.standing), within(kind, layers.next_round)
    if next_round != known.next_round:
        sitting.play(Move(sitting.table.host, AmendRound(next_round)))
    changes = {}
    for name in sorted(standing.keys() | known.standing.keys()):
        default = SETTINGS[f"{kind}.{name}"].default
        if standing.get(name, default) != known.standing.get(name, default):
            changes[name] = standing.get(name, default)
    if changes:
        sitting.play(Move(sitting.table.host, Amend(changes)))


def _pass_on_title(sitting: Sitting) -> None:
    holder = sitting.deal.server.hundred_man
    view = sitting.live_game.public if sitting.live_game else None
    if isinstance(view, AapjeView) and view.hundred_man != id_of(holder):
        sitting.play(Move(id_of(holder), Title()))


def _set_clock(sitting: Sitting, before: TableView | None) -> None:
    table, turn, timers = sitting.table, sitting.turn, sitting.settings.timers

    def pace(table: Table, timers: Timers) -> tuple[object, ...]:
        seat = table.seat(turn)
        away = timers.away if seat and seat.away else None
        return table.phase, table.clock.running, timers.turn, timers.reminder, away

    if sitting.new_turn or not before or pace(table, timers) != pace(before.table, before.settings.timers):
        sitting.table = wound(table, turn, timers, sitting.deal.now)
    if sitting.new_turn and turn and (sitting.endings or not before or id_of(before.on_turn) != turn):
        sitting.events.append(TurnBegan(turn))


def _turn_page(sitting: Sitting) -> None:
    table, game = sitting.table, sitting.live_game
    # Computers left to themselves finish at once; only their last reveal is worth a message.
    hurried = game and all(table.people[player].computer for player in game.public.playing)
    turns = bool(sitting.endings) and not (hurried and not _human_was_in(sitting))
    sitting.update(
        version=table.version + (not sitting.quiet),
        stamp=table.stamp + sitting.new_turn,
        page=table.page + turns,
        endings=tuple(sitting.endings) if turns else table.endings,
        notes=(*(() if turns else table.notes), *sitting.notes)[-NOTES_SHOWN:],
    )


def _human_was_in(sitting: Sitting) -> bool:
    _, game = sitting.deal.tables[sitting.table.channel]
    return game is None or not all(sitting.table.people[player].computer for player in game.public.playing)
