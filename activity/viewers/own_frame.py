"""The whole of a viewer's own part of a frame: the table's, and what lies outside any one table."""

from contextlib import suppress

from activity.frames.frame import Button, Hand, Question, Sidebar, Standing, ViewerFrame
from activity.frames.viewer import headline, viewer_frame, watch_only
from activity.panels.catalogue import PANELS
from activity.panels.invitation import share
from activity.panels.looking_back import is_over, story_of
from activity.panels.panel import Context
from activity.port.address import JOIN
from activity.viewers.finale import finale
from core.games import GAMES
from core.refusal import Refused
from core.table.table import Phase
from data.front_ends.live_sessions import Role
from data.stats.guesses import guess_points
from render.spans import Text, joined
from render.table.guesses import may_guess, signed
from render.table.questions import claim_question
from render.table.reader import Reader
from render.text.sips import total


async def own_frame(context: Context) -> ViewerFrame:
    frame = await _for_the_role(context)
    if context.shown and is_over(context):
        frame.finale = await finale(context, context.shown)
    return frame


async def _for_the_role(context: Context) -> ViewerFrame:
    viewer, reader = context.viewer, context.reader
    if viewer.session.role is Role.TELEVISION:
        return await _for_a_television(context)
    frame = viewer_frame(reader, viewer.panel, viewer.page or 1) if reader else _between_tables(context)
    if not viewer.may_play:
        return watch_only(frame, context.words)
    offered = [name for name, panel in PANELS.items() if panel.is_offered(context)]
    frame.panels = [*frame.panels, *(name for name in offered if PANELS[name].in_menu)]
    frame.claim = _claim(context)
    if looks_back := [
        Button(name, context.words(f"live.page.{name}"), panel=name)
        for name in ("review", "recap")
        if name in offered and context.shown and await story_of(context.services, context.shown)
    ]:
        frame.hands = frame.hands or [Hand()]
        frame.hands[0].rows = [looks_back, *frame.hands[0].rows]
    if reader and may_guess(reader) and not reader.view.revealing:
        frame.hands[0].note = joined((frame.hands[0].note, await _guess_points(context)))
    between_games = reader and reader.table.phase is not Phase.PLAYING and not reader.view.revealing
    if "invite" in offered and between_games and viewer.actor.may_sit:
        frame.prompts = frame.prompts or [
            Button("invite-now", context.words("live.page.invite"), panel="invite")
        ]
    if viewer.panel in offered:
        frame.panel, frame.sections = viewer.panel, await PANELS[viewer.panel].draw(context)
    if viewer.session.role is Role.ADMIN:
        frame.sidebar = await _sidebar(context)
    return frame


async def _for_a_television(context: Context) -> ViewerFrame:
    return ViewerFrame(
        seats=(),
        line=headline(context.reader) if context.reader else _waiting(context),
        hands=[],
        sidebar=await _sidebar(context),
        television=True,
        sounds_for_the_room=context.viewer.sounds_for_the_room,
    )


async def _guess_points(context: Context) -> Text:
    session, services = context.viewer.session, context.services
    since = await services.dealer.start_of_evening(session.guild)
    points = await guess_points(services.database, session.guild, session.user, since)
    return "" if points is None else context.words.text("guesses.tonight", points=signed(points))


def _waiting(context: Context) -> Text:
    return context.words.text("party.waiting" if context.viewer.at_party else "live.next_table")


def _between_tables(context: Context) -> ViewerFrame:
    viewer, words = context.viewer, context.words
    if context.is_shut_out:
        return ViewerFrame((), words("refusals.no_visitors"), [])
    if not (viewer.at_party and viewer.is_visitor):
        if context.shown:
            return ViewerFrame((), words("table.closed.headline"), [], _waiting(context))
        return ViewerFrame((), _waiting(context), [])
    games = [
        Button(f"open-{kind}", words(f"{kind}.name"), {"do": "open", "kind": kind}, "primary")
        for kind in GAMES
    ]
    return ViewerFrame((), words("party.which_game"), [Hand(rows=[games])])


def _claim(context: Context) -> Question | None:
    """The oldest claim that this viewer may answer."""
    words = context.words
    for claim in context.services.claims.at(context.viewer.session.channel):
        with suppress(Refused):
            claim.require_judge(context.viewer.actor, context.personal)
            order = {"do": "answer_claim", "claim": claim.id}
            no = Button("deny", words("visitors.claim.deny"), order | {"granted": False})
            yes = Button("grant", words("visitors.claim.grant"), order | {"granted": True}, "primary")
            return Question(claim_question(claim, words), [no, yes])
    return None


async def _sidebar(context: Context) -> Sidebar:
    """For a screen that the whole room looks at."""
    words, session, sidebar = context.words, context.viewer.session, Sidebar()
    if context.shown:
        sidebar.totals = _totals(Reader(context.shown, words))
    if context.welcomes_visitors and (invitation := await context.services.invitations.shown_on(session)):
        sidebar.share = share(context, JOIN + invitation.secret)
        if session.role is Role.ADMIN:
            sidebar.buttons = [
                Button("television", words("live.page.television"), panel="television"),
                Button("play_along", words("party.play_along"), link=f"#{JOIN}{invitation.secret}"),
            ]
    return sidebar


def _totals(reader: Reader) -> list[Standing]:
    table = reader.table
    players = sorted(filter(table.evening.totals.get, table.people), key=lambda p: -table.evening.totals[p])
    return [
        Standing("", reader.labels[player], total(table.taken(player), reader.words)) for player in players
    ]
