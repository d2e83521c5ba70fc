"""What the host can do about one player, and a player about their guests."""

from discord import ButtonStyle, SelectOption

from cogs.controls import Control, button, menu
from cogs.presses import press
from cogs.reply import Reply
from cogs.table.cog import TableCog
from core.refusal import Reason, Refused
from core.table.hosting import PassHost
from core.table.moves import SkipPlayer
from core.table.presence import BeRightBack
from core.table.seating import Remove
from render.text.teller import Teller


class Players(TableCog):
    @press("player")
    async def player(self, reply: Reply, table: str) -> None:
        view, words = self.view(reply, table), reply.words
        if not (seat := view.table.seat(reply.values[0])):
            raise Refused(Reason.NO_SUCH_PLAYER)
        person = view.table.people[seat.player]
        row = []
        if view.table.is_run_by(reply.actor):
            if view.on_turn == person:
                row.append(button(words("buttons.skip_turn"), "skip_player", table, view.table.stamp))
            if person.user and not seat.away:
                row.append(button(words("buttons.be_right_back"), "mark_away", table, person.id))
            if person in view.table.present and person.id != view.table.host:
                row.append(button(words("buttons.make_host"), "make_host", table, person.id))
        last_row = [
            button(words("buttons.remove"), "remove", table, person.id, style=ButtonStyle.danger),
            button(words("buttons.back"), "more", table),
        ]
        await reply.replace(
            words("table.about_player", name=self.teller(reply, view).name(person.id)), [row, last_row]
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


def player_menu(teller: Teller, user: int, in_charge: bool) -> list[Control]:
    people = [person for person in teller.table.seated if in_charge or (person.guest and person.user == user)]
    on_turn = teller.words("buttons.on_turn")
    options = [
        SelectOption(
            label=person.name, value=person.id, description=on_turn if person == teller.view.on_turn else None
        )
        for person in people
    ]
    placeholder = teller.words("buttons.a_player" if in_charge else "buttons.a_guest")
    return [menu(placeholder, options, "player", teller.table.id)] if options else []
