"""Serving the live table on its own port."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from activity.platform import Platform
from activity.server import LiveServer, open_live_table
from core.dealer.presses import Presses
from core.settings.sections import LiveSettings
from data.database import Database
from dobbeltafel.commands import CommandError


@asynccontextmanager
async def serve_live_table(
    settings: LiveSettings, database: Database, presses: Presses, platform: Platform
) -> AsyncIterator[LiveServer]:
    async with open_live_table(settings, database, presses, platform) as live:
        site = web.Application()
        site.add_subapp("/live/", live.app)
        site.add_routes([web.get("/", _to_the_page)])
        runner = web.AppRunner(site, access_log=None, shutdown_timeout=2)
        await runner.setup()
        try:
            await _listen(runner, settings)
            yield live
        finally:
            await runner.cleanup()


async def _listen(runner: web.AppRunner, settings: LiveSettings) -> None:
    try:
        await web.TCPSite(runner, settings.host, settings.listens_on, backlog=1024).start()
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error
        raise CommandError(
            f"The live table cannot listen on {settings.host}, port {settings.listens_on}: {cause}. "
            "Choose another port or host under [live]."
        ) from None


async def _to_the_page(request: web.Request) -> web.Response:
    """Discord opens an Activity at the root of whatever it is mapped to."""
    raise web.HTTPFound(request.rel_url.with_path("/live/", keep_query=True))
