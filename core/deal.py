"""One command's work on one server. Nothing in it is real until the dealer has stored it."""

import secrets
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from core.dice import Roll
from core.facts import Fact, PersonSaved, ServerSaved, TitleMoved
from core.game import Game
from core.people import LONGEST_NAME, Account, Actor, Person, id_of
from core.refusal import Reason, Refused
from core.server import Server
from core.settings.declaration import Values
from core.settings.layers import Layers
from core.table.sitting import Sitting
from core.table.table import Table


@dataclass(slots=True)
class Deal:
    server: Server
    config: Values
    tables: Mapping[int, tuple[Table, Game | None]]
    """The server's tables as they stood before, by channel."""
    actor: Actor | None
    """None when the dealer or a computer acts."""
    known: list[Person]
    """The stored people of the accounts that the command asked for."""
    now: float
    roll: Roll
    new_id: Callable[[], int]
    facts: list[Fact] = field(default_factory=list)
    sittings: list[Sitting] = field(default_factory=list)

    @property
    def layers(self) -> Layers:
        return Layers(self.config, self.server.settings)

    @property
    def member(self) -> Actor:
        """The actor, for commands that only a person can give."""
        assert self.actor is not None
        return self.actor

    def sitting(self, channel: int) -> Sitting:
        """The table in this channel, which from now on is part of the deal."""
        for sitting in reversed(self.sittings):
            if sitting.table.channel == channel:
                return sitting
        if channel not in self.tables:
            raise Refused(Reason.NO_TABLE)
        return self.add_table(*self.tables[channel])

    def add_table(self, table: Table, game: Game | None = None) -> Sitting:
        self.sittings.append(Sitting(self, table, game))
        return self.sittings[-1]

    def all_sittings(self) -> Iterable[Sitting]:
        return [self.sitting(channel) for channel in self.tables]

    def person_of(self, account: Account) -> Person:
        """This member as the server knows them, under their present name."""
        name = account.name[:LONGEST_NAME]
        stored = next((each for each in self.known if each.user == account.user and not each.guest), None)
        if stored and stored.name == name:
            return stored
        return self.save_person(
            replace(stored, name=name) if stored else Person(_new_id(), name, account.user)
        )

    def guest_of(self, user: int, name: str) -> Person:
        """A guest who returns under the same name keeps their sips and their title."""
        for person in self.known:
            if person.user == user and person.guest and person.name.casefold() == name.casefold():
                return person
        return self.save_person(Person(_new_id(), name, user, guest=True))

    def save_person(self, person: Person) -> Person:
        self.facts.append(PersonSaved(person))
        self.known = [each for each in self.known if each.id != person.id] + [person]
        for channel, (table, _) in self.tables.items():
            if person.id in table.people:
                sitting = self.sitting(channel)
                sitting.update(people={**sitting.table.people, person.id: person})
        if self.server.hundred_man and self.server.hundred_man.id == person.id:
            self.server = replace(self.server, hundred_man=person)
        return person

    def save_server(self, server: Server) -> None:
        self.server = server
        self.facts.append(ServerSaved(server))
        self.all_sittings()

    def move_title(self, holder: Person | None, *, thrown: bool) -> None:
        previous = self.server.hundred_man
        self.facts.append(TitleMoved(id_of(holder), id_of(previous), thrown))
        self.server = replace(self.server, hundred_man=holder)
        self.all_sittings()


def _new_id() -> str:
    return secrets.token_hex(6)
