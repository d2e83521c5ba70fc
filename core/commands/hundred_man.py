"""What admins can do with the title. The dice move it in `core.aapje.turn`."""

from dataclasses import dataclass

from msgspec.structs import replace

from core.commands.command import ServerCommand
from core.commands.server_draft import ServerDraft
from core.table.events import TitleHanded
from core.table.people import Account


@dataclass(frozen=True, slots=True)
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
                table_draft.events.append(TitleHanded(table_draft.member_name, holder))


@dataclass(frozen=True, slots=True)
class NameTitleRole(ServerCommand):
    role: int | None

    def apply(self, draft: ServerDraft) -> None:
        draft.member.require_admin()
        draft.save_server(replace(draft.server, title_role=self.role))
