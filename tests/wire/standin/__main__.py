"""A stand-in for Discord on the loopback interface: `python -m tests.wire.standin SERVERS`.

It prints its port, and runs until its standard input closes.
"""

import asyncio
import gc
import sys
from functools import partial

from aiohttp import web

from tests.wire.standin.activities import OAuth
from tests.wire.standin.chat import Chat
from tests.wire.standin.control import Control
from tests.wire.standin.door import Door
from tests.wire.standin.gateway import Gateway
from tests.wire.standin.interactions import Interactions
from tests.wire.standin.routes import ROUTES, Routes
from tests.wire.standin.voice import VoiceServer
from tests.wire.standin.world import World


async def serve(servers: int) -> None:
    world = World(servers)
    gateway = Gateway(world)
    voice = VoiceServer(gateway, "127.0.0.1")
    door = Door(Routes(Interactions(Chat(world, gateway))))

    app = web.Application(client_max_size=25 << 20)
    oauth = OAuth(world)
    app.router.add_post("/api/v10/oauth2/token", oauth.token)
    handlers = {route: partial(door.serve, route) for route in ROUTES}
    handlers["GET /users/@me"] = partial(oauth.me, handlers["GET /users/@me"])
    for route, handler in handlers.items():
        method, path = route.split()
        app.router.add_route(method, f"/api/v10{path}", handler)
    app.router.add_route("*", "/api/{path:.*}", partial(door.serve, "unknown"))
    app.router.add_get("/cdn/{path:.*}", door.serve_avatar)
    app.router.add_get("/gateway", gateway.serve)
    app.router.add_get("/control", Control(door, voice, oauth).serve)
    app.router.add_get("/", voice.serve)

    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=4096).start()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=4096, ssl_context=voice.tls).start()
    port, voice.port = (address[1] for address in runner.addresses)
    door.routes.gateway_url = f"ws://127.0.0.1:{port}/gateway"
    print(port, flush=True)
    await asyncio.to_thread(sys.stdin.read)
    await runner.cleanup()


if __name__ == "__main__":
    gc.disable()  # Its pauses would be counted against the bot.
    asyncio.run(serve(int(sys.argv[1])))
