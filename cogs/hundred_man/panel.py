"""`/100man`: the reigns for everyone, and the title and its role for admins."""

from dataclasses import replace

import discord
from discord import ButtonStyle, ComponentType

from cogs.hundred_man.role import has_hidden_channels, objection_to_naming, objection_to_wearing
from cogs.interactions.reply import Reply, UserError
from cogs.interactions.router import press
from cogs.interactions.slash import slash
from cogs.members.names import readable
from cogs.messages.components import answers, button, picker
from cogs.stats.cog import StatsCog
from core.commands.admin import HandTitle, NameTitleRole
from core.stats.reports import Reign
from core.table.actor import Account
from data.history.reigns import earlier_reigns, present_reign
from render.hundred_man.reigns import EARLIER_SHOWN, draw_reigns
from render.hundred_man.text import admin_post, reigns_post, role_mention, since
from render.painter.client import draw
from render.post import Post
from render.text.markup import plain
from render.text.stats.figures import masked
from render.words import Words

PAGE = 6
"""The earlier reigns on a page: as many as fit a card's section with the longest names."""


class HundredMan(StatsCog):
    @slash("hundred_man.command")
    async def hundred_man(self, reply: Reply) -> None:
        await self.show(reply)

    @press("title")
    async def show(self, reply: Reply, before: str = "") -> None:
        words = reply.words
        post, last_shown = await self._page(reply, int(before) if before else None)
        pages = [button(words("hundred_man.latest"), "title")] if before else []
        if last_shown:
            pages.append(button(words("hundred_man.older"), "title", last_shown))
        more = [button(words("hundred_man.share"), "title_share")]
        if reply.actor.admin:
            more.append(button(words("hundred_man.admin.open"), "title_admin"))
        await reply.replace(post, [pages, more])

    @press("title_share")
    async def share(self, reply: Reply) -> None:
        post, _ = await self._page(reply, None)
        await reply.public(post)

    async def _page(self, reply: Reply, before: int | None) -> tuple[Post, int | None]:
        """A page of reigns, and the number of its last reign if there are older ones. The first page is a picture."""
        words, present = reply.words, await self._present(reply)
        size = EARLIER_SHOWN if present and before is None else PAGE
        found = await earlier_reigns(self.database, reply.guild, size + 1, before)
        earlier = [_masked(reign, words) for reign in found[:size]]
        last_shown = earlier[-1].number if found[size:] else None
        if present is None or before is not None:
            return reigns_post(present, earlier, words), last_shown
        context = await self.context(reply)
        portraits = await self.portraits(reply, [reign.holder for reign in (present, *earlier)])
        picture = await draw(
            draw_reigns, present, earlier, portraits, context.words, context.zone, context.now
        )
        return Post(since(present, context.words), picture=picture), last_shown

    async def _present(self, reply: Reply) -> Reign | None:
        reign = await present_reign(self.database, reply.guild)
        return reign and _masked(reign, reply.words)

    @press("title_hand")
    async def hand_over(self, reply: Reply) -> None:
        reply.actor.require_admin()
        await self._change(reply, HandTitle(_chosen_member(reply)))

    @press("title_clear")
    async def clear(self, reply: Reply) -> None:
        reply.actor.require_admin()
        if not reply.is_answer and (present := await self._present(reply)):
            words = reply.words
            yes = button(words("hundred_man.admin.clear"), "title_clear")
            question = words("hundred_man.admin.clear_sure", name=plain(present.holder.name))
            back = button(words("hundred_man.admin.back"), "title_admin")
            await reply.replace(question, answers(yes, back))
        else:
            await self._change(reply, HandTitle(None))

    @press("title_role")
    async def name_role(self, reply: Reply) -> None:
        reply.actor.require_admin()
        admin, role = reply.interaction.user, int(reply.values[0])
        assert isinstance(admin, discord.Member)
        if objection := objection_to_naming(admin, role):
            await self.show_admin(reply, notice=reply.words(objection, role=role_mention(role)))
        else:
            await self._change(reply, NameTitleRole(role))

    @press("title_no_role")
    async def drop_role(self, reply: Reply) -> None:
        await self._change(reply, NameTitleRole(None))

    async def _change(self, reply: Reply, command: HandTitle | NameTitleRole) -> None:
        await self.submit_to_server(reply, command)
        await self.show_admin(reply, notice=reply.words("hundred_man.admin.done"))

    @press("title_admin")
    async def show_admin(self, reply: Reply, *, notice: str = "") -> None:
        reply.actor.require_admin()
        words, guild = reply.words, reply.interaction.guild
        present = await self._present(reply)
        role = (await self.dealer.server(reply.guild)).title_role
        trouble = ""
        if guild and role and (objection := objection_to_wearing(guild, role)):
            trouble = words(objection, role=role_mention(role))
        elif guild and role and has_hidden_channels(guild):
            trouble = words("hundred_man.role.unchecked", role=role_mention(role))
        buttons = [button(words("hundred_man.admin.back"), "title")]
        if present:
            buttons.append(button(words("hundred_man.admin.clear"), "title_clear", style=ButtonStyle.danger))
        if role:
            buttons.append(button(words("hundred_man.admin.no_role"), "title_no_role"))
        members = picker(ComponentType.user_select, words("hundred_man.admin.hand"), "title_hand")
        roles = picker(ComponentType.role_select, words("hundred_man.admin.role"), "title_role")
        await reply.replace(admin_post(present, role, trouble, words, notice), [[members], [roles], buttons])


def _masked(reign: Reign, words: Words) -> Reign:
    return replace(reign, holder=masked(reign.holder, words))


def _chosen_member(reply: Reply) -> Account:
    """Without the members intent, the press is all that the bot knows of the member."""
    chosen, resolved = reply.values[0], reply.data["resolved"]
    user, member = resolved["users"][chosen], resolved.get("members", {}).get(chosen)
    if member is None or user.get("bot"):
        raise UserError(reply.words("hundred_man.admin.not_a_player"))
    return Account(
        int(chosen), readable(member.get("nick") or user.get("global_name") or "", user["username"])
    )
