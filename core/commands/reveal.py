"""The pause in which an ending has the screen. It holds up the next turn's clock, and changes nothing in the game."""

from dataclasses import dataclass

from core.commands.command import PlayerCommand, SystemCommand, TableCommand
from core.commands.table_draft import TableDraft
from core.refusal import Reason, Refused
from core.table.table import Phase
from core.table.viewer import Viewer

PICTURE_PATIENCE = 3
"""Seconds. The pause counts from when the picture is there, or else from this long after the move."""


@dataclass(frozen=True, slots=True)
class RevealShown(SystemCommand, TableCommand):
    """The ending before this page can be seen now."""

    page: int

    def apply(self, draft: TableDraft) -> None:
        draft.quiet = True
        if self.page != draft.table.page:
            return
        draft.update(shown_page=self.page, previous_message=None)
        if until := draft.table.clock.reveal_until:
            draft.update_clock(reveal_until=min(until, draft.now + draft.viewer.view.reveal_seconds))


@dataclass(frozen=True, slots=True)
class NextRound(PlayerCommand):
    """Cut the pause short. It is for whoever plays next and the host, or for any player when nobody is next."""

    page: int

    def check(self, viewer: Viewer) -> None:
        on_turn = viewer.view.on_turn
        if not viewer.view.revealing or self.page != viewer.table.page:
            raise Refused(Reason.TOO_LATE)
        if on_turn is None or on_turn.computer:
            viewer.require_player()
        elif not (viewer.presses_for(on_turn.id) or viewer.runs_table):
            raise Refused(Reason.NOT_NEXT, name=viewer.table.names[on_turn.id])

    def apply(self, draft: TableDraft) -> None:
        draft.update_clock(reveal_until=None)


def set_pause(draft: TableDraft, *, page_turned: bool) -> None:
    """An ending starts one, and any later turn ends it."""
    seconds = draft.viewer.view.reveal_seconds if page_turned and draft.table.phase is not Phase.CLOSED else 0
    if seconds:
        draft.update_clock(reveal_until=draft.now + PICTURE_PATIENCE + seconds)
    elif draft.table.clock.reveal_until and (
        draft.new_turn or page_turned or draft.table.phase is Phase.CLOSED
    ):
        draft.update_clock(reveal_until=None)
