"""Shows every table: hears the dealer, and gives each change to that table's message."""

import asyncio
import logging
from collections import deque
from functools import partial

import discord

from cogs.avatars import Avatars
from cogs.reply import Reply
from cogs.table.composer import Composer
from cogs.table.table_message import Job, TableMessage
from core.dealer.clock import Alarm
from core.dealer.dealer import Dealer
from core.dealer.tasks import BackgroundTasks
from core.table.events import TableResumed
from core.table.table import Phase
from core.table.view import TableView, Update

log = logging.getLogger(__name__)

OUT_OF_SIGHT = 6
"""So many messages push a table off a phone's screen."""

REDRAWS_A_SECOND = 10
"""After a restart. It leaves most of Discord's 50 requests a second to the tables where people press."""


class TableDisplay:
    def __init__(
        self,
        client: discord.Client,
        dealer: Dealer,
        tasks: BackgroundTasks,
        avatars: Avatars,
        composer: Composer,
    ) -> None:
        self._client, self._dealer, self._tasks = client, dealer, tasks
        self._new_message = partial(TableMessage, client, dealer, tasks, avatars, composer)
        self._messages: dict[int, TableMessage] = {}
        self._resumed: deque[int] = deque()
        self._redrawn = 0
        self._next_second: Alarm | None = None

    def show(self, update: Update) -> None:
        view = update.view
        if update.events == (TableResumed(),):
            self._resumed.append(view.table.channel)
            return self._redraw_some()
        reply = update.origin if isinstance(update.origin, Reply) else None
        shown = self._message(view)
        if view.table.phase is Phase.CLOSED:
            del self._messages[view.table.id]
            shown.stop_retrying()
        elif view.on_turn and view.only_computers_play and view.table.page == shown.page and not reply:
            return None  # They are racing to the end; nobody could read along.
        if reply and (reply.wants_table or (reply.pressed and reply.pressed == shown.message)):
            reply.taken = asyncio.Event()
        return shown.add(Job(view, update.events, reply, to_bottom=bool(reply and reply.wants_table)))

    def bring_down(self, view: TableView, reply: Reply | None = None) -> None:
        """Post the table again at the bottom of the channel, as the answer to this command if there is one."""
        if reply:
            reply.taken = asyncio.Event()
        self._message(view).add(Job(view, reply=reply, to_bottom=True))

    def redraw(self, view: TableView) -> None:
        self._message(view).add(Job(view))

    def catch_up(self, view: TableView) -> None:
        """Show the table if its message is behind, as after a crash or a lost permission."""
        if self._message(view).behind(view):
            self.redraw(view)

    def retry(self, guild: int) -> None:
        for view in self._dealer.views(guild):
            if self._message(view).failing:
                self.catch_up(view)

    def message_of(self, view: TableView) -> int | None:
        return self._message(view).message

    def heard_talk(self, view: TableView) -> None:
        shown = self._message(view)
        shown.talk += 1
        if shown.talk == OUT_OF_SIGHT:
            if view.table.phase is Phase.FINISHED or not view.table.clock.running:
                shown.talk -= 1  # A table that waits need not interrupt; it moves down once it plays again.
            else:
                self.bring_down(view)

    def announce(self, view: TableView, text: str) -> None:
        """Say something in the table's channel, as a message of its own."""
        self._tasks.run(self._announce(view, text))

    def stop(self) -> None:
        if self._next_second:
            self._next_second.cancel()
        for shown in self._messages.values():
            shown.stop_retrying()

    async def _announce(self, view: TableView, text: str) -> None:
        try:
            await self._client.get_partial_messageable(view.table.channel).send(text)
        except discord.HTTPException as error:
            log.warning("An announcement in channel %d failed: %s", view.table.channel, error)
        else:
            if now := self._dealer.view(view.table.channel):
                self.heard_talk(now)

    def _message(self, view: TableView) -> TableMessage:
        if view.table.id not in self._messages:
            self._messages[view.table.id] = self._new_message(view)
        return self._messages[view.table.id]

    def _redraw_some(self) -> None:
        while self._resumed and self._redrawn < REDRAWS_A_SECOND:
            view = self._dealer.view(self._resumed.popleft())
            if view and self._message(view).behind(view):
                self._redrawn += 1
                self.redraw(view)
        if self._redrawn and not self._next_second:
            self._next_second = self._dealer.clock.call_later(1, self._new_second)

    def _new_second(self) -> None:
        self._redrawn, self._next_second = 0, None
        self._redraw_some()
