"""Whoever hosts the bot: they type its commands in one folder, against the stand-in."""

import asyncio
import json
import os
import pty
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from tests.wire.processes import PATIENCE, Bot, eventually
from tests.wire.standin.world import TOKEN


@dataclass
class Ran:
    status: int
    output: str

    @property
    def json(self):
        return json.loads(self.output.splitlines()[-1])

    def named(self, status):
        return [check["name"] for check in self.json["checks"] if check["status"] == status]

    def about(self, name):
        return "\n".join(f"{c['detail']} {c['remedy']}" for c in self.json["checks"] if c["name"] == name)


class Terminal:
    def __init__(self, program, descriptor):
        self.program, self._descriptor, self._shown, self._answered = program, descriptor, b"", 0
        asyncio.get_running_loop().add_reader(descriptor, self._read)

    @property
    def shown(self):
        return self._shown.decode(errors="replace")

    async def answer(self, prompt, typed):
        await self.shows(prompt)
        self._answered = len(self.shown)
        os.write(self._descriptor, f"{typed}\n".encode())

    async def shows(self, words):
        async def shown():
            return words in self.shown[self._answered :]

        try:
            await eventually(shown)
        except TimeoutError:
            raise AssertionError(f"No {words!r} in: {self.shown}") from None

    def _read(self):
        with suppress(OSError):
            self._shown += os.read(self._descriptor, 65536)


class Host:
    """Their token is only what a file in their folder holds."""

    def __init__(self, discord, folder):
        self.discord, self.folder = discord, folder
        self.environment = {"LC_MESSAGES": "en_GB.UTF-8", "LANGUAGE": ""}
        self.ports = []

    def save_token(self, token=TOKEN):
        (self.folder / ".env").write_text(f"DISCORD_TOKEN={token}\n")

    def program(self, *arguments):
        program = Bot(self.discord, self.folder, "dobbeltafel.cli", *map(str, arguments), token="")
        program.environment |= self.environment
        program.own_ports = self.ports
        program.log_file = self.folder / f"{arguments[0]}.log"
        program.log_file.unlink(missing_ok=True)
        return program

    async def types(self, *arguments):
        async with self.program(*arguments) as program:
            await program.launch()
            return Ran(await program.exit_code(2 * PATIENCE), program.log)

    async def doctor(self, *options):
        return await self.types("doctor", "--json", *options)

    @asynccontextmanager
    async def in_terminal(self, *arguments):
        ours, theirs = pty.openpty()
        try:
            async with self.program(*arguments) as program:
                await program.launch(theirs)
                yield Terminal(program, ours)
        finally:
            asyncio.get_running_loop().remove_reader(ours)
            os.close(ours)
            os.close(theirs)
