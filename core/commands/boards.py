"""Who is on a server's leaderboards."""

from dataclasses import dataclass

from msgspec.structs import replace

from core.commands.command import ServerCommand
from core.commands.server_draft import ServerDraft
from core.moves import PlayerId
from core.refusal import Reason, Refused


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
        person = next((each for each in draft.known if each.id == self.player), None)
        if person is None:
            raise Refused(Reason.NO_SUCH_PLAYER)
        draft.save_person(replace(person, off_boards=self.off))
