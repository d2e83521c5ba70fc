"""`/100man`: the reigns for everyone, and the title and its role for admins."""

from typing import Any

import discord
from discord import ButtonStyle, ComponentType
from discord.ext import commands

from cogs.controls import button, picker
from cogs.hundred_man.role import objection_to_naming, objection_to_wearing
from cogs.reply import Reply, UserError
from cogs.router import press
from cogs.slash import slash
from core.commands.hundred_man import HandTitle, NameTitleRole
from core.dealer.dealer import Dealer
from core.table.people import Account
from data.database import Database
from data.reigns import earlier_reigns, present_reign
from render.hundred_man.text import admin_post, reigns_post, role_mention

PAGE = 6
"""Earlier reigns at a time: as many as fit a card's section with the longest names."""


class HundredMan(commands.Cog):
    def __init__(self, dealer: Dealer, database: Database) -> None:
        self._dealer, self._database = dealer, database

    @slash("hundred_man.command")
    async def hundred_man(self, interaction: discord.Interaction) -> None:
        await self.show(Reply.of(interaction))

    @press("title")
    async def show(self, reply: Reply, before: str = "") -> None:
        words, present = reply.words, await present_reign(self._database, reply.guild)
        earlier = await earlier_reigns(self._database, reply.guild, PAGE + 1, int(before) if before else None)
        pages = [button(words("hundred_man.latest"), "title")] if before else []
        if len(earlier) > PAGE:
            pages.append(button(words("hundred_man.older"), "title", earlier[PAGE - 1].number))
        more = [button(words("hundred_man.share"), "title_share")]
        if reply.actor.admin:
            more.append(button(words("hundred_man.admin.open"), "title_admin"))
        await reply.replace(reigns_post(present, earlier[:PAGE], words), [pages, more])

    @press("title_share")
    async def share(self, reply: Reply) -> None:
        present = await present_reign(self._database, reply.guild)
        earlier = await earlier_reigns(self._database, reply.guild, PAGE)
        await reply.public(reigns_post(present, earlier, reply.words))

    @press("title_admin")
    async def open_admin(self, reply: Reply) -> None:
        await self._show_admin(reply)

    @press("title_hand")
    async def hand_over(self, reply: Reply) -> None:
        reply.actor.require_admin()
        await self._dealer.submit_to_server(reply.guild, HandTitle(_chosen_member(reply)), reply.actor)
        await self._show_admin(reply, reply.words("hundred_man.admin.done"))

    @press("title_clear")
    async def clear(self, reply: Reply) -> None:
        await self._dealer.submit_to_server(reply.guild, HandTitle(None), reply.actor)
        await self._show_admin(reply, reply.words("hundred_man.admin.done"))

    @press("title_role")
    async def name_role(self, reply: Reply) -> None:
        reply.actor.require_admin()
        admin, role = reply.interaction.user, int(reply.values[0])
        assert isinstance(admin, discord.Member)
        if objection := objection_to_naming(admin, role):
            return await self._show_admin(reply, reply.words(objection, role=role_mention(role)))
        await self._dealer.submit_to_server(reply.guild, NameTitleRole(role), reply.actor)
        return await self._show_admin(reply, reply.words("hundred_man.admin.done"))

    @press("title_no_role")
    async def drop_role(self, reply: Reply) -> None:
        await self._dealer.submit_to_server(reply.guild, NameTitleRole(None), reply.actor)
        await self._show_admin(reply, reply.words("hundred_man.admin.done"))

    async def _show_admin(self, reply: Reply, notice: str = "") -> None:
        reply.actor.require_admin()
        words, guild = reply.words, reply.interaction.guild
        present = await present_reign(self._database, reply.guild)
        role = (await self._dealer.server(reply.guild)).title_role
        trouble = ""
        if guild and role and (objection := objection_to_wearing(guild, role)):
            trouble = words(objection, role=role_mention(role))
        buttons = [button(words("hundred_man.admin.back"), "title")]
        if present:
            buttons.append(button(words("hundred_man.admin.clear"), "title_clear", style=ButtonStyle.danger))
        if role:
            buttons.append(button(words("hundred_man.admin.no_role"), "title_no_role"))
        members = picker(ComponentType.user_select, words("hundred_man.admin.hand"), "title_hand")
        roles = picker(ComponentType.role_select, words("hundred_man.admin.role"), "title_role")
        await reply.replace(admin_post(present, role, trouble, words, notice), [[members], [roles], buttons])


def _chosen_member(reply: Reply) -> Account:
    """Without the members intent, the press itself is all that we know of them."""
    data: Any = reply.interaction.data
    chosen, resolved = reply.values[0], data["resolved"]
    user, member = resolved["users"][chosen], resolved.get("members", {}).get(chosen)
    if member is None or user.get("bot"):
        raise UserError(reply.words("hundred_man.admin.not_a_player"))
    return Account(int(chosen), member.get("nick") or user.get("global_name") or user["username"])
