"""What a cog at the table does with a press: ask the dealer, and see that it gets its answer."""

from typing import Any

from cogs.cog import Cog
from cogs.interactions.reply import Reply, UserError
from cogs.members.permissions import explain, is_adults_only, lacking_to_play, why_shut_out
from cogs.messages.components import button
from cogs.table.contents.buttons import answer_rows, components
from core.commands.at_table.hosting import Mute
from core.commands.at_table.lobby import OpenTable
from core.commands.at_table.moves import Play
from core.commands.at_table.presence import BeRightBack, ShowUp
from core.commands.at_table.seating import AddGuest, SitDown, StandUp
from core.commands.at_table.votes import End, Vote
from core.commands.command import PlayerCommand
from core.commands.offers import PersonalView
from core.refusal import Reason, Refused
from core.table.table import Phase
from core.table.view import TableView
from render.table import controls
from render.table.questions import question_for
from render.table.reader import Reader
from render.text.markup import lines, markdown

CONFIRMATIONS: dict[type[PlayerCommand], str] = {
    ShowUp: "welcome_back",
    StandUp: "left",
    AddGuest: "guest.added",
    Vote: "vote_withdrawn",
}


class TableCog(Cog):
    def view(self, reply: Reply, table: str | None = None) -> PersonalView:
        """This channel's table as the presser may see it. With the id from a button, only that very table."""
        return reply.press.view(None if table is None else int(table))

    def reader(self, reply: Reply, table: str | None = None) -> Reader:
        personal = self.view(reply, table)
        return Reader(personal.view, reply.words, personal)

    async def do(self, reply: Reply, command: PlayerCommand, table: str | None = None) -> None:
        """A press on the table's own message is answered by that message changing. Any other is confirmed."""
        if await self._ask_first(reply, command, table):
            return
        view = (await reply.press.submit(command, None if table is None else int(table), origin=reply)).view
        words, closed = reply.words, view.table.phase is Phase.CLOSED
        reader = Reader(view, words, PersonalView(view, reply.actor, self.dealer.clock.now()))
        match command:
            case SitDown():
                await self._welcome(reply, reader)
            case BeRightBack(None):
                await reply.replace(words("table.gone"), [components([controls.here(reader)], view.table.id)])
            case End() | Vote(True) if not closed:
                await reply.replace(
                    words("table.voted"), [components(controls.withdraw_vote(reader), view.table.id)]
                )
            case _ if reply.taken:
                pass
            case Play(action):
                await self._after_move(reply, view, action.verb)
            case End() | Vote(True):
                await reply.replace(words("table.ended"))
            case Mute(muted):
                await reply.replace(words(f"table.mute.{'on' if muted else 'off'}"))
            case _:
                await reply.replace(words(f"table.{CONFIRMATIONS.get(type(command), 'done')}"))

    async def show_cup(self, reply: Reply, personal: PersonalView, **choices: Any) -> None:
        view = personal.view
        if not view.kind.secret_dice:
            raise UserError(reply.words("refusals.not_perudo"))
        personal.require_game()
        if not view.playing_for(reply.user):
            raise Refused(Reason.NOT_IN_GAME if personal.seats else Reason.NOT_SEATED)
        if (holder := choices.get("holder")) and not personal.cups.get(holder):
            raise Refused(Reason.NOT_IN_GAME if holder in personal.cups else Reason.NOT_SEATED)
        if holder:
            reply.actor.tap.require_aim()  # A slipped finger must not lift another's cup.
        if view.revealing:
            raise UserError(reply.words("screen.cup.after_the_reveal"))
        if reply.pressed_in_private and not reply.pressed_cup:
            await reply.discard_pressed()
        self.display.show_cup(reply, view, **choices)

    async def open_table(self, reply: Reply, kind: str) -> None:
        """Where a table stands already, it is brought back in sight."""
        if obstacle := await why_shut_out(reply.interaction, reply.words):
            raise UserError(obstacle)
        reply.wants_table = True
        command = OpenTable(
            reply.channel, kind, reply.words.language, is_adults_only(reply.interaction.channel)
        )
        try:
            await self.dealer.submit_to_server(
                reply.guild, command, reply.actor, channel=reply.channel, origin=reply
            )
        except Refused as refused:
            view = self.dealer.view(reply.channel)
            if refused.reason is not Reason.CHANNEL_TAKEN or view is None:
                raise
            self.display.bring_down(view, reply)
            raise UserError(reply.words("table.taken", game=reply.words(f"{view.table.kind}.name"))) from None
        if missing := lacking_to_play(reply.interaction.channel):
            await reply.private(explain(missing, reply.words))

    async def _ask_first(self, reply: Reply, command: PlayerCommand, table: str | None) -> bool:
        """True if the press would do what cannot be undone, and has been answered with a question instead."""
        if not reply.control or reply.is_answer:
            return False
        if not (view := self.dealer.view(reply.channel)) or table not in (None, str(view.table.id)):
            return False
        personal = PersonalView(view, reply.actor, self.dealer.clock.now())
        if question := question_for(command, personal, reply.words):
            await reply.replace(markdown(question.text), answer_rows(question, view.table.id, reply.words))
        return question is not None

    async def _welcome(self, reply: Reply, reader: Reader) -> None:
        view, words = reader.view, reader.words
        waits = view.table.phase is Phase.PLAYING and not view.playing_for(reply.user)
        welcome = words("table.seat_kept" if waits else "table.seated")
        if view.drinking and not view.table.people[reader.own[0]].points:
            points = button(words("buttons.points"), "points")
            await reply.private(lines(welcome, words("table.offer_points")), [[points]])
        elif waits or not reply.taken:
            await reply.private(welcome)

    async def _after_move(self, reply: Reply, view: TableView, verb: str) -> None:
        if reply.pressed_in_private:
            await reply.delete_pressed()  # A picker or a question, which has done its work.
            self.display.finish(reply)
            self.display.redraw(view)
        elif reply.pressed is None and (view.revealing or (view.on_turn and view.playing_for(reply.user))):
            self.display.show_cup(reply, view)
        elif reply.pressed is None:
            played = f"{view.table.kind}.played.{verb}"
            await reply.private(reply.words(played if reply.words.has(played) else "table.done"))
