"""Whoever is at one page, and what they have open."""

from dataclasses import dataclass, field

from core.settings.declaration import Value
from core.table.actor import Actor
from core.table.server import PARTY
from core.table.view import TableView
from core.table.viewer import redacted, without_the_server
from data.front_ends.live_sessions import Role, Session
from render.words import Words


@dataclass(slots=True)
class PageViewer:
    session: Session
    actor: Actor
    may_play: bool
    panel: str | None = None
    chosen: dict[str, Value] = field(default_factory=dict)
    """What they have chosen to see in that panel, such as a leaderboard."""
    sounds_for_the_room: bool = False
    """It is a television, and its browser lets it play sound."""

    @property
    def page(self) -> int | None:
        return page if isinstance(page := self.chosen.get("page"), int) else None

    @property
    def at_party(self) -> bool:
        return self.session.guild == PARTY

    @property
    def is_visitor(self) -> bool:
        return self.session.role is Role.VISITOR

    @property
    def is_outsider(self) -> bool:
        """They see a table of a Discord server, and nothing else of that server."""
        return self.session.role is not Role.MEMBER and not self.at_party

    def public_view(self, view: TableView) -> TableView:
        """The table without anyone's private choices, and for an outsider without the rest of the server."""
        return redacted(without_the_server(view) if self.is_outsider else view, None)

    def words(self, points: bool = False) -> Words:
        return Words(self.session.language, points, visitor=self.session.role is not Role.MEMBER)
