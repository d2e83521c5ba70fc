"""How much the server takes from browsers. docs/live-table.md lists these."""

from dataclasses import dataclass

MESSAGE_BYTES = 2048
NESTING = 3
MESSAGES = (40, 10)
"""So many in so many seconds, on one socket."""
ACTIVITY_SIGN_INS = (30, 10)
"""For all tables together, since each costs requests to Discord."""
SOCKETS = 2000
UNNAMED_SOCKETS = 200
"""Those that have not yet shown a session."""
SOCKETS_PER_ACCOUNT = 4
SESSION_WITHIN = 5
SEND_WITHIN = 5
PING_EVERY = 20
"""Seconds."""


@dataclass(slots=True)
class Rate:
    most: int
    seconds: float
    _count: int = 0
    _window_ends: float = 0

    def allows(self, now: float) -> bool:
        if now >= self._window_ends:
            self._count, self._window_ends = 0, now + self.seconds
        self._count += 1
        return self._count <= self.most
