"""What admins can do with the title. The dice move it in `core.aapje.turn`."""

from dataclasses import dataclass

from msgspec.structs import replace

from core.command import ServerCommand
from core.deal import Deal
from core.people import Account
from core.table.events import TitleHanded


@dataclass(frozen=True, slots=True)
class HandTitle(ServerCommand):
    meets_people = True
    to: Account | None
    """None leaves the server without a 100 man."""

    @property
    def others(self) -> tuple[int, ...]:
        return (self.to.user,) if self.to else ()

    def apply(self, deal: Deal) -> None:
        deal.member.require_admin()
        holder = deal.person_of(self.to) if self.to else None
        if holder != deal.server.hundred_man:
            deal.move_title(holder, thrown=False)
            for sitting in deal.all_sittings():
                sitting.events.append(TitleHanded(deal.member.name, holder))


@dataclass(frozen=True, slots=True)
class NameTitleRole(ServerCommand):
    role: int | None

    def apply(self, deal: Deal) -> None:
        deal.member.require_admin()
        deal.save_server(replace(deal.server, title_role=self.role))
