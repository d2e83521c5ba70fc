"""Mixed play, with `kill -9` at random moments.

A player whose press got no answer presses the same button again, until the table shows a later turn. So
every move must end up in the database exactly once, and no table may ever show an earlier turn again.
There are no pauses, since most kills would then find the bot idle.
"""

import asyncio
import random
import signal
from collections import Counter
from pathlib import Path

from tests.wire.ledger import Entry, entry, intact, stored
from tests.wire.party import MOVES, Move, Party, find, turn_of, verb, verbs
from tests.wire.people import text
from tests.wire.processes import NO_PAUSES, Bot, eventually, standin

LAST_MOVES = 10


class Survivors:
    """A party that can be interrupted anywhere."""

    def __init__(self, party: Party, tally: Counter[str]) -> None:
        self.party, self.tally = party, tally
        self.made: list[Entry] = []
        self.unconfirmed: Move | None = None
        self.turn = -1
        self.opened = False

    async def step(self) -> None:
        party = self.party
        if not self.opened:
            self.opened = bool((await party.host.command(party.game)).callback)
            return
        if move := self.unconfirmed:
            if turn_of(move.message) == turn_of(await party.table()):
                self.tally["moves pressed again after a kill"] += 1
            await move.press()  # Also if it has been shown by now: a second tap must not count.
            await self._confirm(move)
            return
        table = await party.table()
        assert turn_of(table) >= self.turn, f"A move that was shown is lost: {text(table)}"
        missing = [person for person in party.people if f"Player {person.number}" not in text(table)]
        if missing and turn_of(table) == 0:
            await missing[0].press(table, find(table, "join"))
            return
        self.unconfirmed = move = party.pick(table)
        await move.press()
        await self._confirm(move)

    async def play(self, moves: float = float("inf")) -> None:
        goal = len(self.made) + moves
        while len(self.made) < goal:
            await self.step()

    async def seen(self) -> list[Entry]:
        """A move has been seen as soon as its button is off the message, even if the next has not come."""
        move = self.unconfirmed
        if move and verb(move.control) in MOVES:
            now = [message for message in await move.person.read() if message["id"] == move.message["id"]]
            if now and turn_of(now[0]) != turn_of(move.message):
                return [*self.made, entry(move)]
        return self.made

    async def _confirm(self, move: Move) -> None:
        self.turn = turn_of(await self.party.table(after=turn_of(move.message)))
        self.unconfirmed = None
        if verb(move.control) in MOVES:
            self.made.append(entry(move))
        else:
            self.tally["games"] += 1


async def next_move(parties: list[Survivors]) -> None:
    before = sum(len(survivors.made) for survivors in parties)

    async def moved() -> bool:
        return sum(len(survivors.made) for survivors in parties) > before

    await eventually(moved)


async def survive(folder: Path, kills: int, seed: int, tables: int = 6) -> Counter[str]:
    """Raises AssertionError if a move is lost or doubled, a table is stuck, or a channel keeps two tables."""
    chance, tally = random.Random(seed), Counter[str]()
    async with standin(tables) as discord, Bot.dobbeltafel(discord, folder, config=NO_PAUSES) as bot:
        await discord("keep_bodies", keep=False)
        # Two tables share a server, and so its 100 man.
        parties = [
            Survivors(Party(discord, ("perudo", "aapje")[n // 2 % 2], n // 2, 2 + n % 4, room=n % 2), tally)
            for n in range(tables)
        ]
        while tally["kills in play"] < kills:
            if chance.random() < 0.1:
                await bot.launch()
                await asyncio.sleep(chance.uniform(0.3, 1))
                assert await bot.stop(signal.SIGKILL) == -signal.SIGKILL, bot.log
                tally["further kills during a start"] += 1
            await bot.start()
            async with asyncio.TaskGroup() as group:
                playing = [group.create_task(survivors.play()) for survivors in parties]
                if tally["kills in play"] % 2:  # On a slow machine, every kill would come before any move.
                    await next_move(parties)
                await asyncio.sleep(chance.uniform(0, 1))
                assert await bot.stop(signal.SIGKILL) == -signal.SIGKILL, bot.log
                for task in playing:
                    task.cancel()
            await asyncio.sleep(0.05)  # What was on the wire still reaches the players.
            tally["kills in play"] += 1
            for survivors in parties:
                kept, seen = stored(bot.database, survivors.party), await survivors.seen()
                assert kept[: len(seen)] == seen, "A move that was shown is lost"
                tally["moves stored but not yet shown at a kill"] += len(kept) - len(seen)

        await bot.start()
        await asyncio.gather(*(survivors.play(LAST_MOVES) for survivors in parties))
        assert await bot.stop() == 0
        for survivors in parties:
            assert stored(bot.database, survivors.party) == survivors.made, "A move is lost or doubled"
            tally["moves"] += len(survivors.made)
            await survivors.party.until(lambda seen: sum("more" in verbs(m) for m in seen) == 1, last=10**6)
        assert intact(bot.database)
        assert bot.faults == []
    return tally
