"""The invitation and the television's link, each with its QR code."""

from contextlib import suppress

from activity.frames.buttons import asking_first
from activity.frames.frame import Button, Section, Share
from activity.panels.panel import Context
from activity.port.address import JOIN, TELEVISION, NoAddressError
from core.commands.visitors import require_host_or_admin
from core.refusal import Refused
from render import qr_code
from render.table.told import Line


def may_share(context: Context) -> bool:
    """At a Discord table that is for seated members. Everyone at a party has had the invitation."""
    is_seated = context.reader is not None and bool(context.reader.own)
    return context.viewer.at_party or (is_seated and not context.viewer.is_visitor)


def may_invite(context: Context) -> bool:
    return may_share(context) and context.welcomes_visitors


async def invite(context: Context) -> list[Section]:
    words, session = context.words, context.viewer.session
    invitation = await context.services.invitations.to(session.guild, session.channel)
    section = Section(
        lines=[Line(words("visitors.invite.about"))], share=share(context, JOIN + invitation.secret)
    )
    with suppress(Refused):
        require_host_or_admin(context.viewer.actor, context.personal)
        label, question = words("visitors.invite.replace"), words("visitors.invite.replace_sure")
        section.buttons = [asking_first("new_invitation", label, {"do": "new_invitation"}, question)]
    return [section]


async def television(context: Context) -> list[Section]:
    words, session = context.words, context.viewer.session
    secret = TELEVISION + (await context.services.invitations.to(session.guild, session.channel)).television
    here = Button("open_here", words("visitors.television.open"), tone="primary", link=f"#{secret}")
    return [
        Section("", [here], lines=[Line(words("visitors.television.about"))], share=share(context, secret))
    ]


def share(context: Context, secret: str) -> Share:
    try:
        link = context.services.address.link(secret)
    except NoAddressError:
        return Share(context.words("live.no_address"))
    return Share(link, qr_code.for_a_page(link))
