"""The least that aiohttp can do for `live_table`: it passes a frame of the same size to all sockets at a table."""

import sys
from collections import defaultdict

from aiohttp import WSMsgType, web

TABLES = defaultdict[str, list[web.WebSocketResponse]](list)


async def serve(request: web.Request) -> web.WebSocketResponse:
    socket, frame = web.WebSocketResponse(compress=False), b" " * int(sys.argv[2])
    await socket.prepare(request)
    (table := TABLES[request.match_info["table"]]).append(socket)
    async for _ in socket:
        for each in table:
            await each.send_frame(frame, WSMsgType.TEXT)
    return socket


if __name__ == "__main__":
    app = web.Application()
    app.add_routes([web.get("/{table}", serve)])
    web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]), print=lambda _: print(flush=True))
