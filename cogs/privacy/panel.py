"""A player's panel in `/me`: download, hide, or be forgotten."""

from discord import ButtonStyle

from cogs.cog import CogServices
from cogs.interactions.reply import Reply, UserError
from cogs.interactions.router import press
from cogs.messages.components import Rows, answers, button
from cogs.stats.cog import StatsCog
from cogs.stats.downloads import upload
from core.commands.settings import SetPreferences
from data.stats.boards import member
from data.stats.member_export import member_export
from render.post import Post
from render.text.markup import paragraphs


class Privacy(StatsCog):
    def __init__(self, services: CogServices, keep_days: int) -> None:
        super().__init__(services)
        self._keep_days = keep_days

    @press("privacy")
    async def open_panel(self, reply: Reply) -> None:
        await reply.private(*await self._panel(reply))

    @press("privacy_back")
    async def back(self, reply: Reply) -> None:
        await reply.replace(*await self._panel(reply))

    @press("privacy_hide")
    async def hide(self, reply: Reply, hidden: str) -> None:
        await self.submit_to_server(reply, SetPreferences(hidden=hidden == "1"))
        await self.back(reply)

    @press("privacy_download")
    async def download(self, reply: Reply) -> None:
        async with self.database.snapshot() as connection:
            data = await member_export(connection, reply.guild, reply.user)
        if data is None:
            raise UserError(reply.words("privacy.nothing"))
        await reply.private(reply.words("privacy.file"), file=await upload("dobbeltafel-data.json", data))

    @press("privacy_forget")
    async def ask_to_forget(self, reply: Reply) -> None:
        confirm = button(reply.words("privacy.confirm"), "privacy_forget_me")
        back = button(reply.words("privacy.back"), "privacy_back")
        await reply.replace(reply.words("privacy.warning"), answers(confirm, back))

    @press("privacy_forget_me")
    async def forget(self, reply: Reply) -> None:
        await self.forget_member(reply, reply.actor)
        await reply.replace(reply.words("privacy.forgotten"))

    async def _panel(self, reply: Reply) -> tuple[Post, Rows]:
        async with self.database.snapshot() as connection:
            person = await member(connection, reply.guild, reply.actor)
        words, days, hidden = reply.words, self._keep_days, person.hidden
        kept = words("privacy.kept", count=days) if days else words("privacy.kept_briefly")
        seen = "hidden" if hidden else "off_boards" if person.off_boards else "shown"
        body = paragraphs(f"{words('privacy.stored')} {kept}", words(f"privacy.{seen}"))
        rows = [
            [
                button(words("privacy.download"), "privacy_download"),
                button(words("privacy.show" if hidden else "privacy.hide"), "privacy_hide", int(not hidden)),
            ],
            [button(words("privacy.forget"), "privacy_forget", style=ButtonStyle.danger)],
        ]
        return Post(title=words("privacy.title"), body=body), rows
