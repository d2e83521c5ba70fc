"""One table's message in its channel. Its edits go out in order, and an outdated one is dropped."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import discord

from cogs.avatars import Avatars
from cogs.message import Message
from cogs.permissions import explain, lacking_to_play
from cogs.reply import Reply
from cogs.table.composer import Composer
from cogs.table.endings import close_page
from core.commands.command import TableCommand
from core.commands.hosting import ChannelGone, Posted
from core.dealer.clock import Alarm
from core.dealer.dealer import Dealer
from core.dealer.tasks import BackgroundTasks
from core.events import Event
from core.refusal import Refused
from core.table.table import Closing, Phase
from core.table.view import TableView

log = logging.getLogger(__name__)

UNKNOWN_CHANNEL = 10003
FIRST_RETRY = 10
LAST_RETRY = 300


@dataclass(frozen=True, slots=True)
class Job:
    view: TableView
    news: Sequence[Event] = ()
    reply: Reply | None = None
    """Whoever caused it. If the reply is `taken`, showing the table is its answer."""
    to_bottom: bool = False


class TableMessage:
    def __init__(
        self,
        client: discord.Client,
        dealer: Dealer,
        tasks: BackgroundTasks,
        avatars: Avatars,
        composer: Composer,
        view: TableView,
    ) -> None:
        self.message = view.table.message
        self.version: int | None = None
        """The last that was shown."""
        self.talk = 0
        """Messages below the table."""
        self._client, self._dealer, self._tasks, self._avatars, self._composer = (
            client,
            dealer,
            tasks,
            avatars,
            composer,
        )
        self._channel = client.get_partial_messageable(view.table.channel, guild_id=view.table.guild)
        self._table = view.table.id
        self.page = view.table.message_page
        self._jobs: list[Job] = []
        self._working = False
        self._retry: Alarm | None = None
        self._retry_after = FIRST_RETRY

    @property
    def failing(self) -> bool:
        return self._retry is not None

    def behind(self, view: TableView) -> bool:
        return not self._working and self.version != view.table.version

    def add(self, job: Job) -> None:
        self._jobs.append(job)
        if not self._working:
            self._working = True
            self._tasks.run(self._work())

    def stop_retrying(self) -> None:
        if self._retry:
            self._retry.cancel()
            self._retry = None

    async def _work(self) -> None:
        try:
            while self._jobs:
                # All that has piled up goes out as one, but each page gets its ending.
                pages = [job.view.table.page for job in self._jobs]
                target = next((page for page in pages if page != self.page), self.page)
                count = sum(page <= target for page in pages)
                jobs, self._jobs = self._jobs[:count], self._jobs[count:]
                await self._attempt(jobs)
        finally:
            self._working = False

    async def _attempt(self, jobs: list[Job]) -> None:
        view = jobs[-1].view
        replies = [job.reply for job in jobs if job.reply]
        try:
            await self._show(view, jobs, [reply for reply in replies if reply.taken])
        except Exception as error:
            self._failed(view, error, replies)
        else:
            self.version, self._retry_after = view.table.version, FIRST_RETRY
            self.stop_retrying()
        finally:
            for reply in replies:
                if reply.taken:
                    reply.taken.set()
                    if not reply.interaction.response.is_done():
                        self._tasks.run(reply.acknowledge())

    async def _show(self, view: TableView, jobs: list[Job], replies: list[Reply]) -> None:
        table = view.table
        if table.closing is Closing.CHANNEL_GONE:
            return
        message = self._composer.table(view, [event for job in jobs for event in job.news])
        press = next(
            (reply for reply in reversed(replies) if self.message and reply.pressed == self.message), None
        )
        asker = next((reply for reply in reversed(replies) if reply.pressed is None), None)

        old = self._channel.get_partial_message(self.message) if self.message else None
        if old and table.page != self.page:
            self.message = None
            await close_page(self._avatars, self._tasks, self._composer.texts(view), old, press)
            await self._post(view, message, asker or press)
        elif not old or any(job.to_bottom for job in jobs) or not await self._edit(old, message, press):
            await self._post(view, message, asker or press)
            if old:
                with suppress(discord.HTTPException):
                    await old.delete()

    async def _edit(self, old: discord.PartialMessage, message: Message, press: Reply | None) -> bool:
        """False if the message is gone."""
        if press:
            with suppress(discord.HTTPException):  # Its token may have died; the channel is the other way.
                await press.edit_pressed(message)
                return True
        try:
            await old.edit(**message.to_edit())
        except discord.NotFound:
            return False
        return True

    async def _post(self, view: TableView, message: Message, reply: Reply | None) -> None:
        """Through an interaction if there is one, since that is outside Discord's global rate limit."""
        posted = None
        if reply:
            with suppress(discord.HTTPException):
                posted = await reply.public(message)
        self.message = posted or (await self._channel.send(**message.to_send())).id
        self.page, self.talk = view.table.page, 0
        self._tell_dealer(Posted(self.message, self.page))

    def _failed(self, view: TableView, error: Exception, replies: list[Reply]) -> None:
        """The move stands. The table is tried again later, and at once when a permission changes."""
        if isinstance(error, discord.NotFound) and error.code == UNKNOWN_CHANNEL:
            return self._tell_dealer(ChannelGone())
        if isinstance(error, discord.HTTPException | OSError):
            log.warning("The table in channel %d could not be shown: %s", self._channel.id, error)
        else:
            log.error("The table in channel %d could not be shown", self._channel.id, exc_info=error)
        if isinstance(error, discord.Forbidden):
            missing = lacking_to_play(self._client.get_channel(self._channel.id)) or ["send_messages"]
            for reply in replies:
                self._tasks.run(
                    reply.private(f"{reply.words('table.kept')}\n{explain(missing, reply.words)}")
                )
        self.stop_retrying()
        if view.table.phase is not Phase.CLOSED:
            self._retry = self._dealer.clock.call_later(self._retry_after, self._try_again)
            self._retry_after = min(2 * self._retry_after, LAST_RETRY)
        return None

    def _try_again(self) -> None:
        view = self._dealer.view(self._channel.id)
        if view and view.table.id == self._table:
            self.add(Job(view))

    def _tell_dealer(self, command: TableCommand) -> None:
        async def tell() -> None:
            with suppress(Refused):  # The table has closed meanwhile.
                await self._dealer.submit(self._channel.id, command, table=self._table)

        self._tasks.run(tell())
