"""A visitor's own choices, and their data. A member has `/me` for these."""

from activity.frames.buttons import asking_first
from activity.frames.frame import Button, Field, Section
from activity.panels.panel import Context
from core.table.people import Person
from data.front_ends.visitors import visitors_of
from render.table.told import Line
from render.text.me import USUAL_LIMITS, drinks, limit_shown
from render.text.sips import total
from render.words import Words

UNITS = ((False, "sips"), (True, "points"))


async def choices(context: Context) -> list[Section]:
    words, session, dealer = context.words, context.viewer.session, context.services.dealer
    seated = context.reader.own if context.reader else ()
    people = [p for p in await dealer.people(session.guild, session.user) if not p.guest or p.id in seated]
    sections = []
    for person in sorted(people, key=lambda person: person.guest):
        tonight = total(await dealer.tonight(session.guild, person.id), words)
        sections.append(
            Section(
                person.name,
                fields=_fields(person, words),
                order={"do": "preferences", "guest": person.id if person.guest else None},
                lines=[Line(words.text("me.tonight", amount=tonight))] if tonight else [],
            )
        )
    return [*sections, Section(buttons=[Button("privacy", words("me.privacy"), panel="privacy")])]


def _fields(person: Person, words: Words) -> list[Field]:
    if words.points:
        return []
    unit = Field("points", words("me.limit.unit"), words("me.limit.unit_help"), person.points)
    unit.options = [(points, words(f"settings.table.unit.choice.{name}")) for points, name in UNITS]
    limit = Field("limit", words("me.limit.label"), words("me.limit.private"), person.limit)
    limit.options = [(each, limit_shown(each, words)) for each in sorted({*USUAL_LIMITS, person.limit})]
    return [unit, limit] if drinks(person, words) else [unit]


async def privacy(context: Context) -> list[Section]:
    words, session, services = context.words, context.viewer.session, context.services
    hidden = any(person.hidden for person in await services.dealer.people(session.guild, session.user))
    order = {"do": "preferences", "changes": {"hidden": not hidden}}
    lines = [words.text("privacy.stored"), words.text("privacy.hidden" if hidden else "privacy.shown")]
    buttons = [Button("hide", words("privacy.show" if hidden else "privacy.hide"), order, stays=True)]
    for visitor in await visitors_of(services.database, session.guild, session.user):
        if not visitor.claimed:
            label, question = words("privacy.forget"), words.text("privacy.warning")
            buttons.append(Button("download", words("privacy.download"), download=True))
            buttons.append(asking_first("forget", label, {"do": "forget"}, question, "danger"))
        elif services.claims.is_waiting(visitor, visitor.browser):
            lines.append(words("visitors.claim.admin_asked"))
        else:
            lines.append(words("visitors.claim.needs_admin"))
            buttons.append(
                Button("ask_admin", words("visitors.claim.ask_admin"), {"do": "ask_admin"}, stays=True)
            )
    return [Section(buttons=buttons, lines=[*map(Line, lines)])]
