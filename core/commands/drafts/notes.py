"""A table's notes are news only while they are true, and not for long."""

from core.commands.drafts.table_draft import TableDraft
from core.table.events import GameStarted
from core.table.table import DEPARTURES, Note, Phase, Remark

MOST_NOTES = 4
ANNOUNCED = (Remark.SETTINGS_CHANGED, Remark.TITLE_HANDED, Remark.CLAIMED)
ANNOUNCED_SECONDS = 45
"""An `ANNOUNCED` note stays this long, and to the end of that turn. Other notes go with their round."""


def current_notes(draft: TableDraft, round_ended: bool) -> tuple[Note, ...]:
    earlier = (note for note in draft.table.notes if not _is_old(note, draft, round_ended))
    latest = {
        (n.remark, n.player, n.layer, n.about): n for n in (*earlier, *draft.notes) if _is_true(n, draft)
    }
    return tuple(sorted(latest.values(), key=lambda note: note.at))[-MOST_NOTES:]


def _is_old(note: Note, draft: TableDraft, round_ended: bool) -> bool:
    if note.remark not in ANNOUNCED:
        return round_ended
    game_started = any(isinstance(event, GameStarted) for event in draft.events)
    return game_started or (draft.new_turn and draft.now >= note.at + ANNOUNCED_SECONDS)


def _is_true(note: Note, draft: TableDraft) -> bool:
    table, holder = draft.table, draft.shared.server.hundred_man
    match note.remark:
        case Remark.JOINED:
            return table.seat(note.player) is not None
        case remark if remark in DEPARTURES or remark is Remark.GUESTS_LEFT:
            return table.seat(note.player) is None
        case Remark.ADDRESS_LOST:
            return table.clock.paused
        case Remark.NEW_HOST:
            return note.player == table.host
        case Remark.MUTED | Remark.UNMUTED:
            return table.muted == (note.remark is Remark.MUTED)
        case Remark.SHUFFLED | Remark.ENDED_EARLY:
            return table.phase is not Phase.PLAYING
        case Remark.SWITCHED if table.choices.switch_to:
            return note.about == (table.choices.switch_to,)
        case Remark.SWITCHED:  # It explains a game that has begun unasked, until its first move.
            return note.about == (table.kind,) and table.phase is Phase.PLAYING and not table.play.last_move
        case Remark.TITLE_HANDED:
            return note.player == (holder.id if holder else "")
    return True
