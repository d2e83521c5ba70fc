"""What all of a server's tables share, while a command works on it. Nothing in it is real until it is stored."""

import secrets
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from core.commands.facts import Fact, PersonSaved, ServerSaved, TitleMoved
from core.dice import Roll
from core.moves import PlayerId
from core.refusal import Reason, Refused
from core.settings.declaration import Values
from core.settings.layers import Layers
from core.stats.periods import evening_of, evening_span
from core.table.actor import Account, Actor
from core.table.names import LONGEST_NAME
from core.table.people import Person, Taken, id_of
from core.table.server import Server

ID_BYTES = 6


@dataclass(slots=True, kw_only=True)
class SharedDraft:
    server: Server
    config: Values
    actor: Actor | None
    """None when the dealer or a computer acts."""
    known: list[Person]
    """The stored people of the accounts that the command asked for."""
    now: float
    roll: Roll
    new_id: Callable[[], int]
    languages: Collection[str]
    facts: list[Fact] = field(default_factory=list)
    taken: Mapping[PlayerId, Taken] = field(default_factory=dict)
    """This evening's totals of the `known` people."""

    @property
    def layers(self) -> Layers:
        return Layers(self.config, self.server.settings)

    @property
    def evening(self) -> tuple[float, float]:
        """When this evening began, and when it ends."""
        zone = self.layers.settings.table.time_zone
        return evening_span(evening_of(self.now, zone), zone)

    @property
    def member(self) -> Actor:
        """The actor, for commands that only a person can give."""
        assert self.actor is not None
        return self.actor

    def known_person(self, player: PlayerId) -> Person:
        if person := next((each for each in self.known if each.id == player), None):
            return person
        raise Refused(Reason.NO_SUCH_PLAYER)

    def person_of(self, account: Account) -> Person:
        """This member as the server knows them, under their present name."""
        name = account.name[:LONGEST_NAME]
        stored = next((each for each in self.known if each.user == account.user and not each.guest), None)
        if stored and stored.name == name:
            return stored
        return self.save_person(
            replace(stored, name=name) if stored else Person(secrets.token_hex(ID_BYTES), name, account.user)
        )

    def guest_of(self, user: int, name: str) -> Person:
        """A guest who returns under the same name keeps their sips and their title."""
        for person in self.known:
            if person.user == user and person.guest and person.name.casefold() == name.casefold():
                return person
        return self.save_person(Person(secrets.token_hex(ID_BYTES), name, user, guest=True))

    def save_person(self, person: Person) -> Person:
        self.facts.append(PersonSaved(person))
        self.known = [each for each in self.known if each.id != person.id] + [person]
        if self.server.hundred_man and self.server.hundred_man.id == person.id:
            self.server = replace(self.server, hundred_man=person)
        return person

    def save_server(self, server: Server) -> None:
        self.server = server
        self.facts.append(ServerSaved(server))

    def move_title(self, holder: Person | None, *, thrown: bool = False) -> None:
        self.facts.append(TitleMoved(id_of(holder), id_of(self.server.hundred_man), thrown))
        self.server = replace(self.server, hundred_man=holder, crowned_at=self.now if holder else None)
