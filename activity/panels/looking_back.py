"""Panels that replay the table's history: its earlier rounds, a player's review, and the recap."""

import asyncio
import dataclasses

from msgspec.structs import replace

from activity.frames.buttons import nearest_page, paging
from activity.frames.frame import Section, Standing
from activity.panels.panel import Context
from activity.services import Services
from core.events import Ending, TitleWon
from core.games import GAMES
from core.stats.evening import Evening
from core.table.history import History
from core.table.table import Ended, Phase, Progress
from core.table.view import TableView
from data.book import read_page
from data.history.games import read_game, steps_with_breaks
from data.stats import evenings
from render.games import PRESENTATIONS
from render.spans import Name
from render.table import telling
from render.table.reader import Reader
from render.table.told import Card, Line


async def story_of(services: Services, view: TableView, only_game: int | None = None) -> Evening | None:
    table, zone = view.table, view.settings.table.time_zone

    async def replay() -> Evening | None:
        async with services.database.snapshot() as connection:
            return await evenings.at_table(connection, table.guild, table.id, zone, only_game)

    return await services.watchers.once(table.channel, ("story", table.id, only_game), replay)


def is_over(context: Context) -> bool:
    """Whether there is a game or an evening to look back on. A page is not told so before the verdict."""
    view = context.shown
    return bool(
        view
        and view.table.play.game_id
        and view.table.phase in (Phase.FINISHED, Phase.CLOSED)
        and not view.revealing
    )


async def recap(context: Context) -> list[Section]:
    return [Section(picture="recap")]


def has_rounds(context: Context) -> bool:
    view = context.shown
    return bool(view and view.game and (view.game.round > 1 or view.game.result) and not view.revealing)


async def rounds(context: Context) -> list[Section]:
    assert context.shown
    view, words = context.shown, context.words
    played, endings = await _game(context)
    if not (played and endings):
        return [Section(lines=[Line(words("live.no_rounds"))])]
    page = nearest_page(context.viewer.page or len(endings), len(endings))
    # The table's remarks and fresh sips are about its latest round.
    table = replace(view.table, people={**played.people, **view.table.people}, play=Progress(), ended=Ended())
    reader = Reader(dataclasses.replace(view, table=table), words)
    told = telling.ending(reader, endings[page - 1])
    lines = [Line(told.overview.title, small=True), *map(Line, told.background[:1] if told.lifts else ())]
    places = [
        Standing(
            "", reader.labels[player], tuple(place.dice), place.outcome or place.value, place.tone == "loser"
        )
        for player, place in told.overview.places.items()
    ]
    said = [*lines, *(line for line in told.verdict if not line.small)]
    return [Section(buttons=paging("rounds", page, len(endings)), lines=said, ranking=places)]


def has_review(context: Context) -> bool:
    view, user = context.shown, context.viewer.session.user
    if not (
        view and view.game and view.game.result and is_over(context) and PRESENTATIONS[view.table.kind].review
    ):
        return False
    return any(view.table.people[player].user == user for player in view.game.result.order)


async def review(context: Context) -> list[Section]:
    """A page for each of the viewer's players."""
    assert context.shown
    played, _ = await _game(context)
    words, viewer, review_of = context.words, context.viewer, PRESENTATIONS[context.shown.table.kind].review
    own = (
        [p for p in played.opening.players if played.people[p].user == viewer.session.user] if played else []
    )
    if not (played and own and review_of):
        return [Section(lines=[Line(words("review.gone"))])]
    page = nearest_page(viewer.page or 1, len(own))
    player = own[page - 1]
    cards = await context.services.watchers.once(
        viewer.session.channel,
        ("review", player, words),
        lambda: asyncio.to_thread(review_of, played, player, words, read_page),
    )
    name = [Line(Name(played.people[player].name))] if own[1:] else []
    cards = cards or [Card("", [words("review.no_moves")])]
    return [Section(buttons=paging("review", page, len(own)), lines=name, cards=cards)]


async def _game(context: Context) -> tuple[History | None, list[Ending]]:
    """The game on the table, and the endings of its rounds. Those are public."""
    assert context.shown
    table, services = context.shown.table, context.services

    async def replay() -> tuple[History | None, list[Ending]]:
        if not (played := await read_game(services.database, table.guild, table.play.game_id)):
            return None, []
        # The database may be a move ahead, whose ending no page has shown yet.
        played = dataclasses.replace(played, entries=played.entries[: table.play.moves])
        kinds = GAMES[played.kind].endings
        events = [event async for step in steps_with_breaks(played) for event in step.events]
        return played, [each for each in events if isinstance(each, kinds) and not isinstance(each, TitleWon)]

    return await services.watchers.once(table.channel, ("game", table.play.game_id, table.play.moves), replay)
