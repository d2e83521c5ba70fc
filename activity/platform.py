"""All that the live table needs to know of its players. On Discord the bot answers, and neither imports the other."""

from typing import Protocol

from core.table.actor import Actor
from core.table.view import TableView


class Platform(Protocol):
    """Where it cannot say for now, a method raises `ConnectionError`."""

    @property
    def is_party(self) -> bool:
        """A party has only visitors and an admin, who reach it by any name that the computer has."""

    @property
    def application(self) -> int: ...

    def is_reachable(self, guild: int) -> bool:
        """Whether this server's players can play now. Whoever says no at the start must start its clocks later."""

    async def member(self, guild: int, channel: int, user: int) -> tuple[Actor, bool] | None:
        """The member, without an admin's rights, and whether they may play. None if they cannot see the channel."""

    async def participant(self, code: str, instance: str) -> tuple[int, int, int, str] | None:
        """The server, the channel, the account and its locale, if Discord has that account in this Activity."""

    def avatar_key(self, user: int) -> str | None:
        """It changes when the avatar does."""

    async def avatar(self, user: int) -> bytes | None: ...

    def sounds_in_voice(self, view: TableView, /) -> bool: ...

    def watchers_changed(self, channel: int, /) -> None: ...
