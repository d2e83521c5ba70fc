"""One Perudo table of twelve with a move every second, under Discord's rate limits: is the next cup in time?

The stand-in allows each token five edits in five seconds, and every move edits all twelve cups.
Run it with `python -m benchmarks.twelve`.
"""

import argparse
import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.live import LiveTable, measure_ours, report
from benchmarks.verdict import verdict
from tests.wire.party import Move, verbs
from tests.wire.processes import Discord
from tests.wire.standin.limits import Json

NEXT_CUP_MS = 1000
MOVES_A_ROUND = 27
"""More than twice round the table. A short round would end before it met a limit."""


class FullTable(LiveTable):
    def __init__(self, discord: Discord, server: int) -> None:
        super().__init__(discord, "perudo", server, size=12)

    async def choose(self, table: Json) -> Move:
        cup = (await super().choose(table)).message
        calls = (len(self.turns) + 1) % MOVES_A_ROUND == 0 and "dudo" in verbs(cup)
        return self.party.pick(cup, "dudo" if calls or "bid" not in verbs(cup) else "bid")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=90)
    parser.add_argument("--pace", type=float, default=1, help="seconds between moves")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        measuring = measure_ours(Path(folder), FullTable, 1, options.seconds, options.pace, rate_limits=True)
        figures = asyncio.run(measuring)
    report(figures)
    slowest = max(figures.delays.next_cup)
    return verdict({f"the next player's cup always within {NEXT_CUP_MS} ms": slowest <= NEXT_CUP_MS})


if __name__ == "__main__":
    sys.exit(main())
