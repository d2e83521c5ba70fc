"""Forgetting a player, and forgetting a server."""

from dataclasses import dataclass

from msgspec.structs import replace

from core.command import ServerCommand
from core.deal import Deal
from core.facts import Fact
from core.history import Mover
from core.people import Person
from core.server import Server
from core.table.hosting import ChannelGone
from core.table.seating import take_off
from core.table.sitting import Sitting
from core.table.table import Remark


@dataclass(frozen=True, slots=True)
class Forget(ServerCommand):
    """Cut the tie between a member, with their guests, and all that they did.

    Games, sips and totals know a player by a random id alone. They stay, under a name that is nobody's, so
    that the games still replay and every other player's figures hold.
    """

    meets_people = True
    alias: str

    def apply(self, deal: Deal) -> None:
        user = deal.member.user
        people = [person for person in deal.known if person.user == user]
        names = {deal.member.name, *(person.name for person in people)}
        for channel, (table, _) in deal.tables.items():
            sat_here = any(person.id in table.people for person in people)
            if sat_here or any(note.by in names for note in table.notes):
                _leave(deal.sitting(channel), user)
        if deal.server.hundred_man and deal.server.hundred_man.user == user:
            deal.move_title(None, thrown=False)
        for person in people:
            deal.save_person(Person(person.id, self.alias, guest=person.guest, hidden=True))


def _leave(sitting: Sitting, user: int) -> None:
    if seats := sitting.table.seats_of(user):
        sitting.note(Remark.LEFT, seats[0].player)
        take_off(sitting, seats[0].player, Mover.PERSON)
    table = sitting.table
    sitting.update(
        # A note may be signed with a name that they have changed since, so none that is signed stays.
        notes=tuple(note for note in table.notes if not note.by),
        end_votes=tuple(voter for voter in table.end_votes if voter != user),
        clock=replace(table.clock, silent=tuple(each for each in table.clock.silent if each != user)),
    )


@dataclass(frozen=True, slots=True)
class BotRemoved(Fact):
    pass


@dataclass(frozen=True, slots=True)
class BotReturned(Fact):
    pass


@dataclass(frozen=True, slots=True)
class ServerErased(Fact):
    pass


@dataclass(frozen=True, slots=True)
class LeaveServer(ServerCommand):
    """The bot was removed, and the days until its data goes start to run."""

    def apply(self, deal: Deal) -> None:
        for sitting in deal.all_sittings():
            ChannelGone().apply(sitting)
        deal.facts.append(BotRemoved())


@dataclass(frozen=True, slots=True)
class ReturnToServer(ServerCommand):
    def apply(self, deal: Deal) -> None:
        deal.facts.append(BotReturned())


@dataclass(frozen=True, slots=True)
class EraseServer(ServerCommand):
    def apply(self, deal: Deal) -> None:
        LeaveServer().apply(deal)
        deal.server = Server(deal.server.id)
        deal.facts.append(ServerErased())
