"""Sitting down and standing up."""

from core.commands.command import Consequence, PlayerCommand
from core.commands.drafts.table_draft import TableDraft
from core.game import FEWEST_PLAYERS
from core.moves import Away, HandOver, Join, Leave, LeaveWith, Move, Mover, PlayerId, StepOut
from core.refusal import Reason, Refused
from core.table.actor import Account
from core.table.names import checked_name
from core.table.people import Person, is_visitor
from core.table.server import came_by_invitation
from core.table.table import Phase, Remark, Seat, Table
from core.table.view import TableView
from core.table.viewer import Viewer

LEVELS = ("easy", "normal", "hard", "master")
COMPUTER_NAMES = (
    "Chico",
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


class SitDown(PlayerCommand):
    """During a game that takes no newcomers, the seat is kept for the next."""

    meets_people = True

    def check(self, viewer: Viewer) -> None:
        if viewer.seats:
            raise Refused(Reason.ALREADY_SEATED)
        if viewer.actor and not viewer.actor.may_sit:
            raise Refused(Reason.NO_SUCH_MOVE)
        if viewer.actor and is_visitor(viewer.actor.user) and not viewer.view.welcomes_visitors:
            raise Refused(Reason.NO_VISITORS)
        viewer.require_free_seat()

    def apply(self, draft: TableDraft) -> None:
        person, voice = draft.shared.person_of(draft.member), draft.table.voice
        take_seat(draft, person, Seat(person.id, in_voice=voice is not None and draft.member.voice == voice))


class SeatAll(PlayerCommand):
    """Seat those in the voice channel, as many as there is room for."""

    meets_people = True
    accounts: tuple[Account, ...]

    @property
    def others(self) -> tuple[int, ...]:
        return tuple(account.user for account in self.accounts)

    def check(self, viewer: Viewer) -> None:
        viewer.require_host()
        viewer.require_free_seat()

    def apply(self, draft: TableDraft) -> None:
        for account in self.accounts:
            if not (draft.table.full or draft.table.seats_of(account.user)):
                person = draft.shared.person_of(account)
                take_seat(draft, person, Seat(person.id, in_voice=True, invited=True))


class AddGuest(PlayerCommand):
    meets_people = True
    name: str

    def check(self, viewer: Viewer) -> None:
        viewer.own_seat()
        viewer.require_free_seat()

    def apply(self, draft: TableDraft) -> None:
        own = draft.own_seat()
        name = checked_name(self.name, Reason.BAD_GUEST_NAME)
        if any(person.name.casefold() == name.casefold() for person in draft.table.seated):
            raise Refused(Reason.NAME_TAKEN, name=name)
        guest = draft.shared.guest_of(draft.member.user, name)
        take_seat(draft, guest, Seat(guest.id, own.away, own.in_voice))


class AddComputer(PlayerCommand):
    level: str

    def check(self, viewer: Viewer) -> None:
        viewer.require_host()
        if self.level not in LEVELS or not viewer.view.kind.takes_computers:
            raise Refused(Reason.NO_COMPUTERS)
        viewer.require_free_seat()

    def apply(self, draft: TableDraft) -> None:
        computer = new_computer(draft, self.level)
        take_seat(draft, computer, Seat(computer.id))


class StandUp(PlayerCommand):
    """Leave with one's guests. With `hand_over`, a computer plays on with each cup."""

    shows_presence = False
    hand_over: bool = False

    def check(self, viewer: Viewer) -> None:
        viewer.own_seat()
        viewer.require_verdict_seen()

    def consequence(self, viewer: Viewer) -> Consequence | None:
        if self.hand_over:
            return Consequence.GIVES_UP_CUP
        return _consequence_of_leaving(viewer.view, viewer.own_seat().player)

    def apply(self, draft: TableDraft) -> None:
        player = draft.own_seat().player
        hand_over = self.hand_over and draft.kind.takes_computers
        draft.note(Remark.HANDED_OVER if hand_over and _in_game(draft, player) else Remark.LEFT, player)
        take_off(draft, player, Mover.PERSON, hand_over=hand_over)


class Remove(PlayerCommand):
    """For the host and moderators; a player may remove their own guests."""

    player: PlayerId

    def check(self, viewer: Viewer) -> None:
        viewer.seat(self.player)
        if viewer.actor and not viewer.presses_for(self.player):
            viewer.require_host()
        viewer.require_verdict_seen()

    def consequence(self, viewer: Viewer) -> Consequence | None:
        return _consequence_of_leaving(viewer.view, self.player)

    def withdraws_invitation(self, viewer: Viewer) -> bool:
        """Removing a visitor withdraws the invitation, because they could otherwise return with one tap."""
        person = viewer.table.people[self.player]
        by_another = viewer.actor is not None and not viewer.presses_for(self.player)
        return by_another and not person.guest and came_by_invitation(viewer.table.guild, person.user)

    def apply(self, draft: TableDraft) -> None:
        if draft.actor and not draft.table.presses_for(draft.actor, self.player):
            draft.signed_note(Remark.REMOVED, self.player)
        else:
            draft.note(Remark.LEFT, self.player)
        person = draft.table.people[self.player]
        removed = draft.actor is not None and (person.guest or person.user != draft.actor.user)
        withdraws_invitation = self.withdraws_invitation(draft.viewer)
        take_off(draft, self.player, removed=removed)
        if withdraws_invitation:
            draft.withdraw_invitation()


def take_seat(draft: TableDraft, person: Person, seat: Seat) -> None:
    table = draft.table
    seat.late = table.phase is Phase.PLAYING and not draft.kind.takes_newcomers
    table.seats, table.people = (*table.seats, seat), {**table.people, person.id: person}
    if taken := draft.shared.taken.get(person.id):
        draft.set_taken(person.id, taken)
    if table.phase is Phase.PLAYING and draft.kind.takes_newcomers:
        draft.note(Remark.JOINED, person.id)
        draft.play(Move(person.id, Join()), Mover.PERSON)
        if seat.away:
            draft.play(Move(person.id, Away()))


def take_off(
    draft: TableDraft,
    player: PlayerId,
    mover: Mover = Mover.DEALER,
    *,
    hand_over: bool = False,
    removed: bool = False,
) -> None:
    """Guests go with the member who presses for them. Whoever is `removed` by another is in no result."""
    seats = _leaving_with(draft.table, player)
    if guests := tuple(seat.player for seat in seats[1:]):
        draft.note(Remark.GUESTS_LEFT, player, guests)
    leavers = tuple(seat.player for seat in seats if _in_game(draft, seat.player))
    if leavers and not hand_over and _leaves_no_winner(draft, leavers, removed):
        draft.clear_game()
        draft.note(Remark.ENDED_EARLY, player)
        draft.new_turn = True
    elif len(leavers) > 1 and LeaveWith in draft.kind.actions:
        draft.play(Move(player, LeaveWith(leavers[1:])), mover)
    for seat in reversed(seats):
        if hand_over and _in_game(draft, seat.player):
            _hand_over(draft, seat, mover)
            continue
        if _in_game(draft, seat.player):
            draft.play(Move(seat.player, StepOut() if seat.invited or removed else Leave()), mover)
        draft.table.seats = tuple(other for other in draft.table.seats if other is not seat)


def _in_game(draft: TableDraft, player: PlayerId) -> bool:
    return draft.live_game is not None and player in draft.live_game.public.playing


def _leaves_no_winner(draft: TableDraft, leavers: tuple[PlayerId, ...], removed: bool) -> bool:
    """Nobody wins by removing the last opponent, without having played a round, or on their own way out."""
    assert draft.live_game is not None
    staying = len(draft.live_game.public.playing) - len(leavers)
    ends_game = staying < FEWEST_PLAYERS and not draft.kind.takes_newcomers
    return ends_game and (removed or draft.table.play.undecided or not staying)


def _hand_over(draft: TableDraft, seat: Seat, mover: Mover) -> None:
    """A new computer takes this seat and its cup."""
    table, heir = draft.table, new_computer(draft, "normal")
    table.people = {**table.people, heir.id: heir}
    draft.play(Move(seat.player, HandOver(heir.id)), mover)
    table.play.seen_a_cup += (seat.player,)
    table.seats = tuple(Seat(heir.id) if other is seat else other for other in table.seats)


def _leaving_with(table: Table, player: PlayerId) -> tuple[Seat, ...]:
    """This player's seat, and then those of their guests."""
    person = table.people[player]
    if person.user and not person.guest:
        return table.seats_of(person.user)
    return tuple(seat for seat in table.seats if seat.player == player)


def _consequence_of_leaving(view: TableView, player: PlayerId) -> Consequence | None:
    if not view.game or view.table.phase is not Phase.PLAYING:
        return None
    gone = {seat.player for seat in _leaving_with(view.table, player)}
    if not any(person.user for person in view.table.seated if person.id not in gone):
        return Consequence.CLOSES_TABLE
    if not (leavers := gone.intersection(view.game.playing)):
        return None
    if len(view.game.playing) - len(leavers) < FEWEST_PLAYERS and not view.kind.takes_newcomers:
        return Consequence.ENDS_GAME
    return Consequence.VOIDS_ROUND if view.kind.voided_by_leaving(view.game, leavers) else None


def new_computer(draft: TableDraft, level: str) -> Person:
    table = draft.table
    # A computer that left a game stays in its record, so its name is not free until the next.
    others = table.people.values() if table.phase is Phase.PLAYING else table.seated
    taken = {person.name.casefold() for person in others}
    numbered = (f"{COMPUTER_NAMES[0]} {number}" for number in range(2, len(taken) + 3))
    name = next(name for name in (*COMPUTER_NAMES, *numbered) if name.casefold() not in taken)
    return draft.shared.save_person(Person(f"{level}-{name.casefold().replace(' ', '')}", name, level=level))
