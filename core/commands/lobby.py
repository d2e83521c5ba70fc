"""Opening a table, and starting its games."""

import secrets
from dataclasses import dataclass

from core.commands.command import PlayerCommand, ServerCommand
from core.commands.seating import SitDown
from core.commands.server_draft import ServerDraft
from core.commands.table_draft import TableDraft
from core.game import FEWEST_PLAYERS, GameKind, Opening
from core.games import GAMES
from core.moves import Away, Join, Move, PlayerId
from core.refusal import Reason, Refused
from core.settings.layers import resolved, within
from core.table.events import TableOpened
from core.table.people import Actor
from core.table.table import Closing, Phase, Remark, Seat, Table, TurnClock
from core.table.viewer import Viewer

MOST_TABLES = 100
"""In one server."""

HOST_PATIENCE = 120
"""Seconds that a lobby waits for a silent host, before anyone seated may start."""


@dataclass(frozen=True, slots=True)
class OpenTable(ServerCommand):
    """Where a game has finished, its players get their lobby back and anyone else a fresh table."""

    meets_people = True
    channel: int
    kind: str
    language: str

    def apply(self, draft: ServerDraft) -> None:
        _known(self.kind)
        if self.channel in draft.tables:
            old = draft.table(self.channel)
            if old.table.phase is not Phase.FINISHED:
                raise Refused(Reason.CHANNEL_TAKEN)
            if old.table.seats_of(draft.member.user):
                old.update_clock(last_human_at=draft.now)
                return back_to_lobby(old, self.kind)
            old.close(Closing.REPLACED)
        elif len(draft.tables) >= MOST_TABLES:
            raise Refused(Reason.TOO_MANY_TABLES, count=MOST_TABLES)

        host = draft.person_of(draft.member)
        table = Table(
            draft.new_id(),
            draft.server.id,
            self.channel,
            self.kind,
            host.id,
            self.language,
            TurnClock(draft.now),
            draft.member.voice,
            host_seen_at=draft.now,
        )
        table_draft = draft.add_table(table)
        table_draft.events.append(TableOpened())
        return SitDown().apply(table_draft)


@dataclass(frozen=True, slots=True)
class PickOpener(PlayerCommand):
    player: PlayerId | None
    """None leaves it to chance."""

    def check(self, viewer: Viewer) -> None:
        viewer.require_host()
        if self.player:
            viewer.seat(self.player)

    def apply(self, draft: TableDraft) -> None:
        draft.update(opener=self.player)


@dataclass(frozen=True, slots=True)
class Start(PlayerCommand):
    """The host starts the first game; any player may start a rematch."""

    stamp: int | None = None

    def check(self, viewer: Viewer) -> None:
        table = viewer.table
        if table.phase is Phase.PLAYING or self.stamp not in (None, table.stamp):
            raise Refused(Reason.ALREADY_STARTED)
        if table.phase is Phase.FINISHED or viewer.now - table.host_seen_at >= HOST_PATIENCE:
            viewer.require_player()
        else:
            viewer.require_host()
        if len(_ready(table, viewer.actor)) < FEWEST_PLAYERS:
            raise Refused(Reason.TOO_FEW_PLAYERS)

    def apply(self, draft: TableDraft) -> None:
        back_to_lobby(draft, draft.table.kind)
        start_game(draft)


@dataclass(frozen=True, slots=True)
class SwitchGame(PlayerCommand):
    """Play this game after the round. Naming the game in play calls a switch off."""

    kind: str

    def check(self, viewer: Viewer) -> None:
        if viewer.table.phase is Phase.FINISHED:
            viewer.require_player()
        else:
            viewer.require_host()
        if len(viewer.table.seats) > (most := _known(self.kind).most_players):
            raise Refused(Reason.TOO_MANY_PLAYERS, count=most)

    def apply(self, draft: TableDraft) -> None:
        draft.update(switch_to=None if self.kind == draft.table.kind else self.kind)
        if draft.table.switch_to:
            draft.note(Remark.SWITCHED, draft.table.host, draft.member.name)


def switch_game(draft: TableDraft, kind: str) -> None:
    was_in_lobby = draft.table.phase is Phase.LOBBY
    back_to_lobby(draft, kind)
    if not was_in_lobby and len(_ready(draft.table, draft.actor)) >= FEWEST_PLAYERS:
        start_game(draft)


def back_to_lobby(draft: TableDraft, kind: str) -> None:
    """The seats, the host, the evening's settings and its totals all stay."""
    if draft.game and (won := draft.game.public.result):
        draft.endings.append(won)
    draft.abandon_game()
    draft.game = None
    table = draft.table
    computers_play = GAMES[kind].takes_computers
    seats = tuple(seat for seat in table.seats if computers_play or not table.people[seat.player].computer)
    draft.update(kind=kind, phase=Phase.LOBBY, switch_to=None, seats=seats, host_seen_at=draft.now)


def start_game(draft: TableDraft) -> None:
    kind, layers, holder = draft.kind, draft.layers, draft.parent.server.hundred_man
    ready = _ready(draft.table, draft.actor)
    players = tuple(seat.player for seat in ready)
    opener = draft.table.opener if draft.table.opener in players else None
    if opener is None and kind.draws_opener:
        opener = secrets.choice(players)
    draft.update(opener=None, seats=tuple(_fresh(seat) for seat in draft.table.seats))
    draft.update_clock(paused=False)
    draft.begin_game(
        Opening(
            players,
            opener,
            resolved(kind.name, layers.standing),
            within(kind.name, layers.next_round),
            holder.id if holder and kind.plays_for_title else None,
        )
    )
    if kind.takes_newcomers:
        _keep_seats_for_the_absent(draft, players)


def _known(kind: str) -> GameKind:
    if kind not in GAMES:
        raise Refused(Reason.NO_SUCH_MOVE)
    return GAMES[kind]


def _ready(table: Table, starter: Actor | None) -> list[Seat]:
    """Those who are there. Whoever presses Start is, even if they were away until now."""
    own = table.seats_of(starter.user) if starter else ()
    return [seat for seat in table.seats if not seat.away or seat in own][: GAMES[table.kind].most_players]


def _fresh(seat: Seat) -> Seat:
    return Seat(seat.player, seat.away, seat.in_voice, seat.grace_until, seat.invited)


def _keep_seats_for_the_absent(draft: TableDraft, players: tuple[PlayerId, ...]) -> None:
    for seat in draft.table.seats:
        if seat.player not in players:
            draft.play(Move(seat.player, Join()))
            draft.play(Move(seat.player, Away()))
