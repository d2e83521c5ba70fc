"""The buttons that fill a table and start its games."""

from cogs.bot import DiceBot
from cogs.controls import button
from cogs.permissions import explain, lacking_to_play
from cogs.presses import press
from cogs.reply import Reply, Sorry
from cogs.table.cog import TableCog
from cogs.table.in_voice import unseated_in_voice
from cogs.table.rows import QUICK_DICE, drinking
from core.perudo.rules import PRESETS
from core.refusal import Reason, Refused
from core.table.lobby import OpenTable, PickOpener, Start, SwitchGame
from core.table.seating import AddComputer, SeatAll, SitDown
from core.table.settings import ChangeTableSettings
from core.table.table import Phase
from render.text.markup import lines


class Lobby(TableCog):
    @press("join")
    async def join(self, reply: Reply, table: str | None = None) -> None:
        view = await self.submit(reply, SitDown(), table)
        words, person = reply.words, view.table.people[view.table.seats_of(reply.user)[0].player]
        waits = view.table.phase is Phase.PLAYING and not view.playing_for(reply.user)
        welcome = words("table.seat_kept" if waits else "table.seated")
        if drinking(view) and not person.points:
            await reply.private(
                lines(welcome, words("table.offer_points")), [[button(words("buttons.points"), "points")]]
            )
        elif waits or not reply.taken:
            await reply.private(welcome)

    @press("seat_all")
    async def seat_all(self, reply: Reply, table: str) -> None:
        await self.do(reply, SeatAll(unseated_in_voice(self.bot, self.view(reply, table).table)), table)

    @press("computer")
    async def add_computer(self, reply: Reply, table: str) -> None:
        await self.do(reply, AddComputer(reply.values[0]), table)

    @press("preset")
    async def pick_preset(self, reply: Reply, table: str) -> None:
        await self.do(reply, ChangeTableSettings(PRESETS[reply.values[0]]), table)

    @press("quick")
    async def quick_game(self, reply: Reply, table: str) -> None:
        await self.do(reply, ChangeTableSettings({"perudo.dice": QUICK_DICE}), table)

    @press("opener")
    async def pick_opener(self, reply: Reply, table: str) -> None:
        await self.do(reply, PickOpener(None if reply.values == ["-"] else reply.values[0]), table)

    @press("start")
    async def start(self, reply: Reply, table: str, stamp: str) -> None:
        await self.do(reply, Start(int(stamp)), table)

    @press("switch")
    async def switch(self, reply: Reply, table: str, kind: str) -> None:
        self.check_age(reply, kind)
        await self.do(reply, SwitchGame(kind), table)


async def open_table(bot: DiceBot, reply: Reply, kind: str) -> None:
    """Where a table stands already, it is brought back in sight."""
    reply.wants_table = True
    command = OpenTable(reply.channel, kind, reply.words.language)
    try:
        await bot.dealer.submit_to_server(
            reply.guild, command, reply.actor, channel=reply.channel, origin=reply
        )
    except Refused as refused:
        view = bot.dealer.view(reply.channel)
        if refused.reason is not Reason.CHANNEL_TAKEN or view is None:
            raise
        bot.poster.bring_down(view, reply)
        raise Sorry(reply.words("table.taken", game=reply.words(f"{view.table.kind}.name"))) from None
    if missing := lacking_to_play(bot.get_channel(reply.channel)):
        await reply.private(explain(missing, reply.words))
