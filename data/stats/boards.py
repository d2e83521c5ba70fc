"""Reading a board from the kept totals. Its cost does not grow with the games played."""

from dataclasses import dataclass

import aiosqlite

from core.moves import PlayerId
from core.stats.board import BOARDS, DEFAULT_BOARDS, PAGE, BoardPage, Standing, pages_for
from core.stats.periods import ALL_TIME, Period
from core.stats.tally import Tally
from core.table.actor import Account
from core.table.people import Person
from data.history.players import PERSON, SHOWN_PERSON, person
from data.snapshot import json_text

_THIS_BOARD = "guild = :guild AND period = :period AND tally = :tally"

# Left out of the kept rows: the hidden and their guests, computers, those whom an admin took off, and a 100 man
# whose reign is added below.
_SET_ASIDE = """
    SELECT coalesce(same_account.id, p.id) FROM players AS p INDEXED BY unlisted_players
    LEFT JOIN players AS same_account INDEXED BY players_by_user
        ON same_account.guild = p.guild AND same_account.user = p.user
    WHERE p.guild = :guild AND (p.hidden OR p.level IS NOT NULL)
    UNION SELECT id FROM players INDEXED BY players_off_boards WHERE guild = :guild AND off_boards
    UNION SELECT :holder WHERE :holder IS NOT NULL
"""
_ROWS = f"""
    SELECT player, value FROM totals WHERE {_THIS_BOARD} AND player NOT IN ({_SET_ASIDE})
    UNION ALL SELECT :holder, :reigned WHERE :holder IS NOT NULL
    ORDER BY 2 DESC, 1 LIMIT :limit OFFSET :offset
"""
# Counting all and taking off the few who are set aside never leaves the index.
_ABOVE = f"""
    SELECT (SELECT count(*) FROM totals WHERE {_THIS_BOARD} AND value > :value)
         - (SELECT count(*) FROM totals WHERE {_THIS_BOARD} AND player IN ({_SET_ASIDE}) AND +value > :value)
         + (:holder IS NOT NULL AND :reigned > :value)
"""
_PEOPLE = f"""
    SELECT {SHOWN_PERSON}, coalesce(t.value, 0) FROM json_each(:players) AS wanted
    CROSS JOIN players AS p ON p.guild = :guild AND p.id = wanted.value
    LEFT JOIN totals AS t ON t.guild = :guild AND t.period = :period AND t.tally = :out_of AND t.player = p.id
"""
LOWEST = -(2**62)


@dataclass(frozen=True, slots=True)
class Ranking:
    """One figure over one period."""

    connection: aiosqlite.Connection
    keys: dict[str, object]
    holder: PlayerId | None
    running: int
    """Seconds of the holder's reign that are not in the totals yet."""

    @classmethod
    async def open(
        cls, connection: aiosqlite.Connection, guild: int, tally: Tally, period: Period, now: float
    ) -> "Ranking":
        keys: dict[str, object] = {"guild": guild, "period": period.key, "tally": tally.value}
        keys |= {"holder": None, "reigned": 0}
        holder, began_at = await running_reign(connection, guild) if tally is Tally.REIGN else (None, 0)
        running = period.seconds_of(began_at, now) if holder else 0
        ranking = cls(connection, keys, holder.id if holder and running else None, running)
        if holder and running and holder.on_boards:
            keys |= {"holder": holder.id, "reigned": await ranking.value_of(holder.id)}
        return ranking

    async def value_of(self, player: PlayerId) -> int | None:
        sql = f"SELECT max(value) FROM totals WHERE {_THIS_BOARD} AND player = :player"
        [(kept,)] = await self.connection.execute_fetchall(sql, self.keys | {"player": player})
        value: int | None = (kept or 0) + self.running if player == self.holder else kept
        return value

    async def above(self, value: int) -> int:
        [(count,)] = await self.connection.execute_fetchall(_ABOVE, self.keys | {"value": value})
        return int(count)

    async def rows(self, offset: int, limit: int) -> list[tuple[PlayerId, int]]:
        rows = await self.connection.execute_fetchall(_ROWS, self.keys | {"offset": offset, "limit": limit})
        return [(player, value) for player, value in rows]


async def board(
    connection: aiosqlite.Connection,
    guild: int,
    tally: Tally,
    period: Period,
    asker: Account,
    now: float,
    page: int | None = 1,
) -> BoardPage:
    """A page out of range becomes the nearest one. Without a page, it is that of the asker's rank."""
    ranking = await Ranking.open(connection, guild, tally, period, now)
    own = await member(connection, guild, asker)
    own_value = await ranking.value_of(own.id)
    own_rank = None if own_value is None or own.off_boards else await ranking.above(own_value) + 1
    players = await ranking.above(LOWEST)
    page = min(max(1, pages_for(own_rank or 1) if page is None else page), pages_for(players))
    offset = (page - 1) * PAGE
    rows = await ranking.rows(offset, PAGE)

    wanted = json_text([own.id, *(player for player, _ in rows)])
    found = await connection.execute_fetchall(
        _PEOPLE, ranking.keys | {"players": wanted, "out_of": BOARDS[tally]}
    )
    people = {row[0]: person(row[:-1]) for row in found} | {own.id: own}
    out_of = {row[0]: row[-1] for row in found}

    # A tie may have begun on the page before.
    ranks = {rows[0][1]: await ranking.above(rows[0][1]) + 1} if rows and offset else {}
    standings = tuple(
        Standing(people[player], ranks.setdefault(value, place), value, out_of[player])
        for place, (player, value) in enumerate(rows, offset + 1)
    )
    own_standing = Standing(own, own_rank, own_value or 0, out_of.get(own.id, 0))
    return BoardPage(tally, period, page, players, standings, own_standing)


async def default_board(
    connection: aiosqlite.Connection, guild: int, period: Period, first: Tally = DEFAULT_BOARDS[0]
) -> Tally:
    for tally in (first, *DEFAULT_BOARDS):
        if await (await Ranking.open(connection, guild, tally, period, now=0)).rows(0, 1):
            return tally
    return first


async def member(connection: aiosqlite.Connection, guild: int, account: Account) -> Person:
    """Someone who has never played here gets an id that nothing is stored under."""
    sql = f"SELECT {PERSON} FROM players AS p INDEXED BY players_by_user WHERE guild = ? AND user = ? AND NOT guest"
    rows = await connection.execute_fetchall(sql, (guild, account.user))
    return next(map(person, rows), Person("", account.name, account.user))


async def roster(connection: aiosqlite.Connection, guild: int) -> list[tuple[Person, int]]:
    """The people whom an admin can take off the boards or put back, by name, each with their games and rounds."""
    rows = await connection.execute_fetchall(
        f"""SELECT {SHOWN_PERSON}, (
            SELECT coalesce(sum(value), 0) FROM totals
            WHERE guild = p.guild AND period = ? AND tally IN (?, ?) AND player = p.id
        ) FROM players AS p WHERE guild = ? AND user IS NOT NULL""",
        (ALL_TIME.key, Tally.GAMES.value, Tally.ROUNDS.value, guild),
    )
    people = ((person(row[:-1]), row[-1]) for row in rows)
    shown = (each for each in people if each[0].off_boards or not each[0].hidden)
    return sorted(shown, key=lambda each: (each[0].name.casefold(), each[0].id))


async def running_reign(connection: aiosqlite.Connection, guild: int) -> tuple[Person | None, float]:
    """The 100 man, if there is one, and when their reign began."""
    rows = await connection.execute_fetchall(
        f"SELECT {SHOWN_PERSON}, r.began_at FROM reigns AS r JOIN players AS p ON p.guild = r.guild AND p.id = r.player"
        " WHERE r.guild = ? AND r.ended_at IS NULL",
        (guild,),
    )
    return next(((person(row[:-1]), row[-1]) for row in rows), (None, 0))
