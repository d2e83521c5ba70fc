"""What the host can do about one player, and a player about their guests."""

from discord import ButtonStyle, SelectOption

from cogs.controls import Control, button, menu
from cogs.reply import Reply
from cogs.router import press
from cogs.table.cog import TableCog
from core.commands.hosting import PassHost
from core.commands.moves import SkipPlayer
from core.commands.offers import PersonalView
from core.commands.presence import BeRightBack
from core.commands.seating import Remove
from render.text.table_text import TableText


class Players(TableCog):
    @press("player")
    async def player(self, reply: Reply, table: str) -> None:
        personal, words = self.view(reply, table), reply.words
        view, seat, may = personal.view, personal.seat(reply.values[0]), personal.may
        person, row = view.table.people[seat.player], []
        if view.on_turn == person and may(SkipPlayer(view.table.stamp)):
            row.append(button(words("buttons.skip_turn"), "skip_player", table, view.table.stamp))
        if personal.runs_table and not seat.away and may(BeRightBack(person.id)):
            row.append(button(words("buttons.be_right_back"), "mark_away", table, person.id))
        if person.id != view.table.host and may(PassHost(person.id)):
            row.append(button(words("buttons.make_host"), "make_host", table, person.id))
        last_row = [
            button(words("buttons.remove"), "remove", table, person.id, style=ButtonStyle.danger),
            button(words("buttons.back"), "more", table),
        ]
        await reply.replace(
            words("table.about_player", name=self.texts(reply, view).name(person.id)), [row, last_row]
        )

    @press("skip_player")
    async def skip(self, reply: Reply, table: str, stamp: str) -> None:
        await self.do(reply, SkipPlayer(int(stamp)), table)

    @press("mark_away")
    async def mark_away(self, reply: Reply, table: str, player: str) -> None:
        await self.do(reply, BeRightBack(player), table)

    @press("make_host")
    async def make_host(self, reply: Reply, table: str, player: str) -> None:
        await self.do(reply, PassHost(player), table)

    @press("remove")
    async def remove(self, reply: Reply, table: str, player: str) -> None:
        await self.do(reply, Remove(player), table)


def player_menu(texts: TableText, personal: PersonalView) -> list[Control]:
    """A player's own seat has its buttons elsewhere."""
    view, words, on_turn = personal.view, texts.words, texts.words("buttons.on_turn")
    options = [
        SelectOption(
            label=texts.labels[person.id],
            value=person.id,
            description=on_turn if person == view.on_turn else None,
        )
        for person in view.table.seated
        if (personal.runs_table or person.guest) and personal.may(Remove(person.id))
    ]
    placeholder = words("buttons.a_player" if personal.runs_table else "buttons.a_guest")
    return [menu(placeholder, options, "player", view.table.id)] if options else []
