"""An admin's panel in `/settings`: taking a player off the boards, putting them back, or forgetting them.

It lists the stored players, since Discord's own menu of members leaves out whoever has left the server.
"""

from collections.abc import Sequence
from math import ceil

from discord import SelectOption

from cogs.interactions.reply import Reply, UserError
from cogs.interactions.router import press
from cogs.messages.components import MENU_LENGTH, Component, answers, button, form, menu, name_field
from cogs.stats.cog import StatsCog
from core.commands.admin import SetOffBoards
from core.table.actor import Actor
from core.table.names import likeness
from core.table.people import Person
from data.stats.boards import roster
from render.post import Post
from render.text.markup import dotted, fit, paragraphs, plain
from render.text.stats.figures import counted
from render.words import Words

LIST_LIMIT = 300

Entries = Sequence[tuple[Person, int]]
"""Each player, with how much they have played."""


class Roster(StatsCog):
    @press("roster")
    async def show_page(self, reply: Reply, page: str) -> None:
        await _show(reply, await self._entries(reply), int(page))

    @press("roster_find")
    async def ask_name(self, reply: Reply) -> None:
        reply.actor.require_admin()
        name = name_field(reply.words("stats.roster.name"))
        await reply.form(form(reply.words("stats.roster.title"), [name], "roster_found"))

    @press("roster_found")
    async def find(self, reply: Reply) -> None:
        entries, typed = await self._entries(reply), reply.fields["name"]
        found = [entry for entry in entries if likeness(typed) in likeness(entry[0].name)]
        found.sort(key=lambda entry: len(entry[0].name))
        key = "stats.roster.found" if found else "stats.roster.not_found"
        await _show(reply, entries, 1, reply.words(key, count=len(found), name=plain(typed)), found)

    @press("roster_set")
    async def change(self, reply: Reply, wanted: str, page: str) -> None:
        person, user = await self._stored(reply, reply.values[0])
        if wanted == "forget":
            confirm = button(reply.words("stats.roster.confirm"), "roster_forget", person.id)
            back = button(reply.words("settings.panel.back"), "roster", page)
            return await reply.replace(
                reply.words("stats.roster.warning", name=plain(person.name)), answers(confirm, back)
            )
        command = SetOffBoards(user, person.id, off=wanted == "off")
        await self.submit_to_server(reply, command)
        notice = reply.words(f"stats.roster.is_{wanted}", name=plain(person.name))
        return await _show(reply, await self._entries(reply), int(page), notice)

    @press("roster_forget")
    async def forget(self, reply: Reply, player: str) -> None:
        person, user = await self._stored(reply, player)
        await self.forget_member(reply, Actor(user, person.name))
        await _show(reply, await self._entries(reply), 1, reply.words("stats.roster.forgotten"))

    async def _stored(self, reply: Reply, player: str) -> tuple[Person, int]:
        person = next((each for each, _ in await self._entries(reply) if each.id == player), None)
        if person is None or person.user is None:
            raise UserError(reply.words("refusals.no_such_member"))
        return person, person.user

    async def _entries(self, reply: Reply) -> Entries:
        reply.actor.require_admin()
        async with self.database.snapshot() as connection:
            return await roster(connection, reply.guild)


async def _show(reply: Reply, entries: Entries, page: int, notice: str = "", found: Entries = ()) -> None:
    words, pages = reply.words, max(1, ceil(len(entries) / MENU_LENGTH))
    page = min(max(1, page), pages)
    offered = (found or entries[(page - 1) * MENU_LENGTH :])[:MENU_LENGTH]
    names = fit((plain(person.name) for person, _ in entries if person.off_boards), LIST_LIMIT, ", ")
    parts = (
        words("stats.roster.explained" if entries else "stats.roster.empty"),
        names and words("stats.roster.off", names=names),
        words("stats.board.page", page=page, pages=pages) if pages > 1 and not found else "",
        notice,
    )
    paging = [
        button("◀", "roster", page - 1, enabled=page > 1),
        button("▶", "roster", page + 1, enabled=page < pages),
        button(words("stats.roster.find"), "roster_find"),
    ]
    rows = [
        _menu([entry for entry in offered if not entry[0].off_boards], "off", page, words),
        _menu([entry for entry in offered if entry[0].off_boards], "on", page, words),
        _menu([entry for entry in offered if not entry[0].guest], "forget", page, words),
        [*(paging if pages > 1 else ()), button(words("settings.panel.back"), "panel", "server", "general")],
    ]
    await reply.replace(Post(title=words("stats.roster.title"), body=paragraphs(*parts)), rows)


def _menu(entries: Entries, wanted: str, page: int, words: Words) -> list[Component]:
    options = [
        SelectOption(
            label=person.name,
            value=person.id,
            description=dotted(
                words("table.lobby.guest") if person.guest else "",
                counted("stats.roster.played", played, words),
            ),
        )
        for person, played in entries
    ]
    return [menu(words(f"stats.roster.set_{wanted}"), options, "roster_set", wanted, page)] if options else []
