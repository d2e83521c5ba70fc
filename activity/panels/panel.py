"""What a panel is, and what it is drawn from."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import NamedTuple, Self

from activity.frames.frame import Section
from activity.services import Services
from activity.viewers.viewer import PageViewer
from core.commands.offers import PersonalView
from core.settings.layers import Layers
from core.table.table import Phase
from core.table.view import TableView
from data.front_ends.live_sessions import Role
from render.table.reader import Reader
from render.words import Words


@dataclass(frozen=True, slots=True)
class Context:
    """One viewer, and their channel as they may see it at one moment."""

    services: Services
    viewer: PageViewer
    layers: Layers
    """The server's."""
    words: Words
    welcomes_visitors: bool
    shown: TableView | None
    """The table on their screen, which may have closed."""
    reader: Reader | None
    """Only while that table is open."""

    @classmethod
    async def of(cls, services: Services, viewer: PageViewer) -> Self:
        session, dealer = viewer.session, services.dealer
        layers = await dealer.layers(session.guild)
        view = services.watchers.view_of(session.channel)
        welcome = view.welcomes_visitors if view else layers.settings.table.visitors
        words = viewer.words(view.counts_points if view else layers.settings.table.unit == "points")
        if view is None or (viewer.is_visitor and not welcome):
            return cls(services, viewer, layers, words, welcome, None, None)
        if view.table.phase is Phase.CLOSED or session.role is Role.TELEVISION:
            public = viewer.public_view(view)
            reader = None if view.table.phase is Phase.CLOSED else Reader(public, words)
            return cls(services, viewer, layers, words, welcome, public, reader)
        personal = dealer.view_for(session.channel, viewer.actor)
        return cls(
            services, viewer, layers, words, welcome, personal.view, Reader(personal.view, words, personal)
        )

    @property
    def personal(self) -> PersonalView | None:
        return self.reader.personal if self.reader else None

    @property
    def is_shut_out(self) -> bool:
        return self.viewer.is_visitor and not self.welcomes_visitors


class Panel(NamedTuple):
    is_offered: Callable[[Context], bool]
    draw: Callable[[Context], Awaitable[list[Section]]]
    in_menu: bool = True
    """If not, a button in another panel opens it."""
