"""Nobody times out on a turn that could not be shown."""

from dataclasses import dataclass

from core.commands.command import SystemCommand, TableCommand
from core.commands.table_draft import TableDraft


@dataclass(frozen=True, slots=True)
class TableVisible(SystemCommand, TableCommand):
    """The turn's clock stops while it is not, and then starts afresh. A table still closes when it is idle."""

    visible: bool

    def apply(self, draft: TableDraft) -> None:
        draft.quiet = not (self.visible and draft.table.clock.unseen)
        draft.update_clock(unseen=not self.visible)
