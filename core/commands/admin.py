"""What admins can do with the title and the leaderboards. The dice move the title in `core.aapje.play.turn`."""

from msgspec.structs import replace

from core.commands.command import ServerCommand
from core.commands.drafts.server_draft import ServerDraft
from core.commands.facts import Fact
from core.moves import PlayerId
from core.table.actor import Account
from core.table.table import Remark


class HandTitle(ServerCommand):
    meets_people = True
    to: Account | None
    """None leaves the server without a 100 man."""

    @property
    def others(self) -> tuple[int, ...]:
        return (self.to.user,) if self.to else ()

    def apply(self, draft: ServerDraft) -> None:
        draft.member.require_admin()
        holder = draft.person_of(self.to) if self.to else None
        if holder != draft.server.hundred_man:
            draft.move_title(holder)
            for table_draft in draft.all_tables():
                table_draft.signed_note(Remark.TITLE_HANDED, holder.id if holder else "")


class NameTitleRole(ServerCommand):
    role: int | None

    def apply(self, draft: ServerDraft) -> None:
        draft.member.require_admin()
        draft.save_server(replace(draft.server, title_role=self.role))


class SetOffBoards(ServerCommand):
    """Take a player off the leaderboards, or put them back. Their figures are kept meanwhile."""

    meets_people = True
    user: int
    """The account that presses for the player. It need not be in the server any more."""
    player: PlayerId
    off: bool

    @property
    def others(self) -> tuple[int, ...]:
        return (self.user,)

    def apply(self, draft: ServerDraft) -> None:
        draft.member.require_admin()
        draft.save_person(replace(draft.known_person(self.player), off_boards=self.off))


class SeasonBegan(Fact):
    number: int


class StartSeason(ServerCommand):
    """It names the season, so that a second tap finds it begun and starts no other."""

    number: int

    def apply(self, draft: ServerDraft) -> None:
        draft.member.require_admin()
        draft.facts.append(SeasonBegan(self.number))
