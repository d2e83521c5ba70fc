"""Perudo's slash commands, and the steps that the chat needs for a jump or for an Exact on a shared phone."""

import discord
from discord import SelectOption, app_commands

from cogs.game import GameControls
from cogs.interactions.reply import Reply, UserError
from cogs.interactions.router import press
from cogs.interactions.slash import slash
from cogs.messages.components import MENU_LENGTH, as_answer, button, in_rows, menu
from cogs.perudo.review import Review
from cogs.perudo.rows import arrange, bid_rows
from cogs.table.cog import TableCog
from cogs.table.contents.buttons import components
from core.commands.at_table.moves import Play
from core.perudo.analysis.suggestions import faces_in_order
from core.perudo.bid import Bid, Dudo, Exact
from core.perudo.view import PerudoView
from core.refusal import Reason
from render.perudo import in_play
from render.perudo.bids.illegal_bid import lowest_bids
from render.perudo.bids.reading import read_bid
from render.perudo.bids.wording import face_key, shown, spoken
from render.table.reader import Reader
from render.text.markup import lines, markdown, markdown_lines, plain
from render.words import Words, language_of


class Perudo(TableCog):
    @slash("commands.perudo")
    async def perudo(self, reply: Reply) -> None:
        await self.open_table(reply, "perudo")

    @slash("commands.dudo")
    async def dudo_command(self, reply: Reply) -> None:
        self._require_perudo(reply)
        await self.do(reply, Play(Dudo()))

    @slash("commands.exact")
    async def exact_command(self, reply: Reply) -> None:
        """The command names no bid, so the standing one is shown first."""
        game = self._require_perudo(reply)
        if not await self._ask_who_calls(reply, self.reader(reply), game):
            await self.do(reply, Play(Exact(), self.view(reply).table.stamp))  # The rules will say why not.

    @press("exact")
    async def exact(self, reply: Reply, table: str, stamp: str, player: str | None = None) -> None:
        reader, game = self.reader(reply, table), self._require_perudo(reply, table)
        is_unclear = player is None and reader.shares_phone and int(stamp) == reader.table.stamp
        if not (is_unclear and await self._ask_who_calls(reply, reader, game)):
            await self.do(reply, Play(Exact(), int(stamp), player), table)

    @press("count")
    async def change_count(self, reply: Reply, table: str, stamp: str, count: str) -> None:
        self._require_turn(reply, table, stamp)
        await self.show_cup(reply, self.view(reply, table), count=int(count))

    @press("jump")
    async def pick_face(self, reply: Reply, table: str, stamp: str) -> None:
        game = self._require_turn(reply, table, stamp)
        faces = [
            button(
                reply.words(f"perudo.faces.{face_key(face, game.jokers_wild)}"),
                *("jump_to", table, stamp, face),
                emoji=self.dice.face(face, game.jokers_wild),
                enabled=bool(game.counts_for(face)),
            )
            for face in faces_in_order(game)
        ]
        await reply.replace(reply.words("perudo.pick_face"), in_rows(faces, 3))

    @press("jump_to")
    async def pick_count(self, reply: Reply, table: str, stamp: str, face: str) -> None:
        game, words = self._require_turn(reply, table, stamp), reply.words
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
        await self.do(reply, Play(Bid(int(reply.values[0]), int(face)), int(stamp)), table)

    @slash("commands.bid")
    async def bid_command(self, reply: Reply, bid: app_commands.Range[str, 1, 100]) -> None:
        self._require_perudo(reply)
        if read := read_bid(bid):
            return await self.do(reply, Play(read))
        game, reader = self._require_turn(reply), self.reader(reply)
        unread = reply.words("refusals.unreadable_bid", typed=plain(bid))
        rows = bid_rows(reader, in_play.bids(reader, game, None))
        return await reply.private(lines(unread, markdown_lines(lowest_bids(reader), self.dice)), rows)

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
        if meant := read_bid(typed):
            # Only what was typed: a phone sends the first suggestion, and that must never be another bid.
            fitting = [bid for bid in labels if bid == meant]
        else:
            with_a_face = read_bid(f"{typed} 2")  # A count alone becomes readable with any face after it.
            fragment = " ".join(typed.casefold().split())
            fitting = [bid for bid in labels if with_a_face and bid.count == with_a_face.count]
            fitting = fitting or [bid for bid, label in labels.items() if fragment in label.casefold()]
        return [
            app_commands.Choice(name=labels[bid], value=f"{bid.count} {bid.face}")
            for bid in fitting[:MENU_LENGTH]
        ]

    def _require_perudo(self, reply: Reply, table: str | None = None) -> PerudoView:
        personal = self.view(reply, table)
        if personal.table.kind != "perudo" or not isinstance(game := personal.require_game(), PerudoView):
            raise UserError(reply.words("refusals.not_perudo"))
        return game

    def _require_turn(self, reply: Reply, table: str | None = None, stamp: str | None = None) -> PerudoView:
        """The game, if the presser may bid now. The dealer then refuses an empty bid only for being illegal."""
        game = self._require_perudo(reply, table)
        refused = self.view(reply, table).refusal(Play(Bid(0, 0), None if stamp is None else int(stamp)))
        if refused and refused.reason is not Reason.ILLEGAL_BID:
            raise refused
        return game

    async def _ask_who_calls(self, reply: Reply, reader: Reader, game: PerudoView) -> bool:
        """False if neither the presser nor a guest of theirs may call Exact."""
        calls = [call for player in reader.own if (call := in_play.exact(reader, player)).usable]
        if calls and game.bid:
            bid, bidder = shown(game.bid, game.jokers_wild), reader.name(game.bidder)
            question = markdown(reply.words.text("perudo.exact_sure", bid=bid, name=bidder), self.dice)
            await reply.replace(
                question, in_rows(list(map(as_answer, components(calls, reader.table.id))), 3)
            )
        return bool(calls)


PERUDO = GameControls(
    cogs=(Perudo, Review),
    arrange=arrange,
    afterwards=lambda words, game: [button(words("buttons.review"), "review", game)],
)
