"""What the chat knows of the live table. The two front ends do not import each other."""

from typing import Protocol

from core.table.table import Table


class LiveTable(Protocol):
    def link(self, table: Table, user: int, language: str) -> str:
        """For this account alone, and good once."""

    def is_watching(self, table: Table, user: int) -> bool: ...
