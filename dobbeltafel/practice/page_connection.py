"""One open page: its requests come in over a websocket, and what it should show goes out."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import asdict

import msgspec
from aiohttp import WSMsgType, web
from simcord.backend.models import Interaction

from dobbeltafel.practice import screen
from dobbeltafel.practice.command_line import CommandLine
from dobbeltafel.practice.seat import MadeUpMember, NotSent
from dobbeltafel.practice.simulation.guild import MadeUpServer
from dobbeltafel.practice.simulation.simulator import Payload
from render.words import Words, language_of, languages

log = logging.getLogger(__name__)


class Ask(msgspec.Struct, tag_field="ask", tag=str.lower):
    ticket: int


class Sit(Ask):
    """Choose the seat, the channel and the language. What is unknown falls back on the first."""

    locales: list[str]
    seat: int | None = None
    channel: int | None = None


class Send(Ask):
    line: str


class Suggest(Ask):
    line: str


class PressControl(Ask, tag="press"):
    message: int
    custom_id: str
    values: list[str] = []


class Submit(Ask):
    form: int
    answers: dict[str, str | list[str]]


class Dismiss(Ask):
    message: int


class SetVoice(Ask, tag="voice"):
    seat: int
    present: bool


DECODER = msgspec.json.Decoder(
    Sit | Send | Suggest | PressControl | Submit | Dismiss | SetVoice, strict=False
)


class PageConnection:
    def __init__(self, server: MadeUpServer, socket: web.WebSocketResponse) -> None:
        self._server = server
        self._socket = socket
        self._seat = MadeUpMember(server, server.seats[0], server.voice_channel, Words())
        self._seated = False
        self._outdated = asyncio.Event()
        self._room: Payload = {}
        self._chat: dict[str, Payload] = {}

    async def run(self) -> None:
        """Serve the page until it closes. Presses overlap, as they do on Discord."""
        async with asyncio.TaskGroup() as tasks:

            def hear(clip: bytes) -> None:
                if self._server.in_voice(self._seat.user):
                    tasks.create_task(self._send(clip))

            showing = tasks.create_task(self._keep_showing())
            self._server.sound_listeners.add(hear)
            self._server.simulator.watchers.add(self._watch)
            try:
                async for frame in self._socket:
                    if frame.type is WSMsgType.TEXT:
                        tasks.create_task(self._answer(frame.data))
            finally:
                showing.cancel()
                self._server.sound_listeners.discard(hear)
                self._server.simulator.watchers.discard(self._watch)

    async def _answer(self, text: str) -> None:
        try:
            ask = DECODER.decode(text)
        except msgspec.DecodeError as error:
            log.warning("The practice page sent something unreadable: %s", error)
            return
        try:
            answer = await self._carry_out(ask)
        except NotSent as refusal:
            answer = {"refusal": str(refusal)}
        await self._show()
        await self._send(answer | {"ticket": ask.ticket})

    async def _carry_out(self, ask: Ask) -> Payload:
        seat, server = self._seat, self._server
        match ask:
            case Sit():
                self._sit(ask)
            case Send(line=line) if line.lstrip().startswith("/"):
                return _form_of(await CommandLine(seat, line).send())
            case Send(line=line) if line.strip():
                seat.say(line.strip())
            case Suggest(line=line):
                return {"suggestions": [asdict(s) for s in await CommandLine(seat, line).suggestions()]}
            case PressControl():
                press = await seat.press(ask.message, ask.custom_id, ask.values)
                if press.id == server.simulator.launched_activity:
                    return {"activity": True}
                return _form_of(press)
            case Submit():
                await seat.submit(ask.form, ask.answers)
            case Dismiss():
                seat.dismiss(ask.message)
            case SetVoice() if ask.seat in server.seats:
                server.set_in_voice(ask.seat, ask.present)
        return {}

    def _sit(self, ask: Sit) -> None:
        server = self._server
        spoken = (locale for locale in ask.locales if locale.partition("-")[0] in languages())
        self._seat = MadeUpMember(
            server,
            ask.seat if ask.seat in server.seats else server.seats[0],
            ask.channel if ask.channel in server.guild.channel_ids else server.voice_channel,
            Words(language_of(next(spoken, ""))),
        )
        self._seated = True

    def _watch(self) -> None:
        if self._seated:
            self._outdated.set()

    async def _keep_showing(self) -> None:
        while True:
            await self._outdated.wait()
            self._outdated.clear()
            await self._show()

    async def _show(self) -> None:
        """Send what differs from the last time."""
        room, chat = screen.room(self._seat), screen.chat(self._seat)
        if (room, chat) == (self._room, self._chat):
            return
        changed = [message for key, message in chat.items() if self._chat.get(key) != message]
        self._room, self._chat = room, chat
        await self._send({"room": room, "order": list(chat), "changed": changed})

    async def _send(self, news: Payload | bytes) -> None:
        with suppress(ConnectionError):
            await (self._socket.send_bytes(news) if isinstance(news, bytes) else self._socket.send_json(news))


def _form_of(interaction: Interaction) -> Payload:
    if interaction.modal is None:
        return {}
    return {"form": screen.with_string_ids(interaction.modal) | {"id": str(interaction.id)}}
