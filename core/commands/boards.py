"""Who is on a server's leaderboards."""

from dataclasses import dataclass

from msgspec.structs import replace

from core.commands.command import ServerCommand
from core.commands.server_draft import ServerDraft
from core.moves import PlayerId


@dataclass(frozen=True, slots=True)
class SetOffBoards(ServerCommand):
    """Their figures are still kept, so putting them back loses nothing."""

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
