"""The table's clock: reminders, time-outs, absences, and closing when idle."""

from core.commands.at_table.hosting import host_lapses_at
from core.commands.at_table.moves import move_for
from core.commands.at_table.pause import pause_for
from core.commands.at_table.presence import set_away
from core.commands.at_table.seating import take_off
from core.commands.command import SystemCommand, TableCommand
from core.commands.drafts.table_draft import TableDraft
from core.game import without
from core.moves import PlayerId
from core.settings.sections import Timers
from core.table.events import Reminded, TimedOut
from core.table.pause import Audience
from core.table.table import Absence, Closing, Remark, Table

SILENT_PLAYERS = 3
"""When this many players time out in a row, or all at a smaller table, nobody is there and the clock stops."""
SEAT_KEPT = 15 * 60
"""Seconds that a player can be away."""


def next_alarm(table: Table, timers: Timers) -> float | None:
    clock = table.clock
    moments = (
        table.closes_at(timers),
        table.ended.pause.until if table.ended.pause else None,
        clock.deadline,
        clock.remind_at,
        table.end_vote.until if table.end_vote.voters else None,
        host_lapses_at(table),
        table.evening.ends_at if table.evening.totals else None,
        *(s.grace_until or s.kept_until for s in table.seats),
    )
    return min((moment for moment in moments if moment is not None), default=None)


class Tick(SystemCommand, TableCommand):
    """Do what is due. It looks at the table as it is now, so a move that got in first leaves it nothing to do."""

    def apply(self, draft: TableDraft) -> None:
        def due(moment: float | None) -> bool:
            return moment is not None and moment <= draft.now

        table = draft.table
        if due(table.closes_at(draft.settings.timers)):
            draft.close(Closing.IDLE)
        elif table.ended.pause and due(table.ended.pause.until):
            table.ended.pause = None
        elif gone := [seat for seat in table.seats if due(seat.grace_until)]:
            for seat in gone:
                set_away(draft, seat, Absence.LEFT_VOICE)
        elif absent := next((seat.player for seat in table.seats if due(seat.kept_until)), None):
            draft.note(Remark.STAYED_AWAY, absent)
            take_off(draft, absent)
        elif draft.turn and due(table.clock.deadline):
            _time_out(draft, draft.turn)
        elif draft.turn and due(table.clock.remind_at):
            table.clock.remind_at = None
            draft.events.append(Reminded(draft.turn))
        else:
            draft.quiet = True


class TableVisible(SystemCommand, TableCommand):
    """While the table cannot be shown, the turn's clock stops. It then starts afresh. An idle table still closes."""

    visible: bool

    def apply(self, draft: TableDraft) -> None:
        draft.quiet = not (self.visible and draft.table.clock.unseen)
        draft.table.clock.unseen = not self.visible


def give_full_turn(table: Table, turn: PlayerId | None, timers: Timers, now: float) -> None:
    seat, clock = table.seat(turn), table.clock
    clock.deadline = clock.remind_at = None
    if seat and clock.running and not table.ended.pause:
        seconds = timers.for_a_turn(away=bool(seat.away))
        clock.deadline = now + seconds if seconds else None
        awake = not seat.away and not table.people[seat.player].computer
        if awake and timers.reminder and (not seconds or timers.reminder < seconds):
            clock.remind_at = now + timers.reminder


def time_absences(draft: TableDraft) -> None:
    """An absence is timed only while the others go on. After a break, it starts afresh."""
    table = draft.table
    for seat in table.seats:
        timed = seat.away and table.clock.running and table.present and draft.settings.timers.time_outs
        if bool(timed) != bool(seat.kept_until):
            seat.kept_until = draft.now + SEAT_KEPT if timed else None


def after_downtime(
    table: Table, turn: PlayerId | None, timers: Timers, now: float, audience: Audience
) -> Table:
    """Nobody is timed out, and no table closed, for the time that the bot was gone."""
    table = table.copy()
    for seat in table.seats:
        seat.grace_until = seat.grace_until and now + timers.grace
        seat.kept_until = seat.kept_until and now + SEAT_KEPT
    table.ended.pause = table.ended.pause and pause_for(table.ended, timers, now, audience)
    table.clock.last_human_at = table.hosting.seen_at = now
    give_full_turn(table, turn, timers, now)
    return table


def _time_out(draft: TableDraft, player: PlayerId) -> None:
    table, seat, person = draft.table, draft.seat(player), draft.table.people[player]
    draft.events.append(TimedOut(player))
    counted = not (seat.away or seat.grace_until or person.computer)
    if counted:
        seat.time_outs += 1
        table.hosting.active = without(table.hosting.active, player)
    if counted and 0 < draft.settings.timers.time_outs <= seat.time_outs:
        draft.note(Remark.TIMED_OFF, player)
        take_off(draft, player)
    else:
        draft.note(Remark.TIMED_OUT, player)
        move_for(draft, player)
    if person.user:
        present, clock = {each.user for each in table.present}, table.clock
        clock.silent = tuple(each for each in dict.fromkeys((*clock.silent, person.user)) if each in present)
        clock.asleep = len(clock.silent) >= min(SILENT_PLAYERS, len(present))
