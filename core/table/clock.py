"""The table's clock: reminders, time-outs, the grace for a dropped connection, and closing when idle."""

from dataclasses import dataclass

from msgspec.structs import replace

from core.command import TableCommand
from core.moves import PlayerId
from core.settings.sections import Timers
from core.table.events import Reminded, TimedOut
from core.table.moves import stand_in
from core.table.presence import set_away
from core.table.seating import take_off
from core.table.sitting import Sitting
from core.table.table import Absence, Closing, Remark, Table

SILENT_PLAYERS = 3
"""When so many time out in a row, or all of a smaller table, nobody is there and the clock stops."""


def next_alarm(table: Table, timers: Timers) -> float | None:
    clock = table.clock
    moments = (
        table.closes_at(timers),
        clock.deadline,
        clock.remind_at,
        *(s.grace_until for s in table.seats),
    )
    return min((moment for moment in moments if moment is not None), default=None)


@dataclass(frozen=True, slots=True)
class Tick(TableCommand):
    """Do what is due. It looks at the table as it is now, so a move that got in first leaves it nothing to do."""

    def apply(self, sitting: Sitting) -> None:
        def due(moment: float | None) -> bool:
            return moment is not None and moment <= sitting.deal.now

        table = sitting.table
        if due(table.closes_at(sitting.settings.timers)):
            sitting.close(Closing.IDLE)
        elif gone := [seat for seat in table.seats if due(seat.grace_until)]:
            for seat in gone:
                set_away(sitting, seat, Absence.LEFT_VOICE)
        elif sitting.turn and due(table.clock.deadline):
            _time_out(sitting, sitting.turn)
        elif sitting.turn and due(table.clock.remind_at):
            sitting.update_clock(remind_at=None)
            sitting.events.append(Reminded(sitting.turn))
        else:
            sitting.quiet = True


def wound(table: Table, turn: PlayerId | None, timers: Timers, now: float) -> Table:
    """The table with a full turn on its clock."""
    seat = table.seat(turn)
    deadline = remind_at = None
    if seat and table.clock.running:
        seconds = min(filter(None, (timers.turn, timers.away if seat.away else 0)), default=0)
        deadline = now + seconds if seconds else None
        awake = not seat.away and not table.people[seat.player].computer
        if awake and timers.reminder and (not seconds or timers.reminder < seconds):
            remind_at = now + timers.reminder
    return replace(table, clock=replace(table.clock, deadline=deadline, remind_at=remind_at))


def after_downtime(table: Table, turn: PlayerId | None, timers: Timers, now: float) -> Table:
    """Nobody is timed out, and no table closed, for the time that the bot was gone."""
    seats = tuple(replace(s, grace_until=now + timers.grace) if s.grace_until else s for s in table.seats)
    return wound(
        replace(table, seats=seats, clock=replace(table.clock, last_human_at=now)), turn, timers, now
    )


def _time_out(sitting: Sitting, player: PlayerId) -> None:
    seat, person = sitting.seat(player), sitting.table.people[player]
    sitting.events.append(TimedOut(player))
    counted = seat.away is not Absence.BE_RIGHT_BACK and not person.computer
    sitting.update_seat(player, time_outs=seat.time_outs + counted)
    if counted and 0 < sitting.settings.timers.time_outs <= seat.time_outs + 1:
        sitting.note(Remark.TIMED_OFF, player)
        take_off(sitting, player)
    else:
        sitting.note(Remark.TIMED_OUT, player)
        stand_in(sitting, player)
    if person.user:
        _listen_for_life(sitting, person.user)


def _listen_for_life(sitting: Sitting, user: int) -> None:
    present = {person.user for person in sitting.table.present}
    silent = tuple(each for each in dict.fromkeys((*sitting.table.clock.silent, user)) if each in present)
    sitting.update_clock(silent=silent, asleep=len(silent) >= min(SILENT_PLAYERS, len(present)))
