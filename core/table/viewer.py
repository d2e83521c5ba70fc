"""Someone at a table, and their rights there. Commands are checked against this, and offered by it."""

import dataclasses
from dataclasses import dataclass

from msgspec.structs import replace

from core.game import PublicView
from core.moves import PlayerId
from core.refusal import Reason, Refused
from core.settings.declaration import Layer
from core.settings.layers import SETTINGS, Layers
from core.table.actor import Actor
from core.table.people import Person, is_visitor
from core.table.table import Phase, Remark, Seat, Table
from core.table.view import TableView


@dataclass(frozen=True, slots=True)
class Viewer:
    view: TableView
    actor: Actor | None
    """None for the dealer and the computers."""
    now: float

    @property
    def table(self) -> Table:
        return self.view.table

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The viewer's own seat, then their guests'."""
        return self.table.seats_of(self.actor.user) if self.actor else ()

    @property
    def people(self) -> tuple[PlayerId, ...]:
        """The people at the table whom the viewer presses for, with a seat or without."""
        user = self.actor.user if self.actor else 0
        return tuple(person.id for person in self.table.people.values() if person.user == user)

    @property
    def runs_table(self) -> bool:
        """A moderator can do all that the host can. So can an absent host, who returns by doing it."""
        hosts = (self.table.host, self.table.hosting.absent)
        return bool(self.actor and self.actor.moderator) or any(seat.player in hosts for seat in self.seats)

    def presses_for(self, player: PlayerId) -> bool:
        return self.table.presses_for(self.actor, player)

    def seat(self, player: PlayerId) -> Seat:
        if seat := self.table.seat(player):
            return seat
        raise Refused(Reason.NO_SUCH_PLAYER)

    def own_seat(self) -> Seat:
        if seats := self.seats:
            return seats[0]
        raise Refused(Reason.NOT_SEATED)

    def require_host(self) -> None:
        if not self.runs_table:
            raise Refused(Reason.HOST_ONLY, host=self.table.names[self.table.host])

    def require_player(self) -> None:
        """A moderator passes too, without a seat."""
        if not (self.actor and self.actor.moderator):
            self.own_seat()

    def require_game(self) -> PublicView:
        if self.view.game and self.table.phase is Phase.PLAYING:
            return self.view.game
        raise Refused(Reason.NOT_STARTED if self.table.phase is Phase.LOBBY else Reason.GAME_OVER)

    def require_verdict_seen(self) -> None:
        """Every command that would cut an ending's pause short calls this."""
        pause = self.table.ended.pause
        if pause and self.now < pause.skippable_at:
            raise Refused(Reason.VERDICT_NOT_SEEN)

    def require_free_seat(self) -> None:
        if self.table.full:
            raise Refused(Reason.TABLE_FULL, count=self.view.kind.most_players)


def redacted(view: TableView, user: int | None) -> TableView:
    """The view without other people's choices in `/me`, their guesses, and how the bot is installed."""

    def seen(person: Person) -> Person:
        private = (
            person.limit or person.ping or person.hidden or person.asks_for_cup or person.limit_told_until
        )
        if private and person.user != user:
            return replace(
                person, limit=0, ping=False, hidden=False, asks_for_cup=False, limit_told_until=None
            )
        return person

    view = without_the_server(view) if is_visitor(user) else view
    table, layers = view.table, view.layers
    people = {player: seen(person) for player, person in table.people.items()}
    config = {
        key: value
        for key, value in layers.config.items()
        if key in SETTINGS and (SETTINGS[key].reach > Layer.CONFIG or key == "bot.age_restricted")
    }
    layers = Layers(config, layers.server, layers.table, layers.round)
    holder = view.hundred_man and seen(view.hundred_man)
    table = replace(table, people=people)
    if guesses := table.play.guesses:
        own = tuple(guess for guess in guesses if user and people[guess.player].user == user)
        table.play = replace(table.play, guesses=own)
    return TableView(table, view.game, layers, layers.settings, holder, view.round_only, view.saved_presets)


def without_the_server(view: TableView) -> TableView:
    """The view for someone who may see only the table: no saved rules, and no name of a 100 man elsewhere."""
    table, holder = view.table, view.hundred_man
    if holder and holder.id not in table.people:
        notes = tuple(note for note in table.notes if note.remark is not Remark.TITLE_HANDED)
        table, holder = replace(table, notes=notes), Person(holder.id, "")
    return dataclasses.replace(view, table=table, hundred_man=holder, saved_presets=())
