"""What Perudo's cogs share: looking under a cup, and making a move from wherever its button was."""

from discord import ButtonStyle

from cogs.controls import Rows, button, in_rows
from cogs.perudo.rows import bid_rows, call_row
from cogs.reply import Reply, UserError
from cogs.table.cog import TableCog
from core.commands.moves import Play
from core.commands.offers import PersonalView
from core.moves import Action, PlayerId
from core.perudo.view import PerudoView
from core.refusal import Reason, Refused
from core.table.view import Peek, TableView
from render.perudo.screen import peek


class CupCog(TableCog):
    def game(self, reply: Reply, view: TableView) -> PerudoView:
        if view.table.kind != "perudo":
            raise UserError(reply.words("refusals.not_perudo"))
        if not isinstance(view.game, PerudoView):
            raise Refused(Reason.NOT_STARTED)
        if view.game.over:
            raise Refused(Reason.GAME_OVER)
        return view.game

    async def play(
        self,
        reply: Reply,
        action: Action,
        table: str | None,
        stamp: str | None,
        player: PlayerId | None = None,
    ) -> None:
        self.game(reply, self.view(reply, table).view)
        view = await self.submit(reply, Play(action, None if stamp is None else int(stamp), player), table)
        if reply.taken:
            return
        # A private message stays true to the table. On a shared phone, the dice in it are covered.
        alone = len(view.table.seats_of(reply.user)) == 1
        if (
            reply.pressed_in_private
            and alone
            and not action.reveals
            and self.dealer.view(reply.channel) is view
        ):
            await self.show_cup(reply, self.view(reply))
        else:
            await reply.replace(reply.words(f"perudo.played.{action.verb}"), self.peek_row(reply, view))

    async def show_cup(self, reply: Reply, personal: PersonalView, player: PlayerId | None = None) -> None:
        """Someone who presses for guests is first asked who is holding the phone."""
        view, game = personal.view, self.game(reply, personal.view)
        words, table, own = reply.words, view.table, view.playing_for(reply.user)
        if not own:
            raise Refused(Reason.NOT_IN_GAME if table.seats_of(reply.user) else Reason.NOT_SEATED)
        shared = len(table.seats_of(reply.user)) > 1
        if shared and player is None:
            holders = [
                button(words("buttons.i_am", name=person.name), "dice", table.id, person.id) for person in own
            ]
            return await reply.replace(words("perudo.pass_the_phone"), in_rows(holders, 3))

        player = player or own[0].id
        if not personal.cups.get(player):
            raise Refused(Reason.NOT_IN_GAME if player in personal.cups else Reason.NOT_SEATED)
        seen, texts = Peek(view, player, personal.cups[player]), self.texts(reply, view)
        first = (
            [[button(words("buttons.cover"), "cover", table.id)]] if shared else self.peek_row(reply, view)
        )
        moves = [*bid_rows(texts, game), call_row(texts, game)] if game.turn == seen.player else []
        return await reply.replace(peek(texts, seen, game, personal.now), [*first, *moves])

    def peek_row(self, reply: Reply, view: TableView) -> Rows:
        if not (view.on_turn and view.playing_for(reply.user)):
            return []
        return [
            [
                button(
                    reply.words("buttons.my_dice"),
                    "dice",
                    view.table.id,
                    style=ButtonStyle.primary,
                    emoji="🎲",
                )
            ]
        ]
