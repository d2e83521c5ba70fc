"""`/leaderboard`. Its asker pages through it in public; anyone else who presses gets a private copy."""

from discord import SelectOption, app_commands

from cogs.interactions.reply import Reply
from cogs.interactions.router import press
from cogs.interactions.slash import choices, slash
from cogs.messages.components import Rows, button, menu
from cogs.messages.message import Message
from cogs.stats.cog import StatsCog, StatsContext
from core.stats.board import BOARDS, DEFAULT_BOARDS, BoardPage
from core.stats.periods import ALL_TIME, Period, Season, Span, evening_of
from core.stats.tally import Tally
from data.stats import boards, cards
from data.stats.seasons import seasons
from render.charts.board import draw_board
from render.charts.fairness import draw_fairness
from render.painter.client import draw
from render.post import Post
from render.text.stats.figures import BOARD_EMOJI, period_name
from render.words import Words

FAIRNESS = "fairness"
OWN_PAGE = "me"
MOST_SEASONS = 22
"""This many seasons and the three other periods fill a menu."""


class Leaderboard(StatsCog):
    @slash("stats.commands.leaderboard")
    @app_commands.choices(
        board=choices("stats.choices", *(tally.value for tally in BOARDS), FAIRNESS),
        period=choices("stats.periods", *(span.value for span in Span)),
    )
    async def leaderboard(self, reply: Reply, board: str | None = None, period: str | None = None) -> None:
        if board == FAIRNESS:
            await reply.public(await self._fairness(reply))
            return
        message, off_boards = await self._page(reply, board, period, 1)
        await (reply.private if off_boards else reply.public)(message.post, message.rows)

    @press("board")
    async def turn_page(self, reply: Reply, asker: str, tally: str, period: str, page: str) -> None:
        message, off_boards = await self._page(reply, tally, period, None if page == OWN_PAGE else int(page))
        if int(asker) == reply.user and not off_boards:
            await reply.edit_pressed(message)
        else:
            await reply.replace(message.post, message.rows)

    @press("board_of")
    async def choose_board(self, reply: Reply, asker: str, period: str) -> None:
        await self.turn_page(reply, asker, reply.values[0], period, "1")

    @press("board_for")
    async def choose_period(self, reply: Reply, asker: str, tally: str) -> None:
        await self.turn_page(reply, asker, tally, reply.values[0], "1")

    @press(FAIRNESS)
    async def show_fairness(self, reply: Reply) -> None:
        await reply.private(await self._fairness(reply))

    async def _page(
        self, reply: Reply, tally: str | None, period: str | None, page: int | None
    ) -> tuple[Message, bool]:
        """The message, and whether the asker is off the boards, in which case the channel must not see it."""
        context = await self.context(reply)
        async with self.database.snapshot() as connection:
            periods = _periods(await seasons(connection, reply.guild), context)
            chosen = _chosen(periods, period)
            ranked = Tally(
                tally or await boards.default_board(connection, reply.guild, chosen, self._usual(reply))
            )
            board = await boards.board(
                connection, reply.guild, ranked, chosen, reply.actor, context.now, page
            )
        portraits = await self.portraits(reply, [each.person for each in (*board.standings, board.own)])
        picture = await draw(draw_board, board, portraits, context.words)
        rows = _controls(board, periods, reply.user, context.words)
        return Message(Post(picture=picture), rows), not board.own.person.on_boards

    def _usual(self, reply: Reply) -> Tally:
        view = self.dealer.view(reply.channel)
        return (view and view.kind.usual_board) or DEFAULT_BOARDS[0]

    async def _fairness(self, reply: Reply) -> Post:
        context = await self.context(reply)
        async with self.database.snapshot() as connection:
            fairness = await cards.fairness(connection, reply.guild)
        return Post(picture=await draw(draw_fairness, fairness, context.words))


def _periods(all_seasons: list[Season], context: StatsContext) -> list[Period]:
    """A server's first season is not listed while it is the only one, since it equals all time."""
    day, zone = evening_of(context.now, context.zone), context.zone
    newest = all_seasons[::-1][:MOST_SEASONS] if len(all_seasons) > 1 else []
    return [Period.evening(day, zone), Period.month(day, zone), *map(Period.of_season, newest), ALL_TIME]


def _code(period: Period) -> str:
    return str(period.season.number) if period.season else period.span.value


def _chosen(periods: list[Period], code: str | None) -> Period:
    this_season = next(period for period in periods if period.span in (Span.SEASON, Span.ALL))
    return next((period for period in periods if _code(period) == code), this_season)


def _controls(board: BoardPage, periods: list[Period], asker: int, words: Words) -> Rows:
    tallies = (
        SelectOption(
            label=words(f"stats.boards.{tally}.title"),
            description=words(f"stats.boards.{tally}.game"),
            value=tally.value,
            emoji=BOARD_EMOJI[tally],
            default=tally is board.tally,
        )
        for tally in BOARDS
    )
    spans = (
        SelectOption(label=period_name(period, words), value=_code(period), default=period == board.period)
        for period in periods
    )
    here = ("board", asker, board.tally.value, _code(board.period))
    pages = [
        button("◀", *here, board.page - 1, enabled=board.page > 1),
        button("▶", *here, board.page + 1, enabled=board.page < board.pages),
    ]
    own = button(words("stats.board.mine"), *here, OWN_PAGE)
    return [
        [menu(words("stats.board.which"), tallies, "board_of", asker, _code(board.period))],
        [menu(words("stats.board.when"), spans, "board_for", asker, board.tally.value)],
        [*(pages if board.pages > 1 else ()), own, button(words("stats.board.fairness"), FAIRNESS)],
    ]
