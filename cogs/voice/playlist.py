"""What is waiting to be heard. Players can be quicker than speech, and old news is worse than none."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from render.sound.cue import Cue

KEEPS = 20
"""Seconds that the latest move may wait to be heard."""
KEEPS_OVERTAKEN = 8
"""Seconds that lasting news, such as who drinks, may wait once a newer move has been made."""


@dataclass(slots=True)
class QueuedCue:
    cue: Cue
    since: float
    overtaken: bool = False

    def fresh(self, now: float) -> bool:
        if self.overtaken:
            return not self.cue.fleeting and now - self.since <= KEEPS_OVERTAKEN
        return now - self.since <= KEEPS


class Playlist:
    def __init__(self) -> None:
        self._entries: deque[QueuedCue] = deque()

    def add(self, move: Sequence[Cue], now: float) -> None:
        if move:
            for entry in self._entries:
                entry.overtaken = True
            self._entries = deque(entry for entry in self._entries if entry.fresh(now))
            self._entries.extend(QueuedCue(cue, now) for cue in move)

    def first(self, now: float) -> QueuedCue | None:
        """It stays on the list, and can still be overtaken, until it is taken."""
        while self._entries and not self._entries[0].fresh(now):
            self._entries.popleft()
        return self._entries[0] if self._entries else None

    def take(self, entry: QueuedCue, now: float) -> bool:
        """False if it went stale while it was being prepared."""
        if self.first(now) is not entry:
            return False
        self._entries.popleft()
        return True

    def clear(self) -> None:
        self._entries.clear()
