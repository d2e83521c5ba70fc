"""Three ways to bid: a button, the picker for jumps, and `/bid`."""

import discord
from discord import SelectOption, app_commands

from cogs.controls import MENU_LENGTH, button, in_rows, menu
from cogs.perudo.cup import CupCog
from cogs.perudo.rows import bid_rows
from cogs.reply import Reply
from cogs.router import press
from cogs.slash import slash
from core.commands.moves import Play
from core.commands.offers import PersonalView
from core.perudo.bid import Bid
from core.perudo.suggestions import FACES_AS_BID
from core.perudo.view import PerudoView
from core.refusal import Reason
from render.perudo.reading import read_bid
from render.perudo.text import lowest_bids, spoken
from render.text.markup import lines, plain
from render.words import Words, language_of


class Bidding(CupCog):
    @press("bid")
    async def bid(self, reply: Reply, table: str, stamp: str, count: str, face: str) -> None:
        await self.play(reply, Bid(int(count), int(face)), table, stamp)

    @press("count")
    async def change_count(self, reply: Reply, table: str, stamp: str, count: str) -> None:
        personal = self.view(reply, table)
        self._on_turn(reply, personal, stamp)
        await self.show_cup(reply, personal, count=int(count))

    @press("jump")
    async def pick_face(self, reply: Reply, table: str, stamp: str) -> None:
        game = self._on_turn(reply, self.view(reply, table), stamp)
        wild = game.jokers_wild
        faces = [
            button(
                reply.words(f"perudo.faces.{'paco' if wild and face == 1 else face}"),
                *("jump_to", table, stamp, face),
                emoji=self.dice.face(face, wild),
                enabled=bool(game.counts_for(face)),
            )
            for face in FACES_AS_BID
        ]
        await reply.replace(reply.words("perudo.pick_face"), in_rows(faces, 3))

    @press("jump_to")
    async def pick_count(self, reply: Reply, table: str, stamp: str, face: str) -> None:
        game, words = self._on_turn(reply, self.view(reply, table), stamp), reply.words
        bids = [Bid(count, int(face)) for count in game.counts_for(int(face))]
        options = [
            SelectOption(label=spoken(bid, game.jokers_wild, words), value=str(bid.count)) for bid in bids
        ]
        menus = [
            [menu(f"{part[0].label} … {part[-1].label}", part, "jump_by", table, stamp, face, start)]
            for start in range(0, len(options), MENU_LENGTH)
            for part in [options[start : start + MENU_LENGTH]]
        ]
        question = words("perudo.pick_count", face=self.dice.face(int(face), game.jokers_wild))
        await reply.replace(question, [*menus, [button(words("buttons.back"), "jump", table, stamp)]])

    @press("jump_by")
    async def jump(self, reply: Reply, table: str, stamp: str, face: str, _menu: str) -> None:
        await self.bid(reply, table, stamp, reply.values[0], face)

    @slash("commands.bid")
    async def bid_command(
        self, interaction: discord.Interaction, bid: app_commands.Range[str, 1, 100]
    ) -> None:
        reply = Reply.of(interaction)
        if read := read_bid(bid):
            return await self.play(reply, read, None, None)
        personal = self.view(reply)
        game, texts = self._on_turn(reply, personal), self.texts(reply, personal.view)
        unread = reply.words("refusals.unreadable_bid", typed=plain(bid))
        return await reply.private(lines(unread, lowest_bids(texts)), bid_rows(texts, game))

    @bid_command.autocomplete("bid")
    async def suggest(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        view = self.dealer.view(interaction.channel_id or 0)
        if view is None or not isinstance(game := view.game, PerudoView) or game.turn is None:
            return []
        words = Words(language_of(interaction.locale.value))
        legal = sorted(
            (each for each in game.legal(game.turn) if isinstance(each, Bid)), key=lambda bid: bid.count
        )
        labels = {
            bid: spoken(bid, game.jokers_wild, words) for bid in dict.fromkeys((*game.lowest_bids(), *legal))
        }
        start = " ".join(typed.casefold().split())
        meant = read_bid(typed) or read_bid(f"{typed} 2")
        if read_bid(typed):
            # Only what was typed: a phone sends the first suggestion, and that must never be another bid.
            fitting = [bid for bid in labels if bid == meant]
        else:
            fitting = [bid for bid in labels if meant and bid.count == meant.count]
            fitting = fitting or [bid for bid, label in labels.items() if start in label.casefold()]
        return [
            app_commands.Choice(name=labels[bid], value=f"{bid.count} {bid.face}")
            for bid in fitting[:MENU_LENGTH]
        ]

    def _on_turn(self, reply: Reply, personal: PersonalView, stamp: str | None = None) -> PerudoView:
        """The game, if the presser may bid now. Nothing is wrong with a bid of none but the bid itself."""
        game = self.game(reply, personal.view)
        refused = personal.refusal(Play(Bid(0, 0), None if stamp is None else int(stamp)))
        if refused and refused.reason is not Reason.ILLEGAL_BID:
            raise refused
        return game
