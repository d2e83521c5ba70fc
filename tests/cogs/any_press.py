"""Whole evenings of friends who press anything that they can see, old messages too. For a long run:

python -m tests.cogs.any_press EVENINGS
"""

import asyncio
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

from tests.cogs.evening import open_evening
from tests.cogs.voice.channel import move
from tests.wire.people import USER_SELECT
from tests.wire.standin.limits import STRING_SELECT, TEXT_INPUT, walk

TABLES, STEPS = 3, 45
COMMANDS = (
    "perudo",
    "aapje",
    "table join",
    "table show",
    "table settings",
    "dudo",
    "exact",
    "dice",
    "me",
    "100man",
)
NAMES = ("Sam", "Sam", "Bo", "\u3164", "*Eva*", None)
TYPED = ("2", "0", "25", "", "Kim", "Bo", "veel", "1 min")


class Pressing:
    def __init__(self, evening):
        self.evening, self.chance, self.tally = evening, evening.chance, evening.tally
        self.server = server = evening.server
        self.players = (server.ann, server.bo, server.cy, server.daan)
        self.rooms = (None, server.voice, server.voice, server.guild.create_voice_channel("Garden"))
        self.once_seen = []
        """Controls as they were, for a phone that has not heard of a change yet."""

    async def step(self):
        weights = {
            self.play: 30,
            self.press: 40,
            self.press_old: 8,
            self.evening.play_live: 10,
            self.evening.talk: 4,
            self.type: 8,
            self.change_voice: 5,
            self.wait: 4,
            self.rename: 2,
            self.sleep: 1,
            self.restart: 2,
        }
        [action] = self.chance.choices(list(weights), list(weights.values()))
        self.tally[action.__name__] += 1
        await action(self.chance.choice(self.players))

    async def play(self, anyone):
        """Press on the table itself, as whoever is on turn, so that games get somewhere."""
        view = self.server.view
        if view is None:
            return await anyone.slash(self.chance.choice(("perudo", "aapje")))
        player = next(
            (p for p in (*self.evening.players, *self.players) if view.on_turn and p.id == view.on_turn.user),
            anyone,
        )
        return await self._use(player, self._controls(self.server.public[-1:]))

    async def press(self, player):
        history = self.server.channel.history(viewer=player.actor)
        await self._use(player, self._controls(history[-2:] if self.chance.random() < 0.7 else history))

    async def press_old(self, _):
        still_there = self.server.env.backend.messages[self.server.channel.id]
        if old := [each for each in self.once_seen[-60:] if each[1].id in still_there]:
            player, message, custom_id = self.chance.choice(old)
            await player.press_id(custom_id, message)

    async def type(self, player):
        await player.slash(self.chance.choice(COMMANDS))

    async def change_voice(self, player):
        await move(self.server, player, self.chance.choice(self.rooms))

    async def wait(self, _):
        await self.server.wait(self.chance.choice((5, 30, 100, 400)))

    async def rename(self, player):
        self.server.env.backend.edit_member(
            self.server.guild.id, player.id, {"nick": self.chance.choice(NAMES)}
        )
        await self.server.settle()

    async def sleep(self, _):
        self.server.clock.sleep(self.chance.choice((60, 35 * 60)))

    async def restart(self, _):
        await self.evening.restart(self.chance.choice((1, 7200, -3600)))

    async def check_one_table(self):
        server = self.server
        await server.wait(15)
        assert sum("⋯" in server.labels(message) for message in server.public) == bool(server.view)
        self.evening.check_closed_tables()

    async def check_not_stuck(self):
        """Left alone, a table closes."""
        server = self.server
        await self.evening.stop()
        await server.wait(25 * 3600)
        assert server.view is None or not server.view.settings.timers.idle

    def _controls(self, messages):
        return [
            (m, control)
            for m in messages
            for control in self.server.controls(m)
            if not control.get("disabled")
        ]

    async def _use(self, player, controls):
        if not controls:
            return
        self.once_seen += [(player, m, c["custom_id"]) for m, c in controls[-12:] if "label" in c]
        message, control = self.chance.choice(controls)
        if "label" in control:
            await self.server.let_players_aim()
            with suppress(LookupError):  # A pause may have ended while they aimed.
                await player.tap(control["custom_id"], message)
        elif control["type"] == STRING_SELECT:
            await player.choose(
                control["custom_id"], self.chance.choice(control["options"])["value"], message
            )
        elif control["type"] == USER_SELECT:
            await player.choose(control["custom_id"], self.chance.choice(self.players).actor, message)
        else:
            return
        self.tally["presses"] += 1
        if form := player.result.modal:
            fields = [field for field in walk(form["components"]) if field["type"] == TEXT_INPUT]
            await player.submit(**{field["custom_id"]: self._typed(field) for field in fields})

    def _typed(self, field):
        least, most = field.get("min_length", int(field.get("required", True))), field.get("max_length", 4000)
        return self.chance.choice([text for text in TYPED if least <= len(text) <= most])


async def press_anything(path, seed):
    """The harness fails on a press that gets no answer, and on any logged error."""
    async with open_evening(path, seed, {}) as evening:
        pressing, forgotten_in = Pressing(evening), evening.chance.randrange((TABLES - 1) * STEPS)
        for step in range(TABLES * STEPS):
            if step % STEPS == 0:
                await evening.close_table()
                await evening.open_table()
            if step == forgotten_in:
                await evening.forget()
            await pressing.step()
            if (step + 1) % STEPS == 0:
                await pressing.check_one_table()
        await pressing.check_not_stuck()
        return evening.tally


async def main(evenings):
    total = Counter()
    for seed in range(evenings):
        with tempfile.TemporaryDirectory() as folder:
            print(f"Seed {seed}", end="\r", flush=True)
            total += await press_anything(Path(folder) / "bot.sqlite3", seed)
    print(f"{evenings} evenings: {dict(total)}")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1])))
