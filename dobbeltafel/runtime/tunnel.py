"""A quick tunnel from Cloudflare: running `cloudflared`, learning its address, and starting it again."""

import asyncio
import logging
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress

from dobbeltafel.commands import CommandError
from render.words import Words

log = logging.getLogger(__name__)

UP_WITHIN = 60
AGAIN_AFTER = (1, 2, 5, 15, 30, 60)
"""Seconds, after each failure in a row."""

# cloudflared prints the address alone in a box. Its errors name other addresses, such as that of Cloudflare's API.
_ADDRESS = re.compile(r"\|\s+(https://[\w.:-]+)\s+\|")
_CONNECTED = "Registered tunnel connection"
_REFUSED = "Register tunnel error from server side"
"""While connecting, cloudflared retries after this by itself. Later it means that the tunnel has been dropped."""


def find_cloudflared() -> str | None:
    return shutil.which("cloudflared")


def how_to_install(words: Words) -> str:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
    return words(f"setup.tunnel.install.{system}")


def require_cloudflared(words: Words) -> str:
    if program := find_cloudflared():
        return program
    raise CommandError(f"{words('setup.tunnel.missing')} {how_to_install(words)}")


async def keep_tunnel_open(program: str, target: str, moved: Callable[[str], None]) -> None:
    """`moved` is told each new address, and an empty one when the tunnel has gone."""
    failures = 0
    while True:
        try:
            was_up, last_line = await _run(program, target, moved)
        except OSError as error:
            was_up, last_line = False, str(error)
        if was_up:
            failures = 0
            moved("")
        pause, failures = AGAIN_AFTER[min(failures, len(AGAIN_AFTER) - 1)], failures + 1
        log.warning("The tunnel is down, and starts again in %d s. cloudflared said: %s", pause, last_line)
        await asyncio.sleep(pause)


async def _run(program: str, target: str, moved: Callable[[str], None]) -> tuple[bool, str]:
    """Returns whether the tunnel came up, and the last line that cloudflared printed."""
    process = await asyncio.create_subprocess_exec(
        # A config file of the host's own would overrule --url, and an update would restart it as another process.
        *(program, "tunnel", "--config", os.devnull, "--no-autoupdate", "--url", target),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        env={
            name: value for name, value in os.environ.items() if not name.startswith(("DISCORD_", "TUNNEL_"))
        },
    )
    assert process.stderr
    address, is_up, line = "", False, ""
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(UP_WITHIN) as deadline:
                async for printed in process.stderr:
                    line = printed.decode(errors="replace").strip()
                    if not address and (found := _ADDRESS.search(line)):
                        address = found[1]
                    elif address and not is_up and _CONNECTED in line:
                        is_up = True
                        deadline.reschedule(None)
                        moved(address)
                    elif is_up and _REFUSED in line:
                        break
    finally:
        with suppress(ProcessLookupError):
            process.kill()  # Asked to stop, it would wait half a minute for the players' sockets.
        await process.wait()
    return is_up, line[:300]
