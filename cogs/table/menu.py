"""The ⋯ menu: what is not needed every turn. Rights are the dealer's to check, at each press."""

from discord import ButtonStyle

from cogs.controls import Control, Field, Rows, button, form
from cogs.panels import open_table_panel
from cogs.presses import press
from cogs.records import send_record
from cogs.reply import Reply
from cogs.table.cog import TableCog
from cogs.table.players import player_menu
from cogs.table.rows import computer_menu, join_button, other_game
from core.people import LONGEST_NAME
from core.perudo.view import PerudoView
from core.table.hosting import End, Mute, Pause, Resume
from core.table.presence import BeRightBack, ShowUp
from core.table.seating import AddGuest, StandUp
from core.table.settings import SetPreferences
from core.table.table import Phase
from render.text.markup import lines, small
from render.text.teller import Teller


class Menu(TableCog):
    @press("more")
    async def more(self, reply: Reply, table: str) -> None:
        teller = self.teller(reply, self.view(reply, table))
        words, actor = reply.words, reply.actor
        in_charge = teller.table.is_run_by(actor)
        await reply.replace(
            lines(words("table.menu"), small(words("table.host_is", name=teller.name(teller.table.host)))),
            [
                *_own_rows(teller, actor.user),
                _table_row(teller, in_charge),
                _reading_row(teller, in_charge or bool(teller.table.seats_of(actor.user))),
                player_menu(teller, actor.user, in_charge),
            ],
        )

    @press("brb")
    async def be_right_back(self, reply: Reply, table: str) -> None:
        await self.submit(reply, BeRightBack(), table)
        await reply.replace(
            reply.words("table.gone"), [[button(reply.words("buttons.here"), "here", table, emoji="👋")]]
        )

    @press("here")
    async def here(self, reply: Reply, table: str) -> None:
        await self.do(reply, ShowUp(), table, "welcome_back")

    @press("ping")
    async def ping_me(self, reply: Reply, table: str, wanted: str) -> None:
        await self.bot.dealer.submit_to_server(reply.guild, SetPreferences(ping=wanted == "on"), reply.actor)
        await self.more(reply, table)

    @press("guest")
    async def ask_guest_name(self, reply: Reply, table: str) -> None:
        words = reply.words
        name = Field(
            "name",
            words("table.guest.name"),
            hint=words("table.guest.hint"),
            longest=LONGEST_NAME,
            required=True,
        )
        await reply.form(form(words("table.guest.title"), [name], "guest_named", table))

    @press("guest_named")
    async def add_guest(self, reply: Reply, table: str) -> None:
        await self.do(reply, AddGuest(reply.fields["name"]), table, "guest.added")

    @press("leave")
    async def leave(self, reply: Reply, table: str) -> None:
        """A cup in play is not given up with one tap."""
        view, words = self.view(reply, table), reply.words
        if not (isinstance(view.game, PerudoView) and view.on_turn and view.playing_for(reply.user)):
            return await self.do(reply, StandUp(), table, "left")
        choices = [
            button(
                words("buttons.hand_over"), "leave_now", table, "cup", style=ButtonStyle.primary, emoji="🤖"
            ),
            button(words("buttons.leave"), "leave_now", table, "void", style=ButtonStyle.danger),
        ]
        return await reply.replace(
            words("table.leave_how"), [choices, [button(words("buttons.back"), "more", table)]]
        )

    @press("leave_now")
    async def leave_now(self, reply: Reply, table: str, how: str) -> None:
        await self.do(reply, StandUp(hand_over=how == "cup"), table, "left")

    @press("pause")
    async def pause(self, reply: Reply, table: str) -> None:
        await self.do(reply, Pause(), table)

    @press("resume")
    async def resume(self, reply: Reply, table: str) -> None:
        await self.do(reply, Resume(), table)

    @press("mute")
    async def mute(self, reply: Reply, table: str, state: str) -> None:
        await self.do(reply, Mute(state == "on"), table, f"mute.{state}")

    @press("ask_end")
    async def ask_end(self, reply: Reply, table: str) -> None:
        words = reply.words
        sure = button(words("buttons.end"), "end", table, style=ButtonStyle.danger)
        await reply.replace(words("table.end_sure"), [[sure, button(words("buttons.back"), "more", table)]])

    @press("end")
    async def end(self, reply: Reply, table: str | None = None) -> None:
        view = await self.submit(reply, End(), table)
        if not reply.taken:
            await reply.replace(
                reply.words("table.ended" if view.table.phase is Phase.CLOSED else "table.voted")
            )

    @press("table_settings")
    async def settings(self, reply: Reply, table: str) -> None:
        self.view(reply, table)
        await open_table_panel(self.bot, reply)

    @press("record")
    async def record(self, reply: Reply) -> None:
        await send_record(self.bot, reply)

    @press("computers")
    async def computers(self, reply: Reply, table: str) -> None:
        teller = self.teller(reply, self.view(reply, table))
        await reply.replace(reply.words("table.computer_next_game"), [computer_menu(teller)])


def _own_rows(teller: Teller, user: int) -> Rows:
    table, words = teller.table, teller.words
    if not (seats := table.seats_of(user)):
        return [[join_button(teller, ButtonStyle.primary)]]
    pinged = table.people[seats[0].player].ping
    return [
        [
            button(words("buttons.be_right_back"), "brb", table.id, emoji="🚪"),
            button(words("buttons.add_guest"), "guest", table.id, emoji="🛋️"),
            button(words("buttons.leave"), "leave", table.id),
        ],
        [
            button(
                words(f"buttons.{'no_ping' if pinged else 'ping'}"),
                "ping",
                table.id,
                "off" if pinged else "on",
                emoji="🔔",
            )
        ],
    ]


def _table_row(teller: Teller, in_charge: bool) -> list[Control]:
    table, words = teller.table, teller.words
    row = [button(words("buttons.settings"), "table_settings", table.id, emoji="⚙️")]
    if in_charge and table.switch_to:
        row.append(
            button(words("buttons.stay", game=words(f"{table.kind}.name")), "switch", table.id, table.kind)
        )
    elif in_charge:
        row.append(button(words("buttons.other_game"), "switch", table.id, other_game(table), emoji="🔁"))
    if in_charge and table.phase is Phase.PLAYING and not table.clock.paused:
        row.append(button(words("buttons.pause"), "pause", table.id, emoji="⏸️"))
    if in_charge and table.phase is not Phase.LOBBY and computer_menu(teller):
        row.append(button(words("buttons.computer"), "computers", table.id, emoji="🤖"))
    if in_charge and table.voice and teller.view.settings.table.sound != "off":
        state, emoji = ("off", "🔊") if table.muted else ("on", "🔇")
        row.append(button(words(f"buttons.mute.{state}"), "mute", table.id, state, emoji=emoji))
    return row


def _reading_row(teller: Teller, may_end: bool) -> list[Control]:
    table, words = teller.table, teller.words
    row = [button(words("buttons.help"), "help", table.kind, emoji="❓")]
    if table.game_id:
        row.append(button(words("buttons.record"), "record"))
    return [*row, button(words("buttons.end"), "ask_end", table.id)] if may_end else row
