"""A table while a command works on it: the one place where moves are played and their consequences drawn."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from core.commands.drafts.shared_draft import SharedDraft
from core.commands.facts import GameBegan, GameEnded, GuessJudged, InvitationWithdrawn, MovePlayed, SipsTaken
from core.dice import Roll
from core.events import Ending, Event, RoundVoid, Sips, TitleWon, Won
from core.game import Game, GameKind, Opening
from core.games import GAMES
from core.moves import TABLE_ACTIONS, Move, Mover, PlayerId
from core.settings.declaration import Layer
from core.settings.layers import Layers, Settings
from core.table.actor import Account, Actor
from core.table.events import GameStarted
from core.table.guesses import stakes
from core.table.history import Entry
from core.table.names import LONGEST_NAME
from core.table.people import Taken
from core.table.table import Closing, Ended, Note, Phase, Progress, Remark, Seat, Table
from core.table.view import TableView, layers_at
from core.table.viewer import Viewer


@dataclass(slots=True)
class TableDraft:
    shared: SharedDraft
    table: Table
    game: Game | None
    events: list[Event] = field(default_factory=list)
    ended: Ended | None = None
    """The endings that this command has brought about."""
    notes: list[Note] = field(default_factory=list)
    sips: list[Sips] = field(default_factory=list)
    games_played: set[int] = field(default_factory=set)
    new_turn: bool = False
    quiet: bool = False
    """Nothing changed that anyone could see."""

    @property
    def now(self) -> float:
        return self.shared.now

    @property
    def actor(self) -> Actor | None:
        return self.shared.actor

    @property
    def member(self) -> Actor:
        return self.shared.member

    @property
    def kind(self) -> GameKind:
        return GAMES[self.table.kind]

    @property
    def layers(self) -> Layers:
        game = self.game.public if self.game else None
        return layers_at(self.table, game, self.shared.config, self.shared.server.settings)

    @property
    def settings(self) -> Settings:
        return self.layers.settings

    @property
    def live_game(self) -> Game | None:
        return self.game if self.table.phase is Phase.PLAYING else None

    @property
    def turn(self) -> PlayerId | None:
        return self.live_game.public.turn if self.live_game else None

    @property
    def title_won(self) -> bool:
        return any(isinstance(event, TitleWon) for event in self.events)

    @property
    def viewer(self) -> Viewer:
        """The actor, at the table as it stands."""
        game, layers, server = self.game.public if self.game else None, self.layers, self.shared.server
        view = TableView(self.table, game, layers, layers.settings, server.hundred_man, {}, server.presets)
        return Viewer(view, self.actor, self.now)

    def seat(self, player: PlayerId) -> Seat:
        return next(seat for seat in self.table.seats if seat.player == player)

    def own_seat(self) -> Seat:
        return self.table.seats_of(self.member.user)[0]

    def note(self, remark: Remark, player: PlayerId, about: tuple[str, ...] = ()) -> None:
        self.notes.append(Note(remark, player, None, about, self.now))

    def signed_note(self, remark: Remark, player: PlayerId = "", about: tuple[str, ...] = ()) -> None:
        self.notes.append(Note(remark, player, self._signature(), about, self.now))

    def note_settings(self, keys: tuple[str, ...], layer: Layer, preset: str = "") -> None:
        if not keys:
            return
        game = self.live_game and self.live_game.public
        from_round = game.round + (not game.between_rounds) if game else 0
        note = Note(Remark.SETTINGS_CHANGED, "", self._signature(), keys, self.now, layer, preset, from_round)
        self.notes.append(note)

    def set_taken(self, player: PlayerId, taken: Taken) -> None:
        evening = self.table.evening
        if taken != self.table.taken(player):
            evening.totals = {**evening.totals, player: taken.sips + taken.points}
            if taken.points:
                evening.as_points = {**evening.as_points, player: taken.points}

    def add_to_evening(self, sips: Sips, as_points: bool) -> None:
        before = self.table.taken(sips.player)
        if as_points:
            self.set_taken(sips.player, Taken(before.sips, before.points + sips.count))
        else:
            self.set_taken(sips.player, Taken(before.sips + sips.count, before.points))

    def begin_game(self, opening: Opening) -> None:
        rolled: list[int] = []
        table = self.table
        self.game, events = self.kind.start(opening, self._recording(rolled))
        self._release_withheld_cups()
        table.phase = Phase.PLAYING
        table.play = Progress(
            self.shared.new_id(),
            undecided=self.kind.rated,
            ended_reign=table.play.ended_reign,
            last_result=table.play.last_result,
        )
        self.shared.facts.append(
            GameBegan(table.play.game_id, table.id, table.channel, table.kind, opening, tuple(rolled), events)
        )
        self.new_turn = True
        self._keep_round_settings(self.game)
        self._handle_events((GameStarted(table.kind), *events), self.settings.table.unit == "points")

    def play(self, move: Move, mover: Mover = Mover.DEALER) -> None:
        rolled: list[int] = []
        game, table, progress = self.live_game, self.table, self.table.play
        assert game is not None
        points = self.settings.table.unit == "points"  # As in the round that this move may end.
        self.game, events = game.apply(move, self._recording(rolled))
        if rolled:
            self._release_withheld_cups()
        before, after = game.public, self.game.public
        progress.moves += 1
        if move.player and not isinstance(move.action, TABLE_ACTIONS):
            progress.last_move = move.player, move.action.verb
        entry = Entry(move, mover, tuple(rolled), self.now)
        timed_out_in = {seat.player: seat.timed_out_in for seat in table.seats}
        self.shared.facts.append(
            MovePlayed(
                progress.game_id, progress.moves, entry, events, table.people, timed_out_in, table.kind
            )
        )
        self.new_turn |= bool(rolled) or (before.turn, before.round) != (after.turn, after.round)
        if self.game.settings.next_round != game.settings.next_round:
            self._keep_round_settings(self.game)
        self._handle_events(events, points)

    def add_ending(self, ending: Ending) -> None:
        self.ended = self.ended or Ended(
            self.table.ended.number + 1, self.table.kind, tuple(seat.player for seat in self.table.seats)
        )
        self.ended.events += (ending,)

    def abandon_game(self) -> None:
        if self.live_game:
            self.shared.facts.append(GameEnded(self.table.play.game_id, finished=False))

    def clear_game(self) -> None:
        """Back to the lobby. A game that is still in play gets no result."""
        self.abandon_game()
        self.game, self.table.phase = None, Phase.LOBBY
        self.table.hosting.seen_at, self.table.clock.paused = self.now, False

    def close(self, closing: Closing) -> None:
        self.abandon_game()
        self.table.phase, self.table.closing = Phase.CLOSED, closing

    def withdraw_invitation(self) -> None:
        seated = tuple(person.user for person in self.table.seated if person.user)
        self.shared.facts.append(InvitationWithdrawn(self.table.channel, seated))

    def _signature(self) -> Account:
        return Account(self.member.user, self.member.name[:LONGEST_NAME])

    def _recording(self, rolled: list[int]) -> Roll:
        def roll() -> int:
            rolled.append(self.shared.roll())
            return rolled[-1]

        return roll

    def _release_withheld_cups(self) -> None:
        """After a roll, a cup holds no dice from before its seat was claimed."""
        for seat in self.table.seats:
            seat.cup_withheld = False

    def _handle_events(self, events: tuple[Event, ...], points: bool) -> None:
        """Turn a game's events into the table's sips, endings and facts. With `points`, nobody drinks."""
        table, progress = self.table, self.table.play
        self.games_played.add(progress.game_id)
        for event in events:
            match event:
                case Sips() if table.people[event.player].computer:
                    continue  # A computer's sips are neither stored nor announced.
                case Sips():
                    as_points = points or table.people[event.player].points
                    self.sips.append(event)
                    self.shared.facts.append(SipsTaken(progress.game_id, progress.moves, event, as_points))
                    self.add_to_evening(event, as_points)
                case TitleWon():
                    progress.ended_reign = self.now - (self.shared.server.crowned_at or self.now)
                    self.shared.move_title(table.people[event.player], thrown=True)
                    self.add_ending(event)
                case Won():  # It becomes an ending only when the next game begins. Until then it is the table.
                    self.shared.facts.append(GameEnded(progress.game_id, finished=True))
                    table.phase, table.hosting.seen_at = Phase.FINISHED, self.now
                    progress.last_result = table.kind, progress.game_id
                case Ending():
                    self.add_ending(event)
                    self._judge_guesses(event)
                    progress.losing_streak = _streak_after(progress.losing_streak, event.losers)
                    progress.undecided &= isinstance(event, RoundVoid)
            self.events.append(event)

    def _judge_guesses(self, ending: Ending) -> None:
        progress, guessing = self.table.play, self.kind.guessing
        if guessing and self.ended and not isinstance(ending, RoundVoid):
            for guess in progress.guesses:
                won, lost = stakes(guess.chance)
                right = guessing.was_true(guess.bid, ending) == guess.believes
                judged = replace(guess, points=won if right else -lost)
                self.ended.guesses += (judged,)
                self.shared.facts.append(GuessJudged(progress.game_id, progress.moves, judged))
        progress.guesses = progress.seen_a_cup = ()

    def _keep_round_settings(self, game: Game) -> None:
        """Copy the game's one-round settings to the table: a round uses them up, and a void one returns them."""
        choices, prefix = self.table.choices, f"{self.table.kind}."
        others = {key: value for key, value in choices.round_settings.items() if not key.startswith(prefix)}
        choices.round_settings = others | {
            prefix + name: each for name, each in game.settings.next_round.items()
        }


def _streak_after(
    streak: tuple[PlayerId, int] | None, losers: tuple[PlayerId, ...]
) -> tuple[PlayerId, int] | None:
    player, count = streak or (None, 0)
    return (losers[0], count + 1 if losers[0] == player else 1) if len(losers) == 1 else None
