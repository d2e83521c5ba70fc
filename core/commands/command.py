"""The kinds of command that the dealer takes."""

from abc import ABC, abstractmethod
from typing import ClassVar

from core.commands.server_draft import ServerDraft
from core.commands.table_draft import TableDraft
from core.table.viewer import Viewer


class Command:
    __slots__ = ()

    meets_people: ClassVar[bool] = False
    """Whether it needs the stored people of its actor, and of its `others`, in `ServerDraft.known`."""

    @property
    def others(self) -> tuple[int, ...]:
        return ()


class SystemCommand(Command):
    """From the clock or a front end itself. The dealer refuses it from any person."""

    __slots__ = ()


class ServerCommand(Command, ABC):
    __slots__ = ()

    @abstractmethod
    def apply(self, draft: ServerDraft) -> None: ...


class TableCommand(Command, ABC):
    __slots__ = ()

    shows_presence: ClassVar[bool] = True
    """Whether giving it proves that its actor is at the table."""

    @abstractmethod
    def apply(self, draft: TableDraft) -> None: ...


class PlayerCommand(TableCommand):
    """One of the commands that a person can give at a table. `core.commands.offers` lists them all."""

    __slots__ = ()

    @abstractmethod
    def check(self, viewer: Viewer) -> None:
        """Raise `Refused` if they may not give it now. After this, `apply` refuses only text that they typed."""
