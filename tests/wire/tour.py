"""Every command, button, menu and form of the bot, at full tables of players with the longest names."""

import asyncio
import re
from collections.abc import Callable, Collection
from dataclasses import replace

import aiohttp

from cogs.panels.page_controls import MANAGE_SAVED
from core.commands.presets import MOST_SAVED
from core.dealer.presses import MOST_PRESSES, WINDOW
from core.games import GAMES
from tests.activity.client import Client
from tests.wire.hearing import shares_keys
from tests.wire.party import MOVES, Party, find, turn_of, verb, verbs
from tests.wire.people import ROLE_SELECT, USER_SELECT, Answer, Person, controls, is_cup
from tests.wire.processes import AIMING, Discord
from tests.wire.standin.interactions import MODAL
from tests.wire.standin.limits import Json
from tests.wire.standin.world import ADMIN, VOICE, badge_role, channel_id, guild_of

PERUDO_SEATS = GAMES["perudo"].most_players
PAUSE = 1.2 * WINDOW / MOST_PRESSES
"""Between presses, to stay under their limit."""
DISRUPTIVE = {
    *("start", "switch", "pause", "leave", "remove", "make_host", "end"),
    *("be_right_back", "skip_player", "seat_all", "next_round"),
    *("privacy_forget_me", "season_start", "panel_set", "panel_typed", "panel_preset", "title_no_role"),
    *("saved_default", "saved_delete", "roster_set"),
}
"""Left alone while looking around, and pressed when the tour is done with what they would change."""


class Tour:
    """It expects a bot without pauses, and turns them on at one table."""

    SERVERS = 2
    """That table has the next server, where the tour has not tried every setting."""

    def __init__(self, discord: Discord, server: int, locale: str, tell: Callable[[str], None]) -> None:
        self.discord, self.server, self.locale, self._tell = discord, server, locale, tell
        self.admin = Person(discord, server, ADMIN, locale=locale, patience=5)
        self.pressed: set[str] = set()
        """The verbs of the controls that it has pressed."""
        self._seen: set[str] = set()
        self._pausing = Party(discord, "perudo", server + 1, locale=locale)

    async def run(self) -> None:
        party = Party(self.discord, "perudo", self.server, size=25, locale=self.locale)
        for person in party.people:
            await self.discord("rename", user=person.id, name=f"Player {person.number} ".ljust(32, "_"))
            await self.discord("enter_voice", user=person.id, channel=channel_id(self.server, VOICE))
        small = Party(self.discord, "perudo", self.server, room=1, locale=self.locale)
        for name, part, players in (
            ("the welcome", self._welcome, self._pausing),
            ("a full table of Perudo", self._full_perudo, party),
            ("a full table of Aapje", self._full_aapje, party),
            ("the statistics", self._figures, party),
            ("the 100 man's picture", self._hundred_man, party),
            ("the menus of a small table", self._small_table, small),
            (
                "a visitor who has lost their browser",
                self._visitor,
                Party(self.discord, "perudo", self.server, room=2, locale=self.locale),
            ),
            ("the saved rules", self._saved_rules, party),
            ("the settings", self._settings, party),
            ("forgetting a player", self._forget_a_player, party),
            ("cups and a reveal's pause", self._cups, self._pausing),
        ):
            self._tell(f"{self.locale}: {name}")
            await part(players)

    async def after_a_stop(self) -> None:
        """A stopping bot leaves only My dice on each cup, and that button brings the dice back."""
        party = self._pausing
        (cup,) = filter(is_cup, await party.host.read())
        assert verbs(cup) == {"dice"}, "A cup outlived the bot"
        self.discord.aiming = AIMING
        await party.ask_for_cup(party.host, cup)

    async def _welcome(self, party: Party) -> None:
        await self.discord("add_bot", guild=guild_of(party.channel))
        [welcome] = await party.until(bool)
        await self.press(party.host, welcome, "open")
        voter = party.people[1]
        await self.press(voter, await party.table(), "join")
        await self.press(voter, (await voter.command("table end")).message, "vote")
        await party.host.command("table end")

    async def _full_perudo(self, party: Party) -> None:
        host = party.host
        await host.command("perudo")
        await shares_keys(party, *party.people)  # The stand-in is slow to answer while it makes so many keys.
        await self.press(host, await party.table(), "seat_all")
        await self.explore(host, await party.table())
        await self.press(host, await party.table(), "start")
        table = await party.table(after=0)
        for command in ("dice", "help", "exact", "dudo", "table join", "table settings", "table record"):
            await self.follow(host, await host.command(command))
        await host.command("bid", focus="bid", bid="")
        await party.on_turn(table).command("bid", bid="nonsense")
        await party.on_turn(table).command("bid", bid="1 2")
        await self._guess(party, await party.table(after=turn_of(table)))
        await self._play(party, until_over=True)
        await self.explore(host, await party.table())

    async def _guess(self, party: Party, table: Json) -> None:
        """All who have no seat guess, so that the reveal lists as many guesses as it can."""
        for onlooker in party.people[PERUDO_SEATS:]:
            question = (await self.press(onlooker, table, "guessing")).message
            await self.press(onlooker, question, "guess")

    async def _full_aapje(self, party: Party) -> None:
        host = party.host
        await self.press(host, table := await party.table(), "switch")
        await party.table(after=turn_of(table))
        for person in party.people[PERUDO_SEATS:]:
            await person.command("table join")
        await host.command("aapje")
        await self.follow(host, await host.command("me"))
        await self._play(party, until_over=False)
        for message in await host.read(last=1000):
            await self.explore(host, message, skip=DISRUPTIVE | {*MOVES})

    async def _play(self, party: Party, *, until_over: bool) -> None:
        """Perudo to its winner, or Aapje until a round has ended and each kind of move has been made."""
        table, first_round = await party.table(), (await party.table())["id"]
        while "start" not in verbs(table) and (
            until_over or table["id"] == first_round or not {*MOVES, "me_carry_on"} <= self.pressed
        ):
            await self.explore(party.on_turn(table), table, skip=DISRUPTIVE | {*MOVES, "more"})
            table = await party.table()
            untried = sorted(verbs(table) & MOVES.keys() - self.pressed)
            move = party.pick(table, *untried[:1])
            self.pressed.add(verb(move.control))
            table = await party.make(move)
            for message in () if until_over else await party.host.read(last=5):
                await self.explore(party.host, message, only={"me_carry_on"})

    async def _figures(self, party: Party) -> None:
        for person in party.people[5:]:  # Outside voice the bot has to ask after them.
            await self.discord("enter_voice", user=person.id, channel=None)
        for person in (party.host, self.admin):
            for command in ("leaderboard", "stats", "recap", "100man"):
                await self.follow(person, await person.command(command))
        await self.follow(party.host, await party.host.command("recap", date="2025-01-01"))
        await self.admin.command("table kick", player=party.people[-1].id)

    async def _hundred_man(self, party: Party) -> None:
        panel = await self.press(self.admin, (await self.admin.command("100man")).message, "title_admin")
        await self.admin.press(panel.message, find(panel.message, "title_hand"), party.host.id)
        reigns = (await party.host.command("100man")).message
        shared = (await self.press(party.host, reigns, "title_share")).message
        assert reigns["attachments"] and shared["attachments"], "/100man has no picture"

    async def _cups(self, party: Party) -> None:
        host = party.host
        await party.gather()
        await self._turn_pauses_on(party)
        self.discord.aiming = AIMING
        table = await party.make(party.pick(await party.table(), "start"))
        opener = party.on_turn(table)
        await self.press(opener, await party.cup(opener), "count")
        table = await party.make(party.pick(await party.cup(opener), "bid"))
        await party.pick(await party.cup(party.on_turn(table), turn_of(table) - 1), "dudo").press()
        reveal = (await party.until(lambda messages: "next_round" in verbs(messages[-1])))[-1]
        assert reveal["attachments"], "The reveal has no picture"
        await self.press(host, reveal, "next_round")
        for person in party.people:
            await party.cup(person, after=turn_of(table))
        self.discord.aiming = 0

    async def _turn_pauses_on(self, party: Party) -> None:
        panel = (await party.host.command("table settings")).message
        tab = next(c for c in controls(panel) if verb(c) == "panel" and c["custom_id"].endswith(":clock"))
        panel = (await party.host.press(panel, tab)).message
        for menu, value in ("panel_pick", "timers.reveal"), ("panel_set", "6"):
            panel = (await party.host.press(panel, find(panel, menu), value)).message

    async def _small_table(self, party: Party) -> None:
        host, visitor = party.host, Person(self.discord, self.server, 50, room=1, locale=self.locale)
        self._seen.clear()
        await self.explore(host, await party.gather())
        await self.discord("enter_voice", user=visitor.id, channel=channel_id(self.server, VOICE))
        offer = (await party.until(lambda messages: "accept_seat" in verbs(messages[-1])))[-1]
        await self.press(visitor, offer, "accept_seat")
        await self.press(host, await party.table(), "start")
        self._seen.clear()
        await self.explore(host, await party.table(after=0), skip=DISRUPTIVE | {*MOVES})
        await self.press(host, await self._menu(party, host), "pause")
        await party.until(lambda messages: any("resume" in verbs(message) for message in messages))
        await self.press(host, await party.table(), "resume")
        await self.explore(host, await self._menu(party, host), only={"mute"})
        leaver = party.people[1]
        await self.explore(leaver, await self._menu(party, leaver), only={"be_right_back", "here"})
        for wanted in ("skip_player", "make_host", "be_right_back"):
            await self._about_a_player(party, wanted)
        asked = await self.press(leaver, await self._menu(party, leaver), "leave")
        await self.press(leaver, asked.message, "leave")
        await visitor.command("table leave")
        await self._about_a_player(party, "remove")

    async def _visitor(self, party: Party) -> None:
        invited = await self.press(party.host, await party.gather(), "invite")
        link, name = invited.text.rpartition("<")[2].partition(">")[0], "Visitor ".ljust(32, "_")
        async with aiohttp.ClientSession() as http:
            client = Client(http, link.partition("/live/")[0])
            await client.knock(link, name, "1" * 32)
            await client.knock(link, name, "2" * 32, "claim")
        asked = await party.until(lambda messages: any("claim" in verbs(message) for message in messages))
        await self.press(party.host, next(message for message in asked if "claim" in verbs(message)), "claim")
        await party.host.command("table end")

    async def _about_a_player(self, party: Party, wanted: str) -> None:
        """Press this verb for the last player in the list for whom it is offered."""
        menu = await self._menu(party, moderator := replace(self.admin, room=party.host.room))
        for option in reversed((players := find(menu, "player"))["options"]):
            panel = (await moderator.press(menu, players, option["value"])).message
            if wanted in verbs(panel):
                await self.press(moderator, panel, wanted)
                return

    async def _saved_rules(self, party: Party) -> None:
        """Save as many rules as fit, with the longest names, and then replace one and delete one."""
        admin = self.admin
        panel = (await admin.command("settings")).message
        tab = next(c for c in controls(panel) if c["custom_id"].endswith(":aapje"))
        panel = (await admin.press(panel, tab)).message
        for value in ("mexen", MANAGE_SAVED):
            panel = (await admin.press(panel, find(panel, "panel_preset"), value)).message
        for number in (*range(MOST_SAVED), 0):
            form = (await self.press(admin, panel, "saved_form")).message
            panel = (await admin.submit(form, f"{number}".ljust(32, "_"))).message
            await asyncio.sleep(2 * PAUSE)
        panel = (await self.press(admin, panel, "saved_replace")).message
        menu = find(panel, "saved_pick")
        panel = (await admin.press(panel, menu, menu["options"][-1]["value"])).message
        self.pressed |= {"saved_named", "saved_pick"}
        for wanted in ("saved_default", "saved_ask", "saved_delete"):
            panel = (await self.press(admin, panel, wanted)).message

    async def _settings(self, party: Party) -> None:
        """The table is ended first, since some of the settings would close it by themselves."""
        await party.people[1].command("table show")
        await party.people[1].command("table end")
        await self.explore(self.admin, await self._menu(party, self.admin), only={"end"})
        await party.host.command("aapje")
        for number in range(60, 65):  # With these, the list of players has a second page.
            await Person(self.discord, self.server, number, locale=self.locale).command("table join")
        self._seen.clear()
        for person, command in ((self.admin, "settings"), (self.admin, "100man"), (party.host, "me")):
            await self.follow(person, await person.command(command), skip=())

    async def _forget_a_player(self, party: Party) -> None:
        panel = (await self.admin.command("settings")).message
        roster = (await self.press(self.admin, panel, "roster")).message
        menu = next(each for each in controls(roster) if ":roster_set:forget:" in each["custom_id"])
        question = (await self.admin.press(roster, menu, menu["options"][-1]["value"])).message
        await self.press(self.admin, question, "roster_forget")

    async def _menu(self, party: Party, person: Person) -> Json:
        self._seen.clear()
        return (await self.press(person, await party.table(), "more")).message

    async def press(self, person: Person, message: Json, wanted: str) -> Answer:
        self.pressed.add(wanted)
        return await person.press(message, find(message, wanted))

    async def explore(
        self, person: Person, message: Json, skip: Collection[str] = DISRUPTIVE, only: Collection[str] = ()
    ) -> None:
        """Press what has not been pressed in this message, and in the answers."""
        for control in controls(message):
            if verb(control) not in only if only else verb(control) in skip:
                continue
            for values in self._choices(control):
                what = re.sub(
                    r"[0-9a-f]{12}|\d+", "", f"{person.number == ADMIN} {control['custom_id']} {values}"
                )
                if what not in self._seen:
                    self._seen.add(what)
                    await asyncio.sleep(PAUSE)
                    self.pressed.add(verb(control))
                    await self.follow(person, await person.press(message, control, *values), skip, only)

    async def follow(
        self, person: Person, answer: Answer, skip: Collection[str] = DISRUPTIVE, only: Collection[str] = ()
    ) -> None:
        assert answer.callback, "A press got no answer"
        if answer.shown and answer.callback == MODAL:
            if verb(answer.shown) not in skip:
                self.pressed.add(verb(answer.shown))
                await asyncio.sleep(PAUSE)
                await self.follow(person, await person.submit(answer.shown, "1"), skip, only)
        elif answer.shown and (answer.private or "more" not in verbs(answer.shown)):
            await self.explore(person, answer.shown, {*skip, *MOVES}, only)

    def _choices(self, control: Json) -> list[tuple[str | int, ...]]:
        if control["type"] == USER_SELECT:
            return [(Person(self.discord, self.server).id,)]
        if control["type"] == ROLE_SELECT:
            return [(badge_role(self.server),)]
        return [(option["value"],) for option in control.get("options", ())] or [()]
