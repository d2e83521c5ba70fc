"""The two kinds of command that the dealer takes."""

from abc import ABC, abstractmethod
from typing import ClassVar

from core.deal import Deal
from core.table.sitting import Sitting


class Command:
    __slots__ = ()

    meets_people: ClassVar[bool] = False
    """Whether it needs the stored people of its actor, and of its `others`, in `Deal.known`."""

    @property
    def others(self) -> tuple[int, ...]:
        return ()


class ServerCommand(Command, ABC):
    __slots__ = ()

    @abstractmethod
    def apply(self, deal: Deal) -> None: ...


class TableCommand(Command, ABC):
    __slots__ = ()

    shows_presence: ClassVar[bool] = True
    """Whether giving it proves that its actor is at the table."""

    @abstractmethod
    def apply(self, sitting: Sitting) -> None: ...
