"""What a cog at the table does with a press: ask the dealer, and see that it gets its answer."""

from discord.ext import commands

from cogs.permissions import explain, lacking_to_play, why_shut_out
from cogs.reply import Reply, UserError
from cogs.screen.display import TableDisplay
from core.commands.command import PlayerCommand
from core.commands.lobby import OpenTable
from core.commands.offers import PersonalView
from core.dealer.dealer import Dealer
from core.games import GAMES
from core.refusal import Reason, Refused
from core.settings.layers import Settings
from core.table.view import TableView
from data.database import Database
from render.text.dice import DiceEmojis
from render.text.table_text import TableText


class TableCog(commands.Cog):
    def __init__(self, dealer: Dealer, database: Database, display: TableDisplay, dice: DiceEmojis) -> None:
        self.dealer, self.database, self.display, self.dice = dealer, database, display, dice

    def view(self, reply: Reply, table: str | None = None) -> PersonalView:
        """This channel's table as the presser may see it. With the id from a button, only that very table."""
        return reply.press.view(None if table is None else int(table))

    def texts(self, reply: Reply, view: TableView) -> TableText:
        return TableText(view, reply.words, self.dice)

    async def submit(self, reply: Reply, command: PlayerCommand, table: str | None = None) -> TableView:
        """A press on the table's own message is answered by that message changing: `reply.taken`."""
        return (await reply.press.submit(command, None if table is None else int(table), origin=reply)).view

    async def do(
        self, reply: Reply, command: PlayerCommand, table: str | None = None, done: str = "done"
    ) -> None:
        """Submit, and confirm in private unless the table's message has shown it."""
        await self.submit(reply, command, table)
        if not reply.taken:
            await reply.replace(reply.words(f"table.{done}"))

    async def open_table(self, reply: Reply, kind: str) -> None:
        """Where a table stands already, it is brought back in sight."""
        if obstacle := await why_shut_out(reply.interaction, reply.words):
            raise UserError(obstacle)
        reply.wants_table = True
        command = OpenTable(reply.channel, kind, reply.words.language)
        try:
            await self.dealer.submit_to_server(
                reply.guild, command, reply.actor, channel=reply.channel, origin=reply
            )
        except Refused as refused:
            view = self.dealer.view(reply.channel)
            if refused.reason is not Reason.CHANNEL_TAKEN or view is None:
                raise
            self.display.bring_down(view, reply)
            raise UserError(reply.words("table.taken", game=reply.words(f"{view.table.kind}.name"))) from None
        if missing := lacking_to_play(reply.interaction.channel):
            await reply.private(explain(missing, reply.words))


def may_be_offered(kind: str, channel: object, settings: Settings) -> bool:
    """Discord guards an age-restricted command, and a button must not be a way round it."""
    restricted = settings.bot.age_restricted and GAMES[kind].drinking_game
    return not restricted or getattr(channel, "is_nsfw", bool)()
