"""One page's socket: its session first, and then commands in and frames out."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import msgspec
from aiohttp import WSMsgType, web

from activity import limits
from activity.access import Access
from activity.frame import Line, Order, PageSound
from activity.orders import MalformedError, command_for, decode
from activity.own import own
from activity.sessions import Sessions
from activity.text import lines_of, page_words
from activity.watchers import WatchedTable, Watchers
from core.commands.facts import NotStoredError
from core.commands.offers import PersonalView
from core.commands.settings import SetPreferences
from core.dealer.clock import Alarm
from core.dealer.presses import Press, Presses
from core.dealer.tasks import BackgroundTasks
from core.refusal import Refused
from core.settings.declaration import BadValueError
from core.table.people import Actor
from core.table.table import Phase
from data.live_sessions import Session
from render.text.refusals import refusal
from render.text.settings import allowed, label
from render.text.table_text import TableText

log = logging.getLogger(__name__)

MOST_WAITING = 8
"""Sounds or announcements. A page that is behind gets the newest table, and only the last of these."""


class Close(IntEnum):
    """A page reconnects after any code below 4000."""

    MALFORMED = 1008
    TRY_AGAIN = 1013
    SIGNED_OUT = 4001
    NO_ACCESS = 4003
    TABLE_CLOSED = 4004
    OTHER_TAB = 4009


@dataclass(frozen=True, slots=True)
class Parts:
    """What all connections share."""

    presses: Presses
    sessions: Sessions
    access: Access
    watchers: Watchers
    tasks: BackgroundTasks


class Connection:
    def __init__(self, parts: Parts, socket: web.WebSocketResponse, session: Session) -> None:
        self.session = session
        self._parts, self._socket, self._dealer = parts, socket, parts.presses.dealer
        self._actor: Actor
        self._table: WatchedTable
        self._rate = limits.Rate(*limits.MESSAGES)
        self._outdated = asyncio.Event()
        self._ended: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self._sounds = deque[PageSound](maxlen=MOST_WAITING)
        self._announced = deque[Line](maxlen=MOST_WAITING)
        self._panel: str | None = None
        self._next_check: Alarm | None = None

    async def run(self) -> int:
        """Returns the code to close with."""
        session, watchers = self.session, self._parts.watchers
        await self._check_access()
        view = self._dealer.view(session.channel)
        if view is None or view.table.id != session.table:
            self.close(Close.TABLE_CLOSED)
        if view is None or self._ended.done():
            return self._ended.result()
        for older in watchers.of(view.table.key, session.user)[: 1 - limits.SOCKETS_PER_ACCOUNT]:
            older.close(Close.OTHER_TAB)
        self._table = watchers.add(self, view)
        work = [asyncio.create_task(self._until_it_ends(each)) for each in (self._write, self._read)]
        try:
            return await self._ended
        finally:
            self.close(Close.TRY_AGAIN)
            watchers.remove(self, self._table)
            for task in work:
                task.cancel()
            await asyncio.wait(work)

    def changed(self, sounds: list[PageSound], announced: list[Line]) -> None:
        self._sounds += sounds
        self._announced += announced
        self._outdated.set()

    def close(self, code: int) -> None:
        if self._next_check:
            self._next_check.cancel()
        if not self._ended.done():
            self._ended.set_result(code)

    async def _until_it_ends(self, work: Callable[[], Awaitable[None]]) -> None:
        try:
            await work()
        except MalformedError:
            self.close(Close.MALFORMED)
        except OSError:  # It has gone, or reads too slowly.
            pass
        except Exception:
            log.exception("A live table in channel %d failed", self.session.channel)
        self.close(Close.TRY_AGAIN)

    async def _check_access(self) -> None:
        clock = self._dealer.clock
        try:
            admission = await self._parts.access.of(self.session)
        except OSError:
            return self.close(Close.TRY_AGAIN)
        if admission.actor is None:
            with suppress(NotStoredError):
                await self._parts.sessions.end(self.session)
            return self.close(Close.NO_ACCESS)
        if self.session.expires_at <= clock.now():
            return self.close(Close.SIGNED_OUT)
        self._actor = admission.actor
        if not self._ended.done():
            self._next_check = clock.call_later(
                max(0, admission.until - clock.now()), lambda: self._parts.tasks.run(self._check_access())
            )
            await Press(self._parts.presses, self.session.channel, self._actor).update_name(
                self.session.guild
            )
        return None

    # Out

    async def _write(self) -> None:
        await self._send({"words": page_words(self.session.language)})
        while await self._outdated.wait():
            await self._send_table()

    async def _send_table(self, **more: Any) -> None:
        self._outdated.clear()
        texts, shared = self._parts.watchers.shared(self._table, self.session.language)
        now, closed = self._dealer.clock.now(), self._table.view.table.phase is Phase.CLOSED
        personal = PersonalView(texts.view, self._actor, now) if closed else self._view()
        frame = {"now": now, "table": shared, "own": own(texts, personal, self._panel)}
        frame |= {"sounds": list(self._sounds), "announced": list(self._announced)}
        self._sounds.clear()
        self._announced.clear()
        await self._send(frame | more)
        if closed:
            self.close(Close.TABLE_CLOSED)

    async def _send(self, frame: dict[str, Any]) -> None:
        async with asyncio.timeout(limits.SEND_WITHIN):
            await self._socket.send_frame(msgspec.json.encode(frame), WSMsgType.TEXT)

    def _view(self) -> PersonalView:
        return self._dealer.view_for(self.session.channel, self._actor, self.session.table)

    # In

    async def _read(self) -> None:
        async for message in self._socket:
            if message.type is not WSMsgType.TEXT or not self._rate.allows(self._dealer.clock.now()):
                raise MalformedError
            order = decode(message.data)
            refused = await self._answer(order)
            if self._outdated.is_set():  # So that the answer never comes before what it changed.
                await self._send_table(answer=refused)
            else:
                await self._send({"answer": refused})

    async def _answer(self, order: Order) -> list[Line]:
        """Why it was refused, if it was."""
        match order:
            case {"do": "ping"}:
                return []
            case {"do": "look", "panel": "settings" | "rules" | None as panel}:
                self._panel = panel
                self._outdated.set()
                return []
        press = Press(self._parts.presses, self.session.channel, self._actor)
        try:
            await self._press(press, order)
        except (Refused, BadValueError) as error:
            texts, _ = self._parts.watchers.shared(self._table, self.session.language)
            return lines_of(_explained(error, texts), texts.words)
        finally:
            await press.finish()
        return []

    async def _press(self, press: Press, order: Order) -> None:
        press.admit()
        personal = press.view(self.session.table)
        match order:
            case {"do": "points", "points": bool(points)}:
                personal.own_seat()
                await self._dealer.submit_to_server(
                    self.session.guild, SetPreferences(points=points), self._actor
                )
            case _:
                await press.submit(command_for(order, personal), self.session.table)


def _explained(error: Refused | BadValueError, texts: TableText) -> str:
    if isinstance(error, Refused):
        return refusal(error, texts.words, texts)
    words, setting = texts.words, error.setting
    return words("live.bad_value", setting=label(setting, words), allowed=allowed(setting, words))
