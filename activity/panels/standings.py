"""A party's leaderboards, and its 100 man."""

from activity.frames.buttons import asking_first, paging
from activity.frames.frame import Button, Choices, Field, Section, Standing
from activity.panels.panel import Context
from core.stats import board
from core.stats.board import BOARDS, BoardPage
from core.stats.periods import ALL_TIME, Period, evening_of
from core.stats.reports import Reign
from core.stats.tally import Tally
from data.history.reigns import earlier_reigns, present_reign
from data.stats import boards
from render.spans import Name
from render.table.told import Line
from render.text.sips import amount
from render.text.stats.figures import BOARD_EMOJI, counted, duration, figure, masked, period_name
from render.words import Words

EARLIER_REIGNS = 6


async def leaderboard(context: Context) -> list[Section]:
    words, viewer, guild = context.words, context.viewer, context.viewer.session.guild
    now, zone = context.services.dealer.clock.now(), context.layers.settings.table.time_zone
    day = evening_of(now, zone)
    periods = {
        each.span.value: each for each in (Period.evening(day, zone), Period.month(day, zone), ALL_TIME)
    }
    period = periods.get(str(viewer.chosen.get("period")), ALL_TIME)
    async with context.services.database.snapshot() as connection:
        tally = next((each for each in BOARDS if each == viewer.chosen.get("board")), None)
        tally = tally or await boards.default_board(connection, guild, period)
        found = await boards.board(connection, guild, tally, period, viewer.actor, now, viewer.page or 1)

    look = {"do": "look", "panel": "boards"}
    which = Field("board", words("stats.board.which"), "", tally.value)
    which.options = [(each.value, _title(each, words)) for each in BOARDS]
    when = Field("period", words("stats.board.when"), "", period.span.value)
    when.options = [(key, period_name(each, words)) for key, each in periods.items()]
    ranking = [_standing(found, each, words) for each in found.standings]
    return [
        Section(fields=[which, when], order=look),
        Section(
            buttons=[
                *paging("boards", found.page, found.pages),
                Button("hundred_man", words("hundred_man.title"), panel="hundred_man"),
            ],
            ranking=ranking,
            lines=[] if ranking else [Line(words("stats.board.empty"))],
        ),
    ]


def _title(tally: Tally, words: Words) -> str:
    return f"{BOARD_EMOJI[tally]} {words(f'stats.boards.{tally}.title')}"


def _standing(page: BoardPage, standing: board.Standing, words: Words) -> Standing:
    out_of = BOARDS[page.tally]
    return Standing(
        str(standing.rank),
        standing.person.name,
        figure(page.tally, page.period, standing.value, words),
        counted(f"stats.out_of.{out_of}", standing.out_of, words) if out_of else "",
        standing.person.id == page.own.person.id,
    )


async def hundred_man(context: Context) -> list[Section]:
    words, database, guild = context.words, context.services.database, context.viewer.session.guild
    present, now = await present_reign(database, guild), context.services.dealer.clock.now()
    name = Name(masked(present.holder, words).name if present else "")
    reigns = [*filter(None, [present]), *await earlier_reigns(database, guild, EARLIER_REIGNS)]
    section = Section(
        lines=[Line(words.text("hundred_man.reigns" if present else "hundred_man.nobody", name=name))],
        ranking=[_reign(reign, now, words) for reign in reigns],
    )
    if context.viewer.actor.admin:
        seated = context.reader.table.seated if context.reader else ()
        hand = words("hundred_man.admin.hand")
        options: list[tuple[int | str | None, str]] = [
            (p.user, p.name) for p in seated if p.user and not p.guest
        ]
        section.buttons = [
            Button("hand_title", hand, choices=Choices(hand, hand, {"do": "hand_title"}, "user", options))
        ]
        if present:
            label = words("hundred_man.admin.clear")
            sure = words.text("hundred_man.admin.clear_sure", name=name)
            section.buttons.append(
                asking_first("clear_title", label, {"do": "hand_title", "user": None}, sure)
            )
    return [section]


def _reign(reign: Reign, now: float, words: Words) -> Standing:
    lasted = duration(round((reign.ended_at or now) - reign.began_at), words)
    name, taken = masked(reign.holder, words).name, amount(reign.sips, reign.holder, words)
    return Standing(
        str(reign.number) if reign.ended_at else "👑", name, lasted, taken, reign.ended_at is None
    )
