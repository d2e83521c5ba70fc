"""Sitting down and standing up."""

import unicodedata
from dataclasses import dataclass

from core.aapje.actions import Away, Join
from core.command import TableCommand
from core.history import Mover
from core.moves import Leave, Move, PlayerId, StepOut
from core.people import LONGEST_NAME, Account, Person
from core.perudo.bid import HandOver
from core.refusal import Reason, Refused
from core.table.sitting import Sitting
from core.table.table import Phase, Remark, Seat

LEVELS = ("easy", "normal", "hard")
COMPUTER_NAMES = (
    "Paco",
    "Lola",
    "Chispa",
    "Inti",
    "Pepita",
    "Rayo",
    "Nube",
    "Tito",
    "Luna",
    "Coco",
    "Sol",
    "Pico",
)


@dataclass(frozen=True, slots=True)
class SitDown(TableCommand):
    """During a game that takes no newcomers, the seat is kept for the next."""

    meets_people = True

    def apply(self, sitting: Sitting) -> None:
        actor, table = sitting.deal.member, sitting.table
        if table.seats_of(actor.user):
            raise Refused(Reason.ALREADY_SEATED)
        person = sitting.deal.person_of(actor)
        take_seat(
            sitting, person, Seat(person.id, in_voice=table.voice is not None and actor.voice == table.voice)
        )


@dataclass(frozen=True, slots=True)
class SeatAll(TableCommand):
    """Seat those in the voice channel, as many as there is room for."""

    meets_people = True
    accounts: tuple[Account, ...]

    @property
    def others(self) -> tuple[int, ...]:
        return tuple(account.user for account in self.accounts)

    def apply(self, sitting: Sitting) -> None:
        sitting.require_host()
        standing = [account for account in self.accounts if not sitting.table.seats_of(account.user)]
        room = sitting.kind.most_players - len(sitting.table.seats)
        for account in standing[: max(room, 1)]:  # With no room at all, the first is refused.
            person = sitting.deal.person_of(account)
            take_seat(sitting, person, Seat(person.id, in_voice=True, invited=True))


@dataclass(frozen=True, slots=True)
class AddGuest(TableCommand):
    meets_people = True
    name: str

    def apply(self, sitting: Sitting) -> None:
        own = sitting.own_seat()
        name = " ".join(unicodedata.normalize("NFC", self.name).split())
        if not any(unicodedata.category(letter)[0] in "LNPS" for letter in name) or len(name) > LONGEST_NAME:
            raise Refused(Reason.BAD_GUEST_NAME, count=LONGEST_NAME)
        if any(person.name.casefold() == name.casefold() for person in sitting.table.seated):
            raise Refused(Reason.NAME_TAKEN, name=name)
        guest = sitting.deal.guest_of(sitting.deal.member.user, name)
        take_seat(sitting, guest, Seat(guest.id, own.away, own.in_voice))


@dataclass(frozen=True, slots=True)
class AddComputer(TableCommand):
    level: str

    def apply(self, sitting: Sitting) -> None:
        sitting.require_host()
        computer = new_computer(sitting, self.level)
        take_seat(sitting, computer, Seat(computer.id))


@dataclass(frozen=True, slots=True)
class StandUp(TableCommand):
    """Leave with one's guests. With `hand_over`, a computer plays on with each cup."""

    shows_presence = False
    hand_over: bool = False

    def apply(self, sitting: Sitting) -> None:
        player = sitting.own_seat().player
        sitting.note(
            Remark.HANDED_OVER if self.hand_over and holds_cup(sitting, player) else Remark.LEFT, player
        )
        take_off(sitting, player, Mover.PERSON, hand_over=self.hand_over)


@dataclass(frozen=True, slots=True)
class Remove(TableCommand):
    """For the host and moderators; a player may remove their own guests."""

    player: PlayerId

    def apply(self, sitting: Sitting) -> None:
        sitting.seat(self.player)
        if sitting.deal.actor and not sitting.presses_for(self.player):
            sitting.require_host()
            sitting.note(Remark.REMOVED, self.player, sitting.deal.actor.name)
        else:
            sitting.note(Remark.LEFT, self.player)
        take_off(sitting, self.player)


def take_seat(sitting: Sitting, person: Person, seat: Seat) -> None:
    table = sitting.table
    if table.full:
        raise Refused(Reason.TABLE_FULL, count=sitting.kind.most_players)
    sitting.update(seats=(*table.seats, seat), people={**table.people, person.id: person})
    if table.phase is Phase.PLAYING and sitting.kind.knows(Join):
        sitting.note(Remark.JOINED, person.id)
        sitting.play(Move(person.id, Join()), Mover.PERSON)
        if seat.away:
            sitting.play(Move(person.id, Away()))


def take_off(
    sitting: Sitting, player: PlayerId, mover: Mover = Mover.DEALER, *, hand_over: bool = False
) -> None:
    """Guests go with the member who presses for them."""
    person = sitting.table.people[player]
    seats = (
        sitting.table.seats_of(person.user) if person.user and not person.guest else (sitting.seat(player),)
    )
    for seat in reversed(seats):
        replacement: tuple[Seat, ...] = ()
        if hand_over and holds_cup(sitting, seat.player):
            heir = new_computer(sitting, "normal")
            sitting.update(people={**sitting.table.people, heir.id: heir})
            sitting.play(Move(seat.player, HandOver(heir.id)), mover)
            replacement = (Seat(heir.id),)
        elif sitting.live_game and seat.player in sitting.live_game.public.playing:
            sitting.play(Move(seat.player, StepOut() if seat.invited else Leave()), mover)
        before = sitting.table.seats
        place = before.index(seat)
        sitting.update(seats=before[:place] + replacement + before[place + 1 :])


def holds_cup(sitting: Sitting, player: PlayerId) -> bool:
    return bool(sitting.live_game and sitting.live_game.cup(player))


def new_computer(sitting: Sitting, level: str) -> Person:
    if level not in LEVELS or not sitting.kind.knows(HandOver):
        raise Refused(Reason.NO_COMPUTERS)
    table = sitting.table
    # A computer that left a game stays in its record, so its name is not free until the next.
    others = table.people.values() if table.phase is Phase.PLAYING else table.seated
    taken = {person.name.casefold() for person in others}
    numbered = (f"{COMPUTER_NAMES[0]} {number}" for number in range(2, len(taken) + 3))
    name = next(name for name in (*COMPUTER_NAMES, *numbered) if name.casefold() not in taken)
    return sitting.deal.save_person(Person(f"{level}-{name.casefold().replace(' ', '')}", name, level=level))
