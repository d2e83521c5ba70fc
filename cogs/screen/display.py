"""All tables' screens. It hears the dealer and Discord, and is what the cogs talk to."""

from collections import deque
from collections.abc import Collection
from functools import partial
from typing import Any

import discord

from cogs.interactions.reply import Reply
from cogs.screen.screen import Screen, Services
from core.commands.facts import Change, PersonSaved
from core.commands.privacy import AccountForgotten
from core.dealer.clock import Alarm
from core.table.events import TableResumed
from core.table.table import Closing, Phase, TableKey
from core.table.view import TableView, Update
from data.front_ends.table_messages import MessageIds, stored_messages

REDRAWS_A_SECOND = 10
"""After a restart. It leaves most of Discord's 50 requests a second to the tables where people press."""
LATE_NEWS = 10
"""Seconds for which a closed table's messages are still known, since a press on one may be under way."""
LAST_ATTEMPT = 120
"""Seconds for which a closed table tries to get its last messages there."""


class TableDisplay:
    def __init__(self, services: Services) -> None:
        self.avatars, self.taps = services.composer.avatars, services.connection.taps
        self._services, self._dealer = services, services.dealer
        self._stored: dict[TableKey, MessageIds] = {}
        self._screens: dict[TableKey, Screen] = {}
        self._closed: dict[Screen, Alarm] = {}
        self._resumed: deque[int] = deque()
        self._redrawn = 0
        self._next_second: Alarm | None = None

    async def load(self) -> None:
        self._stored = await stored_messages(self._services.database)

    def stop(self) -> None:
        for alarm in filter(None, (self._next_second, *self._closed.values())):
            alarm.cancel()
        for screen in (*self._screens.values(), *self._closed):
            screen.stop()

    # The dealer

    def show(self, update: Update) -> None:
        view = update.view
        if update.events == (TableResumed(),):
            self._resumed.append(view.table.channel)
            return self._redraw_some()
        reply, screen = update.origin if isinstance(update.origin, Reply) else None, self._screen(view)
        if view.table.phase is Phase.CLOSED:
            del self._screens[view.table.key]
            self._wind_down(screen, waited=0)
        if view.table.closing is Closing.CHANNEL_GONE:
            return screen.finish()
        return screen.show(update, reply) if reply or not _computers_race(screen.view, view) else None

    def hear(self, change: Change) -> None:
        for user in (fact.user for fact in change.facts if isinstance(fact, AccountForgotten)):
            people = {fact.person.id: fact.person for fact in change.facts if isinstance(fact, PersonSaved)}
            for screen in self._screens_of(change.guild):
                screen.forget(user, people)

    # The cogs

    def redraw(self, view: TableView) -> None:
        if screen := self._current(view):
            screen.reconciler.redraw()
            screen.refresh()

    def announce(self, view: TableView, text: str) -> None:
        """Say something on the table and in the cups, for a while."""
        if screen := self._current(view):
            screen.announce(text)

    def bring_down(self, view: TableView, reply: Reply) -> None:
        """Post the table again at the bottom of the channel, as the answer to this command."""
        if screen := self._current(view):
            screen.answer_with_table(reply)

    def show_cup(self, reply: Reply, view: TableView, **choices: Any) -> None:
        """Answer with the presser's cup: in place if they pressed on it, and else anew."""
        if screen := self._screens.get(view.table.key):
            screen.answer_with_cup(reply, choices)

    # Interactions

    async def begin(self, reply: Reply) -> None:
        screen = self._screen_in(reply.channel)
        if screen:
            screen.channel.note_interaction(reply)
        known = any(each.reconciler.knows(reply.pressed) for each in self._screens_in(reply.channel))
        if reply.pressed_cup and not (screen and screen.pressed_own_cup(reply)):
            await reply.discard_pressed()  # A cup that the bot had lost track of.
        elif reply.pressed_table and not known:
            await reply.discard_pressed()  # A second table, or one that has closed.
            if screen:
                screen.note_missed(reply)

    def refuse(self, reply: Reply, text: str) -> bool:
        """Put a refusal in the cup that was pressed. False if it was none."""
        view = self._dealer.view(reply.channel)
        screen = view and self._current(view)  # The press may have been refused because the table is behind.
        if not (screen and screen.pressed_own_cup(reply)) or reply.taken:
            return False
        screen.refuse_in_cup(reply, text)
        return True

    def finish(self, reply: Reply) -> None:
        if screen := self._screen_in(reply.channel):
            screen.note_answers(reply)
            if not reply.taken:
                screen.reconciler.retry()

    # Discord

    def retry(self, guild: int) -> None:
        """Something has changed that may let a failed request through."""
        for screen in self._screens_of(guild):
            screen.reconciler.retry()

    def saw(self, message: discord.Message) -> None:
        channel, own = message.channel.id, message.author == self._services.connection.client.user
        if not (own and (message.flags.ephemeral or message.flags.components_v2)):  # A slot notes those.
            self.taps.heard_of(channel, message.id)
        for screen in self._screens_in(channel):
            screen.saw(message)

    def saw_deleted(self, channel: int, messages: Collection[int]) -> None:
        self.taps.heard_of(channel, max(messages, default=0))
        if screen := self._screen_in(channel):
            screen.saw_deleted(messages)

    # Screens

    def _screen(self, view: TableView) -> Screen:
        table = view.table
        if table.key not in self._screens:
            for closed in self._closed_in(table.channel):
                closed.channel.owned = False
            self._screens[table.key] = Screen(self._services, view, self._stored.pop(table.key, {}))
        return self._screens[table.key]

    def _screen_in(self, channel: int) -> Screen | None:
        view = self._dealer.view(channel)
        return self._screen(view) if view else None

    def _closed_in(self, channel: int) -> list[Screen]:
        return [screen for screen in self._closed if screen.view.table.channel == channel]

    def _screens_in(self, channel: int) -> list[Screen]:
        return [*self._closed_in(channel), *filter(None, [self._screen_in(channel)])]

    def _screens_of(self, guild: int) -> list[Screen]:
        closed = (screen for screen in self._closed if screen.view.table.guild == guild)
        return [
            *closed,
            *filter(None, (self._screens.get(view.table.key) for view in self._dealer.views(guild))),
        ]

    def _current(self, view: TableView) -> Screen | None:
        """With the dealer's own view, which is newer after a restart and holds everyone's choices."""
        current = self._dealer.view(view.table.channel)
        if current is None or current.table.id != view.table.id:
            return None
        screen = self._screen(current)
        if screen.view is not current:
            screen.show(Update(current))
        return screen

    def _wind_down(self, screen: Screen, waited: int) -> None:
        """A closed table goes on only until its last messages are there."""
        if waited and (screen.settled or waited >= LAST_ATTEMPT):
            del self._closed[screen]
            screen.finish()
        else:
            if waited:
                screen.reconciler.retry()  # Its own next attempt may be due only after it has given up.
            look_again = partial(self._wind_down, screen, waited + LATE_NEWS)
            self._closed[screen] = self._dealer.clock.call_later(LATE_NEWS, look_again)

    def _redraw_some(self) -> None:
        while self._resumed and self._redrawn < REDRAWS_A_SECOND:
            if view := self._dealer.view(self._resumed.popleft()):
                self._redrawn += 1
                self.redraw(view)
                self._screen(view).reconciler.look_back()
        if self._redrawn and not self._next_second:
            self._next_second = self._dealer.clock.call_later(1, self._new_second)

    def _new_second(self) -> None:
        self._redrawn, self._next_second = 0, None
        self._redraw_some()


def _computers_race(before: TableView, view: TableView) -> bool:
    """Left to themselves they finish at once, and nobody could read along."""
    same_round = view.table.ended.number == before.table.ended.number
    return bool(
        view.on_turn and view.only_computers_play and same_round and not (view.revealing or before.revealing)
    )
