"""The interactions through which a table can still send messages. They are kept in memory only."""

from cogs.reply import Reply
from core.dealer.clock import Clock


class Tokens:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._latest: dict[int, Reply] = {}
        self._spare: Reply | None = None

    def add(self, reply: Reply) -> None:
        earlier = self._latest.get(reply.user)
        if reply.can_follow_up and (earlier is None or earlier.expires_at <= reply.expires_at):
            self._spare = earlier if earlier and earlier is not reply else self._spare
            self._latest.pop(reply.user, None)
            self._latest[reply.user] = reply

    def of(self, user: int) -> Reply | None:
        return self._live(self._latest.get(user))

    def for_public(self) -> Reply | None:
        """Discord limits each token, so the table takes one that no cup will need, if there is one."""
        return self._live(self._spare) or self.newest()

    def newest(self) -> Reply | None:
        return self._live(
            max(reversed(self._latest.values()), key=lambda reply: reply.expires_at, default=None)
        )

    def drop(self, reply: Reply) -> None:
        reply.expires_at = 0

    def drop_expired(self) -> None:
        self._latest = {user: reply for user, reply in self._latest.items() if self._live(reply)}

    def _live(self, reply: Reply | None) -> Reply | None:
        return reply if reply and self._clock.now() < reply.expires_at else None
