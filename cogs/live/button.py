"""The ways to the live table: a personal link, the Activity, an invitation for visitors, and a television."""

from collections.abc import Iterator
from contextlib import contextmanager

from discord import ButtonStyle

from cogs.cog import Cog, CogServices
from cogs.interactions.reply import Reply, UserError
from cogs.interactions.router import press
from cogs.live.platform import LiveTable
from cogs.messages.components import Component, answers, button, link_button
from core.commands.facts import NotStoredError
from core.commands.offers import PersonalView
from core.commands.visitors import ReplaceInvitation
from core.refusal import Reason, Refused
from render import qr_code
from render.post import Post
from render.text.markup import lines
from render.words import Words


def sharing_buttons(personal: PersonalView, words: Words) -> list[Component]:
    view, table = personal.view, personal.table.id
    if not personal.seats:
        return []
    television = button(words("live.page.television"), "television", table, emoji="📺")
    invite = button(words("live.page.invite"), "invite", table, emoji="🎫")
    return [invite, television] if view.welcomes_visitors else [television]


class LiveButton(Cog):
    """Loaded also while the live table is off, to answer buttons that were sent while it was on."""

    def __init__(self, services: CogServices, live: LiveTable | None, activity: bool) -> None:
        super().__init__(services)
        self._live, self._activity = live, activity

    @press("live")
    async def offer(self, reply: Reply, table: str) -> None:
        words, personal = reply.words, reply.press.view(int(table))
        with self._linking(words) as live:
            row = [link_button(words("live.open"), live.link(personal.table, reply.user, words.language))]
        if self._activity:
            row.insert(0, button(words("live.start_activity"), "activity", style=ButtonStyle.primary))
        await reply.replace(words("live.link"), [sharing_buttons(personal, words), row])

    @press("activity")
    async def start_activity(self, reply: Reply) -> None:
        if not (self._live and self._activity):
            raise UserError(reply.words("live.switched_off"))
        if instance := await reply.launch_activity():
            self._live.expect_activity(instance)

    @press("invite")
    async def invite(self, reply: Reply, table: str, notice: str = "") -> None:
        words, personal = reply.words, _require_seat(reply, table)
        if not personal.view.welcomes_visitors:
            raise UserError(words("visitors.invite.not_welcome"))
        with self._linking(words) as live:
            link = await live.invitation(reply.guild, reply.channel)
        replace = [button(words("visitors.invite.replace"), "new_invitation", table)]
        await reply.replace(_shared(link, "invite", words, notice), [replace] if personal.runs_table else [])

    @press("new_invitation")
    async def replace_invitation(self, reply: Reply, table: str) -> None:
        words = reply.words
        _require_seat(reply, table).require_host()
        if reply.is_answer:
            await self.submit_to_server(reply, ReplaceInvitation(reply.channel))
            await self.invite(reply, table, words("visitors.invite.replaced"))
        else:
            yes = button(words("visitors.invite.replace"), "new_invitation", table)
            back = button(words("buttons.back"), "invite", table)
            await reply.replace(words("visitors.invite.replace_sure"), answers(yes, back))

    @press("television")
    async def television(self, reply: Reply, table: str) -> None:
        _require_seat(reply, table)
        with self._linking(reply.words) as live:
            link = await live.television(reply.guild, reply.channel)
        await reply.replace(_shared(link, "television", reply.words))

    @contextmanager
    def _linking(self, words: Words) -> Iterator[LiveTable]:
        if self._live is None:
            raise UserError(words("live.switched_off"))
        try:
            yield self._live
        except ConnectionError:
            raise UserError(words("live.no_address")) from None
        except NotStoredError:
            raise Refused(Reason.NOT_STORED) from None


def _require_seat(reply: Reply, table: str) -> PersonalView:
    personal = reply.press.view(int(table))
    personal.own_seat()
    return personal


def _shared(link: str, what: str, words: Words, notice: str = "") -> Post:
    """Between angle brackets, Discord does not fetch the link for a preview."""
    picture = qr_code.for_the_chat(link, words(f"visitors.{what}.alt"))
    return Post(lines(notice, words(f"visitors.{what}.about"), f"<{link}>"), picture=picture)
