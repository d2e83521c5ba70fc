"""The live table's web server, in the bot's own process. Everything is under `/live/`."""

import asyncio
import html
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.typedefs import Handler
from yarl import URL

from activity import limits
from activity.access import Access
from activity.assets import Assets
from activity.connection import Close, Connection, Parts
from activity.orders import MalformedError, decode
from activity.platform import Platform
from activity.sessions import NoTableError, Sessions, Ticket
from activity.sounds import FILES, sound_file
from activity.text import page_words
from activity.watchers import Watchers
from core.commands.facts import Change, NotStoredError
from core.commands.privacy import AccountForgotten
from core.dealer.presses import Presses
from core.dealer.tasks import BackgroundTasks
from core.settings.sections import LiveSettings
from core.table.table import Table
from data.database import Database
from data.live_sessions import Session
from render.words import language_of, languages

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'"
)
HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
KEPT = {"Cache-Control": "public, max-age=31536000, immutable"}


@asynccontextmanager
async def open_live_table(
    settings: LiveSettings, database: Database, presses: Presses, platform: Platform
) -> AsyncIterator["LiveServer"]:
    """Its `app` is yet to be served."""
    assets = await asyncio.to_thread(Assets, with_sdk=settings.activity)
    server, dealer = LiveServer(settings, database, presses, platform, assets), presses.dealer
    dealer.listeners.insert(0, server.parts.watchers.hear)
    dealer.change_listeners.append(server.hear_of_forgetting)
    try:
        yield server
    finally:
        dealer.listeners.remove(server.parts.watchers.hear)
        dealer.change_listeners.remove(server.hear_of_forgetting)
        await server.parts.tasks.finish(patience=0)


class LiveServer:
    def __init__(
        self, settings: LiveSettings, database: Database, presses: Presses, platform: Platform, assets: Assets
    ) -> None:
        clock = presses.dealer.clock
        self.parts = Parts(
            presses,
            Sessions(presses.dealer, database),
            Access(platform, clock),
            Watchers(platform),
            BackgroundTasks(),
        )
        self.settings, self._platform, self._assets, self._clock = settings, platform, assets, clock
        self._origins = {str(URL(settings.address).origin())}
        if settings.activity:
            self._origins.add(f"https://{platform.application}.discordsays.com")
        self._sign_ins = limits.Rate(*limits.ACTIVITY_SIGN_INS)
        self._sockets: dict[web.WebSocketResponse, Connection | None] = {}
        self._unnamed = 0
        self._one_sound_at_a_time = asyncio.Lock()
        self.app = web.Application(middlewares=[self._guard])
        self.app.on_shutdown.append(self._hang_up)
        self.app.add_routes(
            [
                web.get("/", self._page),
                web.get("/assets/{version}/{name:.+}", self._asset),
                web.get("/sounds/{name}", self._sound),
                web.get(r"/avatars/{user:\d{1,20}}/{key}", self._avatar),
                web.post("/activity", self._sign_in_to_activity),
                web.post("/session", self._redeem),
                web.get("/socket", self._socket),
            ]
        )

    # For the chat

    def link(self, table: Table, user: int, language: str) -> str:
        """A browser sends no server what follows the #, so the ticket is in no log and no referrer."""
        ticket = self.parts.sessions.issue(Ticket(table.guild, table.channel, user, language, table.id))
        return f"{self.settings.address}/live/#{ticket}"

    def is_watching(self, table: Table, user: int) -> bool:
        return bool(self.parts.watchers.of(table.key, user))

    def hear_of_forgetting(self, change: Change) -> None:
        for fact in change.facts:
            if isinstance(fact, AccountForgotten):
                self.parts.sessions.withdraw_tickets(change.guild, fact.user)
                for connection in filter(None, self._sockets.values()):
                    if (connection.session.guild, connection.session.user) == (change.guild, fact.user):
                        connection.close(Close.SIGNED_OUT)

    # Files

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        acts = request.method == "POST" or request.path.endswith("/socket")
        if acts and request.headers.get("Origin") not in self._origins:
            raise web.HTTPForbidden(text="This is not the address in live.url.", headers=HEADERS)
        response = await handler(request)
        if not response.prepared:
            response.headers.update(HEADERS | dict(response.headers))
        return response

    async def _page(self, request: web.Request) -> web.Response:
        wanted = (each.strip()[:2] for each in request.headers.get("Accept-Language", "").split(","))
        language = language_of(next((each for each in wanted if each in languages()), ""))
        framed = self.settings.activity and "frame_id" in request.query
        start = {
            "words": page_words(language),
            "application": str(self._platform.application) if framed else None,
        }
        page = self._assets.index.replace("%start%", html.escape(json.dumps(start)))
        # Discord's phone apps frame it from no origin that can be named. Framed, it uses no stored session.
        return web.Response(
            text=page, content_type="text/html", headers={"Content-Security-Policy": POLICY} if framed else {}
        )

    async def _asset(self, request: web.Request) -> web.Response:
        asset = self._assets.files.get(request.match_info["name"])
        if asset is None or request.match_info["version"] != self._assets.version:
            raise web.HTTPNotFound
        headers = KEPT | {"Vary": "Accept-Encoding"}
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(
                body=asset.compressed, content_type=asset.kind, headers=headers | {"Content-Encoding": "gzip"}
            )
        return web.Response(body=asset.body, content_type=asset.kind, headers=headers)

    async def _sound(self, request: web.Request) -> web.Response:
        if not (sound := FILES.get(request.match_info["name"])):
            raise web.HTTPNotFound
        async with self._one_sound_at_a_time:
            body = await asyncio.to_thread(sound_file, sound)
        return web.Response(
            body=body, content_type="audio/mpeg", headers={"Cache-Control": "public, max-age=86400"}
        )

    async def _avatar(self, request: web.Request) -> web.Response:
        user = int(request.match_info["user"])
        known = self._platform.avatar_key(user) == request.match_info["key"]
        if not (known and (image := await self._platform.avatar(user))):
            raise web.HTTPNotFound
        return web.Response(
            body=image, content_type="image/webp", headers={"Cache-Control": "private, max-age=86400"}
        )

    # Signing in

    async def _sign_in_to_activity(self, request: web.Request) -> web.Response:
        """Who it is, and where, comes from Discord alone."""
        if not self.settings.activity:
            raise web.HTTPNotFound
        code, instance = await _texts_in(request, "code", "instance")
        if not self._sign_ins.allows(self._clock.now()):
            raise web.HTTPTooManyRequests
        try:
            found = await self._platform.participant(code, instance)
        except OSError:
            raise web.HTTPServiceUnavailable from None
        if found is None:
            raise web.HTTPUnauthorized
        guild, channel, user, locale = found
        return web.json_response(
            {"ticket": self.parts.sessions.issue(Ticket(guild, channel, user, language_of(locale)))}
        )

    async def _redeem(self, request: web.Request) -> web.Response:
        [ticket] = await _texts_in(request, "ticket")
        try:
            session = await self.parts.sessions.redeem(ticket)
        except NoTableError:
            raise web.HTTPConflict from None
        except NotStoredError:
            raise web.HTTPServiceUnavailable from None
        if session is None:
            raise web.HTTPUnauthorized
        return web.json_response({"session": session})

    # The socket

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        if len(self._sockets) >= limits.SOCKETS or self._unnamed >= limits.UNNAMED_SOCKETS:
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse(
            timeout=1, heartbeat=limits.PING_EVERY, compress=False, max_msg_size=limits.MESSAGE_BYTES
        )
        await socket.prepare(request)
        self._sockets[socket] = None
        try:
            code: int = Close.SIGNED_OUT
            if session := await self._session_on(socket):
                connection = self._sockets[socket] = Connection(self.parts, socket, session)
                code = await connection.run()
        except MalformedError:
            code = Close.MALFORMED
        finally:
            del self._sockets[socket]
        await _close(socket, code)
        if request.transport:
            request.transport.abort()  # Whatever a slow reader has not taken is dropped with it.
        return socket

    async def _session_on(self, socket: web.WebSocketResponse) -> Session | None:
        """It comes as the first message, and not in the address, which proxies log."""
        self._unnamed += 1
        try:
            async with asyncio.timeout(limits.SESSION_WITHIN):
                message = await socket.receive()
        except TimeoutError:
            raise MalformedError from None
        finally:
            self._unnamed -= 1
        secret = decode(message.data).get("session") if message.type is WSMsgType.TEXT else None
        if not isinstance(secret, str):
            raise MalformedError
        return await self.parts.sessions.find(secret)

    async def _hang_up(self, _: web.Application) -> None:
        for connection in filter(None, self._sockets.values()):
            connection.close(WSCloseCode.SERVICE_RESTART)


async def _close(socket: web.WebSocketResponse, code: int) -> None:
    with suppress(OSError):
        async with asyncio.timeout(1):
            await socket.close(code=code)


async def _texts_in(request: web.Request, *names: str) -> list[str]:
    if not 0 < (request.content_length or 0) <= limits.MESSAGE_BYTES or "Content-Encoding" in request.headers:
        raise web.HTTPRequestEntityTooLarge(limits.MESSAGE_BYTES, request.content_length or 0)
    try:
        async with asyncio.timeout(limits.SESSION_WITHIN):
            body = decode(await request.read())
    except (MalformedError, OSError):
        raise web.HTTPBadRequest from None
    texts: list[Any] = [body.get(name) for name in names]
    if not all(isinstance(text, str) for text in texts):
        raise web.HTTPBadRequest
    return texts
