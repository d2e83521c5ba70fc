"""Serving the live table on its own port, and through a tunnel if the host has asked for one."""

import logging
import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from aiohttp import web
from yarl import URL

from activity import limits
from activity.platform import Platform
from activity.port.listener import listening
from activity.port.open_files import connections_allowed
from activity.server import LiveServer, open_live_table
from core.commands.visitors import AddressLost
from core.dealer.presses import Presses
from core.dealer.tasks import BackgroundTasks
from core.refusal import Refused
from core.settings.sections import LiveSettings
from core.table.server import came_by_invitation
from data.database import Database
from dobbeltafel.commands import CommandError
from dobbeltafel.runtime.tunnel import keep_tunnel_open, require_cloudflared
from render.words import Words

log = logging.getLogger(__name__)

LOOPBACK = "127.0.0.1"
EVERYWHERE = {"0.0.0.0": LOOPBACK, "::": "::1"}
"""The hosts that stand for all of a computer's addresses, each with its loopback."""


class CannotListenError(CommandError):
    def __init__(self, host: str, port: int, error: OSError) -> None:
        self.host, self.port = host, port
        self.cause = os.strerror(error.errno) if error.errno and error.errno > 0 else str(error)
        super().__init__(
            f"The live table cannot listen on {host}, port {port}: {self.cause}. "
            "Choose another port or host under [live]."
        )


def plain_address(host: str, port: int) -> str:
    return str(URL.build(scheme="http", host=EVERYWHERE.get(host, host), port=port))


@asynccontextmanager
async def serve_live_table(
    settings: LiveSettings, database: Database, presses: Presses, platform: Platform
) -> AsyncIterator[LiveServer]:
    most, port = connections_allowed(), settings.listens_on
    if most < limits.CONNECTIONS:
        log.warning("The system's limit on open files leaves the live table room for %d connections", most)
    async with (
        open_live_table(settings, database, presses, platform, most) as live,
        AsyncExitStack() as stack,
    ):
        site = web.Application()
        site.add_subapp("/live/", live.app)
        site.add_routes([web.get("/", _to_the_page)])
        # A party's admin opens it on this computer, whichever address the guests use.
        for_the_admin = [LOOPBACK] if platform.is_party and settings.host != "0.0.0.0" else []
        try:
            await stack.enter_async_context(
                listening(site, [settings.host, *for_the_admin], port, live.connections)
            )
        except OSError as error:
            raise CannotListenError(settings.host, port, error) from None
        if settings.tunnel:
            await stack.enter_async_context(_through_a_tunnel(live, plain_address(settings.host, port)))
        yield live


@asynccontextmanager
async def _through_a_tunnel(live: LiveServer, target: str) -> AsyncIterator[None]:
    tasks = BackgroundTasks()

    def moved(address: str) -> None:
        live.address.move_to(address)
        if address:
            log.info("The live table is at %s", address)
        else:
            tasks.run(_report_address_lost(live))

    program = require_cloudflared(Words())
    await _report_address_lost(live)  # The address of the last run has gone.
    tasks.run(keep_tunnel_open(program, target, moved))
    try:
        yield
    finally:
        await tasks.finish(patience=0)


async def _report_address_lost(live: LiveServer) -> None:
    """Stops the clock of each table at which someone plays on a page, since that player is cut off."""
    dealer = live.services.dealer
    for table in (view.table for view in dealer.views()):
        users = (person.user for person in table.seated if person.user)
        if any(came_by_invitation(table.guild, user) or live.is_watching(table, user) for user in users):
            with suppress(Refused):
                await dealer.submit(table.channel, AddressLost(), table=table.id)


async def _to_the_page(request: web.Request) -> web.Response:
    """Discord opens an Activity at the root of whatever it is mapped to."""
    raise web.HTTPFound(request.rel_url.with_path("/live/", keep_query=True))
