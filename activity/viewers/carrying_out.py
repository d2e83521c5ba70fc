"""What a page's order does. Most are commands at the table; the others are for visitors, and for a party's admin."""

import msgspec

from activity.frames.frame import Order
from activity.frames.orders import MalformedError, command_for
from activity.panels.panel import Context
from core.commands.admin import HandTitle
from core.commands.at_table.lobby import OpenTable
from core.commands.command import ServerCommand
from core.commands.presets import DeletePreset, PickServerPreset, SavePreset
from core.commands.privacy import Forget
from core.commands.settings import LIMIT, ChangeServerSettings, SetPreferences
from core.commands.visitors import ReplaceInvitation
from core.dealer.presses import Press
from core.games import GAMES
from core.refusal import Reason, Refused
from core.settings.presets import every_rule
from core.table.actor import Account
from data.deletions.erasing import remove_traces
from data.front_ends.visitors import Visitor, visitors_of
from render.text.settings.saved_rules import built_in_names
from render.words import Words, language_of

FOR_AN_ADMIN: dict[str, type[ServerCommand]] = {
    "party_settings": ChangeServerSettings,
    "party_preset": PickServerPreset,
    "delete_rules": DeletePreset,
}


async def carry_out(context: Context, press: Press, order: Order, table: int | None) -> None:
    """`table` is the one that the page was last sent, so that a late order does nothing at the next."""
    services, session = context.services, context.viewer.session
    match order:
        case {"do": "answer_claim", "claim": str(claim), "granted": bool(granted)}:
            await services.claims.answer(session.channel, claim, granted, press.actor)
        case {"do": "ask_admin"}:
            visitor = await _visitor(context)
            if visitor.claimed:
                services.claims.make(session.guild, session.channel, visitor, visitor.browser)
        case {"do": "forget"}:
            if (await _visitor(context)).claimed:
                raise Refused(Reason.CLAIMED_NAME)
            await services.tasks.run_to_end(_forget(context, press))  # It closes this very socket.
        case _ if command := await _for_the_server(context, order):
            await services.dealer.submit_to_server(session.guild, command, press.actor)
            services.watchers.redraw_all(session.guild)
        case _ if context.reader:
            await press.submit(command_for(order, context.reader.view.kind), table)
        case _:
            raise Refused(Reason.NO_VISITORS if context.is_shut_out else Reason.NO_TABLE)


async def _for_the_server(context: Context, order: Order) -> ServerCommand | None:
    """The dealer checks an admin's rights. Nobody has those at a Discord server's live table."""
    viewer, session = context.viewer, context.viewer.session
    match order:
        case {"do": "points", "points": bool(points)} if context.personal:
            context.personal.own_seat()
            return SetPreferences(points=points)
        case {"do": "preferences", "changes": dict(changes)} if viewer.is_visitor:
            limit = {"limit": LIMIT.read(changes["limit"])} if "limit" in changes else {}
            return _converted(changes | limit | {"guest": order.get("guest")}, SetPreferences)
        case {"do": "open", "kind": str(kind)} if viewer.at_party and viewer.is_visitor:
            return OpenTable(session.channel, kind, session.language)
        case {"do": "new_invitation"}:
            return ReplaceInvitation(session.channel)
        case {"do": "save_rules", "game": str(game), "name": str(name)} if game in GAMES:
            rules = every_rule(game, context.layers.standing)
            return SavePreset(game, name, rules, built_in_names=built_in_names(game))
        case {"do": "hand_title", "user": int() | None as user}:
            viewer.actor.require_admin()
            return HandTitle(None if user is None else Account(user, (await _visitor(context, user)).name))
        case {"do": str(verb)} if verb in FOR_AN_ADMIN:
            return _converted(order, FOR_AN_ADMIN[verb])
    return None


def _converted(values: Order, kind: type[ServerCommand]) -> ServerCommand:
    try:
        return msgspec.convert(values, kind)
    except msgspec.ValidationError:
        raise MalformedError from None


async def _visitor(context: Context, user: int | None = None) -> Visitor:
    session = context.viewer.session
    for visitor in await visitors_of(context.services.database, session.guild, user or session.user):
        return visitor
    raise Refused(Reason.NO_SUCH_PLAYER if user else Reason.NO_SUCH_MOVE)


async def _forget(context: Context, press: Press) -> None:
    """Their alias is stored for all to read, so it is in the server's language."""
    services, chosen = context.services, context.layers.settings.bot.language
    alias = (context.words if chosen == "auto" else Words(language_of(chosen)))("privacy.anonymous")
    await services.dealer.submit_to_server(context.viewer.session.guild, Forget(alias), press.actor)
    await remove_traces(services.database)
