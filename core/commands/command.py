"""The kinds of command that the dealer takes."""

from abc import abstractmethod
from enum import StrEnum, auto
from typing import ClassVar, dataclass_transform

from msgspec import Struct

from core.commands.drafts.server_draft import ServerDraft
from core.commands.drafts.table_draft import TableDraft
from core.table.actor import Tap
from core.table.viewer import Viewer


class Consequence(StrEnum):
    """What a command would do that cannot be undone. A front end names it in a question first."""

    VOIDS_ROUND = auto()
    GIVES_UP_CUP = auto()
    ENDS_GAME = auto()
    CUTS_GAME_SHORT = auto()
    CLOSES_TABLE = auto()


@dataclass_transform(frozen_default=True)
class Command(Struct, frozen=True):
    meets_people: ClassVar[bool] = False
    """Whether it needs the stored people of its actor, and of its `others`, in `ServerDraft.known`."""

    @property
    def others(self) -> tuple[int, ...]:
        return ()

    def check_tap(self, tap: Tap) -> None:
        """Raise `Refused` if the tap that gave it came too soon to have been meant."""
        tap.require_aim()


class SystemCommand(Command):
    """From the clock or a front end itself. The dealer refuses it from any person."""


class ServerCommand(Command):
    @abstractmethod
    def apply(self, draft: ServerDraft) -> None:
        raise NotImplementedError


class TableCommand(Command):
    shows_presence: ClassVar[bool] = True
    """Whether giving it proves that its actor is at the table."""

    @abstractmethod
    def apply(self, draft: TableDraft) -> None:
        raise NotImplementedError


class PlayerCommand(TableCommand):
    """One of the commands that a person can give at a table. `core.commands.naming` lists them all."""

    @abstractmethod
    def check(self, viewer: Viewer) -> None:
        """Raise `Refused` if they may not give it now.

        After this, `apply` refuses only text that they typed, or for a reason that a viewer may not see.
        """
        raise NotImplementedError

    def consequence(self, viewer: Viewer) -> Consequence | None:
        """What the command would do that cannot be undone. Ask only after `check` has passed."""
        return None
