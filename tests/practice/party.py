"""Friends at one table of the real bot, each with a page of their own in one browser."""

import asyncio
import json
from contextlib import AsyncExitStack, asynccontextmanager

from dobbeltafel.config import Config
from dobbeltafel.practice.command_line import CommandLine
from dobbeltafel.practice.hosting import hosting, listen, practice_bot
from dobbeltafel.practice.seat import MadeUpMember
from dobbeltafel.practice.simulation.guild import make_up_server
from render.words import Words
from tests.dice import LoadedDice
from tests.messages import controls, means
from tests.practice.browser import open_browser, open_context
from tests.practice.phone import Phone

SMALL, USUAL = (360, 640), (390, 720)
REVEAL_SECONDS = 2
A_MOMENT = 0.6
"""Seconds. Long enough for buttons that were disabled against a double tap to come back."""


class Party:
    """`tap` goes through a player's page. `press` and `send` go round it, to set a scene quickly."""

    def __init__(self, server, pacing, language):
        self.server, self.pacing, self.words, self.dice = server, pacing, Words(language), LoadedDice()
        self.users = {server.name_of(user): user for user in server.seats}
        self.phones = {}

    @property
    def dealer(self):
        return self.pacing.bot.dealer

    @property
    def view(self):
        return self.dealer.view(self.server.voice_channel)

    def player(self, name):
        return self.view.table.seats_of(self.users[name])[0].player

    def name(self, player):
        return self.view.table.people[player].name

    def member(self, name):
        return MadeUpMember(self.server, self.users[name], self.server.voice_channel, self.words)

    async def tap(self, name, verb, *arguments, option=None):
        """`option` is the place of the choice in the menu that this opens."""
        phone = self.phones[name]
        await phone.tap(await phone.find(verb, *arguments))
        if option is not None:
            await phone.page.locator(".sheet .option").nth(option).tap()
            await phone.look()
        await self.pacing.settle()

    async def press(self, name, verb, *arguments, choose=None):
        """The newest control with this verb. A moment passes after it."""
        member = self.member(name)
        found = [
            (message.id, control["custom_id"])
            for message in member.messages()
            for control in controls({"components": message.components})
            if means(control["custom_id"], verb, *arguments)
        ]
        assert found, f"{name} has no {verb} {arguments} to press"
        interaction = await member.press(*found[-1], [choose] if choose else [])
        await self.moment()
        return interaction

    async def send(self, name, line):
        if line.startswith("/"):
            await CommandLine(self.member(name), line).send()
        else:
            self.member(name).say(line)
        await self.moment()

    async def moment(self):
        await self.pacing.settle()
        await self.pacing.wait(A_MOMENT)

    async def finish_pause(self):
        await self.pacing.wait(self.view.table.ended.pause.until - self.pacing.clock.now() + 0.01)
        assert not self.view.revealing

    async def prepare_start(self, opener="Ann"):
        """Have this player open, whichever the game."""
        if self.view.kind.draws_opener:
            await self.press("Ann", "opener", choose=self.player(opener))
        else:
            names = [person.name for person in self.view.table.seated]
            self.dice.load_opening_throws(len(names), names.index(opener))

    async def open_phone(self, context, address, name):
        page = await context.new_page()
        place = {"seat": str(self.users[name]), "language": self.words.language}
        await page.add_init_script(f"sessionStorage.setItem('place', '{json.dumps(place)}')")
        await page.goto(address)
        await page.locator("#seats [aria-pressed=true]", has_text=name).wait_for()
        return Phone(page, name, self.users[name])


@asynccontextmanager
async def open_party(pacing, database, *, members, phones=None, size=USUAL, language="en", settings=None):
    """`phones` names those who need a page, and defaults to everyone."""
    server = make_up_server(members)
    party = Party(server, pacing, language)
    # A sound takes real time to play, and the tests wait for all that the bot does.
    config = Config({"timers.reveal": REVEAL_SECONDS, "table.sound": "off"} | (settings or {}), database)
    listener = listen(0)
    pacing.bot = practice_bot(config, server, listener, roll=lambda: party.dice(), clock=pacing.clock)
    async with AsyncExitStack() as stack:
        address = await stack.enter_async_context(hosting(pacing.bot, server, listener))
        browser, opening = await stack.enter_async_context(open_browser()), []
        for name in phones or party.users:
            # A window each, since a tab in the background draws only once a second.
            window = open_context(browser, address, width=size[0], height=size[1], has_touch=True)
            opening.append(party.open_phone(await stack.enter_async_context(window), address, name))
        opened = await asyncio.gather(*opening)
        party.phones = {phone.name: phone for phone in opened}
        try:
            yield party
        except AssertionError:
            for phone in opened:
                await phone.screenshot(database.with_name(f"{phone.name}.png"))
            print(f"Each page's screenshot is in {database.parent}")
            raise
        finally:
            pacing.stop_holding()
            await party.moment()
