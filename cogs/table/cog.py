"""What a cog at the table does with a press: ask the dealer, and see that it gets its answer."""

from discord.ext import commands

from cogs.bot import DiceBot
from cogs.reply import Reply, Sorry
from core.command import TableCommand
from core.refusal import Reason, Refused
from core.table.moves import Play
from core.table.view import TableView
from render.text.teller import Teller


class TableCog(commands.Cog):
    def __init__(self, bot: DiceBot) -> None:
        self.bot = bot

    def view(self, reply: Reply, table: str | None = None) -> TableView:
        """This channel's table. With the id from a button, only that very table."""
        view = self.bot.dealer.view(reply.channel)
        if view is None or table not in (None, str(view.table.id)):
            raise Refused(Reason.NO_TABLE if table is None else Reason.TABLE_CLOSED)
        return view

    def teller(self, reply: Reply, view: TableView) -> Teller:
        return Teller(view, reply.words, self.bot.dice)

    async def submit(self, reply: Reply, command: TableCommand, table: str | None = None) -> TableView:
        """A press on the table's own message is answered by that message changing: `reply.taken`."""
        reply.stepping_away = not command.shows_presence
        wanted = None if table is None else int(table)
        update = await self.bot.dealer.submit(reply.channel, command, reply.actor, table=wanted, origin=reply)
        if isinstance(command, Play):
            self.bot.door.forgive(reply.user)
        return update.view

    async def do(
        self, reply: Reply, command: TableCommand, table: str | None = None, done: str = "done"
    ) -> None:
        """Submit, and confirm in private unless the table's message has shown it."""
        await self.submit(reply, command, table)
        if not reply.taken:
            await reply.replace(reply.words(f"table.{done}"))

    def check_age(self, reply: Reply, kind: str) -> None:
        """Discord guards the age-restricted command; a button must not be a way round it."""
        is_nsfw = getattr(reply.interaction.channel, "is_nsfw", bool)
        if kind == "aapje" and self.bot.settings.bot.age_restricted and not is_nsfw():
            raise Sorry(reply.words("refusals.age_restricted"))
