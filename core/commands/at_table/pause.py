"""Beginning and ending the pause after an ending. `core.table.pause` has its timeline."""

from msgspec.structs import replace

from core.commands.command import PlayerCommand, SystemCommand, TableCommand
from core.commands.drafts.table_draft import TableDraft
from core.games import GAMES
from core.refusal import Reason, Refused
from core.settings.sections import Timers
from core.table.pause import Audience, EndingPause
from core.table.table import Ended
from core.table.viewer import Viewer


class VerdictShown(SystemCommand, TableCommand):
    """The screens that report (`Audience.REPORTING`) show the ending with this number now."""

    ending: int

    def apply(self, draft: TableDraft) -> None:
        ended, draft.quiet = draft.table.ended, True
        if (pause := ended.pause) and self.ending == ended.number:
            ended.pause = replace(pause, shown_at=min(pause.shown_at, max(pause.lifted_at, draft.now)))
            draft.quiet = ended.pause == pause


class NextRound(PlayerCommand):
    """Cut the pause short. It is for whoever plays next and the host, or for any player when nobody is next."""

    ending: int

    def check(self, viewer: Viewer) -> None:
        on_turn = viewer.view.on_turn
        if not viewer.view.revealing or self.ending != viewer.table.ended.number:
            raise Refused(Reason.TOO_LATE)
        viewer.require_verdict_seen()  # First, because who plays next tells who has lost.
        if on_turn is None or on_turn.computer:
            viewer.require_player()
        elif not (viewer.presses_for(on_turn.id) or viewer.runs_table):
            raise Refused(Reason.NOT_NEXT, name=viewer.table.names[on_turn.id])

    def apply(self, draft: TableDraft) -> None:
        draft.table.ended.pause = None


def pause_for(ended: Ended, timers: Timers, now: float, audience: Audience) -> EndingPause | None:
    """The pause after these endings. Only a game's own get one: a void round has nothing to look at."""
    kind = GAMES[ended.kind]
    if not (timers.reveal and any(isinstance(ending, kind.endings) for ending in ended.events)):
        return None
    cups = sum(ending.cups_to_lift for ending in ended.events)
    return EndingPause.beginning(now, kind.lead_in, cups, timers.reveal * kind.reveal_share, audience)
