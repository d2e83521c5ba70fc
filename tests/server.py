"""A simulated server with the real bot in it, played as people would: by what the buttons say."""

import asyncio
import logging
import re
from contextlib import asynccontextmanager
from unittest.mock import patch

import discord
import simcord
from simcord import interactions

from core.table.actor import AIMING_SECONDS
from dobbeltafel.bot import build_bot
from dobbeltafel.config import Config
from tests.clock import ManualClock
from tests.cogs.voice.simulated_link import SimulatedLink
from tests.dice import LoadedDice
from tests.messages import all_controls
from tests.messages import text as text_in
from tests.wire.standin.limits import violations


def text_of(message):
    """All that can be read in one of discord.py's messages, with the alt text of its pictures."""
    parts = {
        "content": message.content,
        "embeds": [card.to_dict() for card in message.embeds],
        "components": [component.to_dict() for component in message.components],
    }
    everything = [text_in(parts), *(file.description for file in message.attachments)]
    return re.sub(r"<:d?(\w+):\d+>", r"[\1]", "\n".join(filter(None, everything)))


class Player:
    """`actor` is simcord's member. The methods that act return the text of the private answer, if any."""

    def __init__(self, server, actor, name):
        self.server, self.actor, self.name, self.id = server, actor, name, actor.id
        self.result = None

    async def slash(self, name, channel=None, **options):
        options = {key: value.actor if isinstance(value, Player) else value for key, value in options.items()}
        return await self._did(self.actor.slash(channel or self.server.channel, name, **options))

    async def press(self, label, message=None):
        """Press the newest button with this label, or this id, that the player can see."""
        await self.server.let_players_aim()
        return await self.tap(label, message)

    async def tap(self, label, message=None):
        """As `press`, but without taking the time to look."""
        message, control = self.find(label, message)
        return await self._did(self.actor.click(message, custom_id=control["custom_id"]))

    async def read_help(self, **options):
        """The text of all its pages."""
        pages = [await self.slash("help", **options)]
        while "▶" in self.server.labels(self.private):
            pages.append(await self.press("▶", self.private))
        return "\n".join(pages)

    async def bid(self, count, face, message=None):
        """By a button on the table, whichever count it offers."""
        table = self.server.view.table
        return await self.press_id(f"dt:bid:{table.id}:{table.stamp}:{count}:{face}", message)

    @property
    def cups(self):
        history = self.server.channel.history(viewer=self.actor)
        return [message for message in history if message.flags.ephemeral and message.flags.components_v2]

    @property
    def cup(self):
        [cup] = self.cups
        return cup

    async def choose(self, placeholder, option, message=None):
        """`option` is an option's label or value; in a user or role menu, a simcord handle."""
        message, menu = self.find(placeholder, message)
        value = next((o["value"] for o in menu.get("options", ()) if o["label"] == option), option)
        return await self._did(self.actor.select(message, [value], custom_id=menu["custom_id"]))

    async def submit(self, **fields):
        """Fill in the form that the last press opened."""
        return await self._did(self.actor.submit_modal(self.result, fields))

    async def press_id(self, custom_id, message=None):
        """A press that was under way while the message changed, so that its button may be gone."""
        await self.server.let_players_aim()
        message = message or self.server.table
        stored = self.server.stored(message)
        shown = stored.components
        stored.components = [
            {"type": 1, "components": [{"type": 2, "style": 2, "label": "x", "custom_id": custom_id}]}
        ]
        planted = stored.components
        try:
            return await self._did(self.actor.click(message, custom_id=custom_id))
        finally:
            if stored.components is planted:
                stored.components = shown

    def find(self, label, message=None):
        for candidate in [message] if message else reversed(self.server.channel.history(viewer=self.actor)):
            for control in self.server.controls(candidate):
                names = (control.get("label"), control.get("placeholder"), control.get("custom_id"))
                if any(
                    label.search(n) if isinstance(label, re.Pattern) else label == n
                    for n in filter(None, names)
                ):
                    return candidate, control
        raise LookupError(f"{self.name} sees no {label!r}")

    @property
    def private(self):
        """The newest message that only this player sees."""
        return [m for m in self.server.channel.history(viewer=self.actor) if m.flags.ephemeral][-1]

    def speak(self, locale):
        self.server.locales[self.id] = locale

    async def _did(self, action):
        before = self._private_texts()
        self.result = await action
        await self.server.settle()
        assert self.result.acknowledged
        return "\n".join(text for key, text in self._private_texts().items() if key not in before)

    def _private_texts(self):
        stored = (m for channel in self.server.env.backend.messages.values() for m in channel.values())
        mine = [m for m in stored if m.flags & 64 and m.visible_to(self.id)]
        texts = ((m, text_of(simcord.results.to_discord_message(self.server.env, m))) for m in mine)
        return {(m.id, m.edited_timestamp, text): text for m, text in texts}


class Server:
    """Ann is an admin; Bo, Cy and Daan are members. All start outside voice."""

    def __init__(self, path, settings, **options):
        settings.setdefault("timers.reveal", 0)  # The tests of the pauses set it.
        settings.setdefault("bot.backups", 0)
        self.path, self.settings, self._options = path, settings, options
        self.clock, self.dice, self.voice_link = ManualClock(), LoadedDice(), SimulatedLink()
        self.locales = {}
        self.bot = self._build()

    def _build(self):
        config = Config(self.settings, self.path)
        return build_bot(
            config,
            roll=self.dice,
            clock=self.clock,
            voice_link=self.voice_link,
            shard_count=1,
            **self._options,
        )

    async def furnish(self, env):
        self.env = env
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("table")
        self.voice = self.guild.create_voice_channel("Café")
        admins = self.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        self.ann = self.add("Ann", roles=[admins])
        self.bo, self.cy, self.daan = map(self.add, ("Bo", "Cy", "Daan"))
        await self.settle()

    def add(self, name, **options):
        return Player(self, self.guild.add_member(self.env.create_user(name), **options), name)

    async def settle(self):
        await self.env.settle()
        while self.bot.tasks or self.bot.dealer.tasks:
            await self.bot.dealer.tasks.finish()
            await self.bot.tasks.finish()
            await self.env.settle()

    async def wait(self, seconds):
        """Let the dealer's clock run."""
        with self.env.time_context():
            await self.clock.advance(seconds, self.settle)

    async def let_players_aim(self):
        if self.view.settings.timers.reveal if self.view else self.settings["timers.reveal"]:
            await self.wait(AIMING_SECONDS)

    async def restart(self, downtime=0, while_down=lambda: None):
        with self.env.time_context():
            await self.bot.close()
        self.clock.time += downtime
        while_down()
        self.bot = self._build()
        await self.env.restart_bot(self.bot)
        await self.settle()

    async def play(self, game, *players, dice=""):
        """Open a table, seat these players and start. The first is the host, and opens."""
        host, *others = players
        await host.slash(game)
        for player in others:
            await player.press(re.compile("^dt:join:"))
        if game == "perudo":
            await host.choose(re.compile("^dt:opener:"), self.view.table.host)
        else:
            self.dice.load_opening_throws(len(players))
        self.dice.load(dice)
        await host.press(re.compile("^dt:start:"))

    @property
    def view(self):
        return self.bot.dealer.view(self.channel.id)

    @property
    def public(self):
        return [message for message in self.channel.history() if not message.flags.ephemeral]

    @property
    def table(self):
        """The newest public message with a ⋯ button; of a table that has closed, the newest of all."""
        boards = [m for m in self.public if any(c.get("label") == "⋯" for c in self.controls(m))]
        return (boards or self.public)[-1]

    @property
    def shown(self):
        return text_of(self.table)

    @property
    def line(self):
        """The line directly above the table's buttons."""
        return self.shown.rpartition("\n")[2]

    def stored(self, message):
        return self.env.backend.get_message(message.channel.id, message.id)

    def controls(self, message=None):
        return all_controls({"components": self.stored(message or self.table).components})

    def labels(self, message=None):
        """Of the buttons that can be pressed."""
        return [c["label"] for c in self.controls(message) if "label" in c and not c.get("disabled")]

    @property
    def requests(self):
        return self.env.backend.http_requests

    @property
    def globally_limited(self):
        """The requests that count towards Discord's limit for the whole bot."""
        return [each for each in self.requests if not re.search("/(interactions|webhooks)/", each.path)]


class _Faults(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(self.format(record))


@asynccontextmanager
async def running_server(path, settings=None, **options):
    """On leaving, it checks that every request kept Discord's limits and that no fault was logged.

    A test that expects a fault clears `server.faults`.
    """
    server, faults = Server(path, settings or {}, **options), _Faults()
    server.faults = faults.records
    payload_of = interactions.base_payload

    def in_own_language(*arguments, **options):
        record, payload = payload_of(*arguments, **options)
        return record, payload | {"locale": server.locales.get(record.user_id, "en-US")}

    logging.getLogger().addHandler(faults)
    try:
        with patch.object(interactions, "base_payload", in_own_language):
            async with simcord.run(server.bot, settle_timeout=30) as env:
                try:
                    await server.furnish(env)
                    yield server
                finally:
                    with env.time_context():
                        await server.bot.close()
                    await asyncio.sleep(0)
    finally:
        logging.getLogger().removeHandler(faults)
    assert not server.faults, "\n".join(server.faults)
    for request in server.requests:
        if request.json and re.search("/(callback|commands|messages|webhooks)", request.path):
            assert not violations(request.json, edit=request.method == "PATCH"), request.path
