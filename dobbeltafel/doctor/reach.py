"""Whether phones can reach the live table of the bot, or of a party."""

import socket
from pathlib import Path

import aiohttp
from yarl import URL

from core.settings.sections import LiveSettings
from data.files.lock import is_held
from dobbeltafel.doctor.findings import Findings, Status
from dobbeltafel.party.network import home_addresses
from dobbeltafel.party.room import USUAL_PORT
from dobbeltafel.process.health import last_report
from dobbeltafel.runtime.live_port import LOOPBACK
from dobbeltafel.runtime.tunnel import find_cloudflared, how_to_install

ANSWER_WITHIN = 15


async def check_reach(found: Findings, live: LiveSettings, database: Path) -> None:
    if live.tunnel and not find_cloudflared():
        found.add("live", Status.FAILED, "no_cloudflared", how=how_to_install(found.words))
    elif is_held(database):
        address = _reported_address(database) if live.tunnel else live.address
        await _check_answer(found, address, "live_unreachable", live.listens_on)
    elif cause := _why_no_port(live.host, live.listens_on):
        found.add("live", Status.FAILED, "live_no_port", port=live.listens_on, cause=cause)
    elif not (live.tunnel or live.address.startswith("https://")):
        found.add("live", Status.WARNING, "live_not_https", address=live.address)
    else:
        found.add("live", Status.OK, "live_not_running", port=live.listens_on)


async def check_party(found: Findings, database: Path) -> None:
    if addresses := home_addresses():
        found.add("network", Status.OK, "network", addresses=found.words.all_of(addresses))
    else:
        found.add("network", Status.WARNING, "as_told", text=found.words("party.terminal.no_network"))
    if is_held(database):
        await _check_answer(found, _reported_address(database), "party_unreachable", USUAL_PORT)
    elif cause := _why_no_port(LOOPBACK, USUAL_PORT):
        found.add("live", Status.WARNING, "party_no_port", port=USUAL_PORT, cause=cause)
    else:
        found.add("live", Status.OK, "party_not_running", port=USUAL_PORT)


def _reported_address(database: Path) -> str:
    report = last_report(database)
    return report.health.address if report else ""


async def _check_answer(found: Findings, address: str, if_no_page: str, port: int) -> None:
    if not address:
        found.add("live", Status.FAILED, "tunnel_down")
        return
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=ANSWER_WITHIN)) as session:
        if cause := await _why_no_page(session, address):
            found.add("live", Status.FAILED, if_no_page, address=address, port=port, cause=cause)
        elif cause := await _why_no_socket(session, address):
            found.add("live", Status.FAILED, "live_no_socket", address=address, cause=cause)
        else:
            found.add("live", Status.OK, "live", address=address)


async def _why_no_page(session: aiohttp.ClientSession, address: str) -> str:
    try:
        async with session.get(f"{address}/live/", allow_redirects=False) as answer:
            return "" if b"<title>Dobbeltafel" in await answer.content.read(4096) else f"HTTP {answer.status}"
    except (aiohttp.ClientError, TimeoutError) as error:
        return str(error) or type(error).__name__


async def _why_no_socket(session: aiohttp.ClientSession, address: str) -> str:
    try:
        async with session.ws_connect(f"{address}/live/socket", origin=str(URL(address).origin())):
            return ""
    except (aiohttp.ClientError, TimeoutError) as error:
        return f"HTTP {error.status}" if isinstance(error, aiohttp.ClientResponseError) else repr(error)


def _why_no_port(host: str, port: int) -> str:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        return str(error.strerror)
    return ""
