"""One page's socket: its session first, and then orders in and frames out."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import replace
from enum import IntEnum
from typing import Any

import msgspec
from aiohttp import WSMsgType, web

from activity import limits
from activity.assets import page_words
from activity.frames.frame import Moments, Order, Reaction
from activity.frames.orders import MalformedError, decode
from activity.frames.reactions import REACTIONS
from activity.frames.table import empty_table
from activity.panels.panel import Context
from activity.services import Services
from activity.viewers.carrying_out import carry_out
from activity.viewers.own_frame import own_frame
from activity.viewers.viewer import PageViewer
from core.commands.facts import NotStoredError
from core.dealer.clock import Alarm
from core.dealer.presses import Press
from core.dealer.rate_limit import RateLimit
from core.refusal import Reason, Refused
from core.settings.declaration import BadValueError
from core.table.actor import Actor, Tap
from core.table.table import Table
from data.front_ends.live_sessions import Role, Session
from render.games import PRESENTATIONS
from render.table.reader import Reader
from render.table.refusals import refusal
from render.table.told import Line
from render.text.settings.values import allowed, label

log = logging.getLogger(__name__)

MOST_WAITING = 8
"""A page that is behind gets the newest table, with the sounds and reactions of at most this many changes."""


class Close(IntEnum):
    """A page reconnects after any code below 4000."""

    MALFORMED = 1008
    TRY_AGAIN = 1013
    SIGNED_OUT = 4001
    FORGOTTEN = 4002
    NO_ACCESS = 4003
    OTHER_BROWSER = 4005
    OTHER_TAB = 4009


class Connection:
    def __init__(self, services: Services, socket: web.WebSocketResponse, session: Session) -> None:
        self.session = session
        self.viewer = PageViewer(session, Actor(session.user, ""), may_play=False)
        self._services, self._socket, self._dealer = services, socket, services.dealer
        self._rate = RateLimit(*limits.MESSAGES)
        self._outdated = asyncio.Event()
        self._ended: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self._moments = deque[Moments](maxlen=MOST_WAITING)
        self._answering = asyncio.Lock()
        """Held while an order is carried out, so that no frame overtakes its answer."""
        self._skippable: Alarm | None = None
        """Sends a frame at the moment that a pause may be skipped."""
        self._table_sent: int | None = None
        self._turn_sent, self._turn_sent_at = -1, 0.0
        """The stamp in the newest frame, and when the page was first sent it."""
        self._admitted: asyncio.Future[Any] = asyncio.get_running_loop().create_future()

    async def run(self) -> int:
        """Returns the code to close with."""
        work = [asyncio.create_task(self._close_after(self._keep_checking_access))]
        try:
            await asyncio.wait([self._admitted, self._ended], return_when=asyncio.FIRST_COMPLETED)
            if self._ended.done():
                return self._ended.result()
            self._services.watchers.add(self, self._dealer.view(self.session.channel))
            work += [asyncio.create_task(self._close_after(each)) for each in (self._write, self._read)]
            try:
                return await self._ended
            finally:
                self._services.watchers.remove(self)
        finally:
            if self._skippable:
                self._skippable.cancel()
            for task in work:
                task.cancel()
            await asyncio.wait(work)

    def changed(self, moments: Moments) -> None:
        self._moments.append(moments)
        self._outdated.set()

    def close(self, code: int) -> None:
        if not self._ended.done():
            self._ended.set_result(code)

    async def _close_after(self, work: Callable[[], Awaitable[None]]) -> None:
        try:
            await work()
        except MalformedError:
            self.close(Close.MALFORMED)
        except (OSError, NotStoredError):  # The page has gone or reads too slowly, or the disk is full.
            pass
        except Exception:
            log.exception("A live table in channel %d failed", self.session.channel)
        self.close(Close.TRY_AGAIN)

    async def _keep_checking_access(self) -> None:
        session, clock = self.session, self._dealer.clock
        while session.expires_at > clock.now():
            admission = await self._services.access.of(session)
            if not admission.answered:
                return self.close(Close.TRY_AGAIN)
            if admission.actor is None:
                with suppress(NotStoredError):
                    await self._services.sessions.end(session)
                return self.close(Close.NO_ACCESS)
            await self._admit(admission.actor, admission.may_play)
            due = asyncio.Event()
            alarm = clock.call_later(max(0, min(admission.until, session.expires_at) - clock.now()), due.set)
            try:
                await due.wait()
            finally:
                alarm.cancel()
        return self.close(Close.SIGNED_OUT)

    async def _admit(self, actor: Actor, may_play: bool) -> None:
        viewer, session = self.viewer, self.session
        changed = (may_play, actor.moderator) != (viewer.may_play, viewer.actor.moderator)
        viewer.actor, viewer.may_play = actor, may_play
        if may_play and session.role is Role.MEMBER:
            await Press(self._services.presses, session.channel, actor).update_name(session.guild)
        if not self._admitted.done():
            self._admitted.set_result(None)
        elif changed:
            self._services.watchers.rights_changed(self)

    # Out

    async def _write(self) -> None:
        words = self.viewer.words()
        await self._send(
            {"version": self._services.version, "words": page_words(words.language, words.visitor)}
        )
        while await self._outdated.wait():
            async with self._answering:
                if self._outdated.is_set():
                    await self._send_table()

    async def _send_table(self, **more: Any) -> None:
        self._outdated.clear()
        context, watchers = await Context.of(self._services, self.viewer), self._services.watchers
        view = context.shown and watchers.view_of(self.session.channel)
        frame = {
            "now": self._dealer.clock.now(),
            "table": watchers.frame_for(self.viewer, view) if view else empty_table(context.words),
            **_moments_fields(self._moments if context.reader else (), context.reader),
        }
        self._moments.clear()
        if view:
            self._note_sent(view.table)
        own = await own_frame(context)
        own.hears_elsewhere = bool(view and watchers.hears_elsewhere(self.viewer, view))
        await self._send(frame | {"own": own} | more)

    def _note_sent(self, table: Table) -> None:
        clock, pause = self._dealer.clock, table.ended.pause
        if (table.id, table.stamp) != (self._table_sent, self._turn_sent):
            self._table_sent, self._turn_sent, self._turn_sent_at = table.id, table.stamp, clock.now()
        if self._skippable:
            self._skippable.cancel()
        if pause and clock.now() < pause.skippable_at:  # Time alone then changes what is on offer.
            self._skippable = clock.call_later(pause.skippable_at - clock.now(), self._outdated.set)

    async def _send(self, frame: dict[str, Any]) -> None:
        if not self._ended.done():  # Whoever has just been signed out is told nothing more.
            async with asyncio.timeout(limits.SEND_WITHIN):
                await self._socket.send_frame(msgspec.json.encode(frame), WSMsgType.TEXT)

    # In

    async def _read(self) -> None:
        async for message in self._socket:
            if message.type is not WSMsgType.TEXT:
                raise MalformedError
            if not self._rate.allows(self._dealer.clock.now()):
                self._services.limit_log.warn("it has closed a socket that sent messages too fast")
                raise MalformedError
            async with self._answering:
                refused = await self._answer(decode(message.data))
                if self._outdated.is_set():  # So that the answer never comes before what it changed.
                    await self._send_table(answer=refused)
                else:
                    await self._send({"answer": refused})

    async def _answer(self, order: Order) -> list[Line]:
        """Carries out the order. Returns the refusal, or no lines if it was accepted."""
        viewer = self.viewer
        match order:
            case {"do": "ping"}:
                pass
            case {"do": "look", "panel": str() | None as panel}:
                self._look(panel, order.get("changes"))
            case {"do": "audible"}:
                if self.session.role is Role.TELEVISION and not viewer.sounds_for_the_room:
                    viewer.sounds_for_the_room = True
                    self._services.watchers.redraw(self.session.channel)
            case {"do": "react", "reaction": str(name)} if viewer.may_play and name in REACTIONS:
                return self._react(REACTIONS[name])
            case _ if viewer.may_play:
                return await self._press(order)
            case _:
                return [Line(viewer.words()("live.watch_only"))]
        return []

    def _look(self, panel: str | None, changes: object) -> None:
        viewer, kept = self.viewer, ("board", "period")
        chosen = {key: viewer.chosen[key] for key in kept if key in viewer.chosen}
        viewer.panel, viewer.chosen = panel, chosen | (changes if isinstance(changes, dict) else {})
        self._outdated.set()

    def _react(self, emoji: str) -> list[Line]:
        session, view = self.session, self._dealer.view(self.session.channel)
        if not (seats := view.table.seats_of(session.user) if view else ()):
            return refusal(Refused(Reason.NOT_SEATED), self.viewer.words())
        if not self._services.reactions.allows(self._dealer.clock.now(), session.user):
            return [Line(self.viewer.words()("live.too_many_reactions"))]
        self._services.watchers.react(session.channel, Reaction(seats[0].player, emoji))
        return []

    async def _press(self, order: Order) -> list[Line]:
        actor = replace(self.viewer.actor, tap=self._tap(order))
        press = Press(self._services.presses, self.session.channel, actor)
        try:
            press.admit()
            await carry_out(await Context.of(self._services, self.viewer), press, order, self._table_sent)
        except (Refused, BadValueError) as error:
            return _explained(error, await Context.of(self._services, self.viewer))
        finally:
            await press.finish()
        self._outdated.set()  # Some changes are for this viewer alone, as a guess is.
        return []

    def _tap(self, order: Order) -> Tap:
        """How long this turn has been in view. On a slow line the page got it later than it was sent."""
        since_sent, on_the_page = self._dealer.clock.now() - self._turn_sent_at, order.get("in_view")
        return Tap(
            in_view=min(since_sent, on_the_page) if isinstance(on_the_page, int | float) else since_sent
        )


def _moments_fields(moments: Collection[Moments], reader: Reader | None) -> dict[str, object]:
    """Of several throws in a row, only the last one lands."""
    told: dict[str, object] = {"sounds": [sound for each in moments for sound in each.sounds]}
    if reactions := [reaction for each in moments for reaction in each.reactions]:
        told["reactions"] = reactions
    for event in (event for each in moments for event in each.events):
        if reader and (landing := PRESENTATIONS[reader.table.kind].landing(reader, event)):
            told["landing"] = landing
    return told


def _explained(error: Refused | BadValueError, context: Context) -> list[Line]:
    words = context.words
    if isinstance(error, Refused):
        return refusal(error, words, context.reader)
    name = words("me.limit.label") if error.setting.section == "me" else label(error.setting, words)
    return [Line(words("live.bad_value", setting=name, allowed=allowed(error.setting, words)))]
