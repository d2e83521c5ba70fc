"""A table while a command works on it: the one place where moves are played and their consequences drawn."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from core.aapje.events import Crowned
from core.dice import Roll
from core.events import Ending, Event, Sips, Won
from core.facts import GameBegan, GameEnded, MovePlayed, SipsTaken
from core.game import Game, GameKind, Opening
from core.games import GAMES
from core.history import Entry, Mover
from core.moves import Move, PlayerId
from core.people import Person
from core.refusal import Reason, Refused
from core.settings.layers import Layers, Settings
from core.table.events import GameStarted, TableClosed
from core.table.table import Closing, Note, Phase, Remark, Seat, Table

if TYPE_CHECKING:
    from core.deal import Deal


@dataclass(slots=True)
class Sitting:
    deal: "Deal"
    table: Table
    game: Game | None
    events: list[Event] = field(default_factory=list)
    endings: list[Ending] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    new_turn: bool = False
    quiet: bool = False
    """Nothing changed that anyone could see."""

    @property
    def kind(self) -> GameKind:
        return GAMES[self.table.kind]

    @property
    def layers(self) -> Layers:
        return Layers(
            self.deal.config, self.deal.server.settings, self.table.settings, self.table.round_settings
        )

    @property
    def settings(self) -> Settings:
        return self.layers.settings

    @property
    def live_game(self) -> Game | None:
        return self.game if self.table.phase is Phase.PLAYING else None

    @property
    def turn(self) -> PlayerId | None:
        return self.live_game.public.turn if self.live_game else None

    def update(self, **changes: Any) -> None:
        self.table = replace(self.table, **changes)

    def update_seat(self, player: PlayerId, **changes: Any) -> None:
        self.update(seats=tuple(replace(s, **changes) if s.player == player else s for s in self.table.seats))

    def update_clock(self, **changes: Any) -> None:
        self.update(clock=replace(self.table.clock, **changes))

    def note(self, remark: Remark, player: PlayerId, by: str = "") -> None:
        self.notes.append(Note(remark, player, by))

    # Who may do what

    def seat(self, player: PlayerId) -> Seat:
        if seat := self.table.seat(player):
            return seat
        raise Refused(Reason.NO_SUCH_PLAYER)

    def own_seat(self) -> Seat:
        if seats := self.table.seats_of(self.deal.member.user):
            return seats[0]
        raise Refused(Reason.NOT_SEATED)

    def presses_for(self, player: PlayerId) -> bool:
        actor, person = self.deal.actor, self.table.people.get(player)
        return person is not None and (person.user == actor.user if actor else person.computer)

    def require_host(self) -> None:
        if not self.table.is_run_by(self.deal.member):
            raise Refused(Reason.HOST_ONLY, host=self.table.people[self.table.host].name)

    def require_player(self) -> None:
        """Or a moderator."""
        if not self.deal.member.moderator:
            self.own_seat()

    def require_game(self) -> Game:
        if self.live_game:
            return self.live_game
        raise Refused(Reason.NOT_STARTED if self.table.phase is Phase.LOBBY else Reason.GAME_OVER)

    # The game

    def begin_game(self, opening: Opening) -> None:
        rolled: list[int] = []
        self.game, events = self.kind.start(opening, self._noting(rolled))
        self.update(phase=Phase.PLAYING, game_id=self.deal.new_id(), moves=0, dealer_moved=False)
        table = self.table
        self.deal.facts.append(
            GameBegan(table.game_id, table.id, table.channel, table.kind, opening, tuple(rolled), events)
        )
        self.new_turn = True
        self._keep_round_settings(self.game)
        self._follow((GameStarted(table.kind), *events))

    def play(self, move: Move, mover: Mover = Mover.DEALER) -> None:
        rolled: list[int] = []
        game = self.require_game()
        self.game, events = game.apply(move, self._noting(rolled))
        before, after = game.public, self.game.public
        self.update(moves=self.table.moves + 1)
        entry = Entry(move, mover, tuple(rolled), self.deal.now)
        table = self.table
        self.deal.facts.append(
            MovePlayed(table.game_id, table.moves, entry, events, table.people, table.seats)
        )
        self.new_turn |= bool(rolled) or (before.turn, before.round) != (after.turn, after.round)
        if self.game.settings.next_round != game.settings.next_round:
            self._keep_round_settings(self.game)
        self._follow(events)

    def abandon_game(self) -> None:
        if self.live_game:
            self.deal.facts.append(GameEnded(self.table.game_id, finished=False))

    def close(self, closing: Closing) -> None:
        self.abandon_game()
        self.update(phase=Phase.CLOSED, closing=closing)
        self.events.append(TableClosed(closing))

    def _noting(self, rolled: list[int]) -> Roll:
        def roll() -> int:
            rolled.append(self.deal.roll())
            return rolled[-1]

        return roll

    def _follow(self, events: tuple[Event, ...]) -> None:
        for event in events:
            match event:
                case Sips() if self.table.people[event.player].computer:
                    continue
                case Sips():
                    self._pour(event, self.table.people[event.player])
                case Crowned():
                    self.deal.move_title(self.table.people[event.player], thrown=True)
                    self.endings.append(event)
                case Won():
                    # The winner gets a page of their own, which ends when the next game begins.
                    self.deal.facts.append(GameEnded(self.table.game_id, finished=True))
                    self.update(phase=Phase.FINISHED)
                case Ending():
                    self.endings.append(event)
            self.events.append(event)

    def _keep_round_settings(self, game: Game) -> None:
        """A round that begins uses them up, and one that is void hands them back."""
        prefix = f"{self.table.kind}."
        others = {
            key: value for key, value in self.table.round_settings.items() if not key.startswith(prefix)
        }
        self.update(
            round_settings=others | {prefix + name: value for name, value in game.settings.next_round.items()}
        )

    def _pour(self, sips: Sips, person: Person) -> None:
        table = self.table
        as_points = person.points or self.settings.table.unit == "points"
        self.deal.facts.append(SipsTaken(table.game_id, table.moves, sips, as_points))
        self.update(tonight={**table.tonight, person.id: table.tonight.get(person.id, 0) + sips.count})
