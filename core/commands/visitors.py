"""People who come by invitation: letting them in, giving them their name back, and shutting the door."""

from dataclasses import dataclass, field

from core.commands.at_table.lobby import OpenTable
from core.commands.at_table.seating import SitDown
from core.commands.command import ServerCommand, SystemCommand, TableCommand
from core.commands.drafts.server_draft import ServerDraft
from core.commands.drafts.settle import note_press
from core.commands.drafts.table_draft import TableDraft
from core.commands.facts import BrowserKnown, InvitationWithdrawn, VisitorSignedOut
from core.games import GAMES
from core.refusal import Reason, Refused
from core.table.actor import Actor
from core.table.names import LONGEST_NAME, is_blank, likeness, tidy_name
from core.table.people import Person, Taken
from core.table.server import PARTY
from core.table.table import Phase, Remark
from core.table.viewer import Viewer


def visitors_name(typed: str) -> str:
    if is_blank(name := tidy_name(typed)):
        raise Refused(Reason.NO_NAME)
    if len(name) > LONGEST_NAME:
        raise Refused(Reason.NAME_TOO_LONG, count=LONGEST_NAME)
    return name


class Visit(ServerCommand):
    """The actor has opened this channel's invitation, and sits down. At a party, the first to come opens a table."""

    meets_people = True
    channel: int
    language: str
    browser: bytes | None = None
    """The digest of their browser's secret. It is given only on their first visit."""

    def apply(self, draft: ServerDraft) -> None:
        visitor = draft.member
        if not draft.layers.settings.table.visitors:
            raise Refused(Reason.NO_VISITORS)
        draft.person_of(visitor)
        if self.browser:
            draft.facts.append(BrowserKnown(visitor.user, self.browser))
        if self.channel in draft.tables:
            self._sit(draft.table(self.channel))
        elif draft.server.id == PARTY:
            OpenTable(self.channel, next(iter(GAMES)), self.language).apply(draft)

    def _sit(self, draft: TableDraft) -> None:
        visitor = draft.member
        if not draft.table.seats_of(visitor.user):
            SitDown().check(draft.viewer)
            if any(likeness(person.name) == likeness(visitor.name) for person in draft.table.seated):
                raise Refused(Reason.NAME_TAKEN, name=visitor.name)
            SitDown().apply(draft)
        note_press(draft, visitor.user, shows_presence=True)


@dataclass(frozen=True, slots=True)
class Claim:
    """A browser asks to be known as a visitor who has been here before."""

    id: str
    guild: int
    channel: int
    user: int
    name: str
    browser: bytes = field(repr=False)
    for_admin: bool
    """The host has granted it already. An admin's word also lets them download their data, or be forgotten."""

    def require_judge(self, actor: Actor, viewer: Viewer | None) -> None:
        if self.for_admin:
            actor.require_admin()
        else:
            require_host_or_admin(actor, viewer)


class AnswerClaim(ServerCommand):
    """Whoever grants a claim may be a rival. So it is announced, and dice that are already rolled stay hidden."""

    meets_people = True
    claim: Claim
    granted: bool

    @property
    def others(self) -> tuple[int, ...]:
        return (self.claim.user,)

    def apply(self, draft: ServerDraft) -> None:
        claim = self.claim
        claim.require_judge(draft.member, _viewer_at(draft, claim.channel))
        person = next((each for each in draft.known if each.user == claim.user and not each.guest), None)
        if person is None:
            raise Refused(Reason.NO_SUCH_CLAIM)
        if self.granted:
            draft.facts.append(BrowserKnown(claim.user, claim.browser, claimed=not draft.member.admin))
        if self.granted and not claim.for_admin:
            self._change_browser(draft, person)

    def _change_browser(self, draft: ServerDraft, person: Person) -> None:
        claim = self.claim
        draft.facts.append(VisitorSignedOut(claim.user))
        for channel, (table, _) in draft.tables.items():
            if channel == claim.channel or table.seats_of(claim.user):
                told = draft.table(channel)
                told.signed_note(Remark.CLAIMED, person.id)
                told.table.people = {**told.table.people, person.id: person}
                told.set_taken(person.id, draft.taken.get(person.id, Taken()))
                for seat in told.table.seats_of(claim.user):
                    seat.cup_withheld = True


class ReplaceInvitation(ServerCommand):
    channel: int

    def apply(self, draft: ServerDraft) -> None:
        require_host_or_admin(draft.member, _viewer_at(draft, self.channel))
        if self.channel in draft.tables:
            draft.table(self.channel).withdraw_invitation()
        else:
            draft.facts.append(InvitationWithdrawn(self.channel, ()))


class AddressLost(SystemCommand, TableCommand):
    """The pages at this table can no longer reach it, and their players must find it again."""

    def apply(self, draft: TableDraft) -> None:
        if draft.table.phase is Phase.PLAYING:
            draft.table.clock.paused = True
            draft.note(Remark.ADDRESS_LOST, "")
        draft.table.clock.last_human_at = draft.now


def require_host_or_admin(actor: Actor, viewer: Viewer | None) -> None:
    """Without a table there is no host."""
    if viewer and not actor.admin:
        viewer.require_host()
    else:
        actor.require_admin()


def _viewer_at(draft: ServerDraft, channel: int) -> Viewer | None:
    return draft.table(channel).viewer if channel in draft.tables else None
