"""300 Perudo tables of six with every cup open, a move every ten seconds each: how soon are all cups current,
and what does a move cost beside one press of a bare discord.py bot?

Run it with `python -m benchmarks.cups`. Raise `--tables` to find where the target stops holding.
"""

import argparse
import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.live import LiveTable, measure_ours, p99, report
from benchmarks.load import measure_bare
from benchmarks.verdict import verdict
from tests.wire.processes import Discord

P99_MS, MOST_PRESSES = 150, 7


def perudo(discord: Discord, server: int) -> LiveTable:
    return LiveTable(discord, "perudo", server)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=300)
    parser.add_argument("--seconds", type=int, default=40)
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        bare = asyncio.run(measure_bare(Path(folder, "bare"), arguments.tables, arguments.seconds))
        ours = asyncio.run(measure_ours(Path(folder, "ours"), perudo, arguments.tables, arguments.seconds))
    report(bare, "The bare bot")
    report(ours)
    presses = ours.cpu_per_move / bare.cpu_per_move
    print(f"A move costs as much processor time as {presses:.1f} presses of the bare bot")
    return verdict(
        {
            f"all cups within {P99_MS} ms at p99": p99(ours.delays.all_cups) <= P99_MS,
            f"a move for at most {MOST_PRESSES} bare presses": presses <= MOST_PRESSES,
        }
    )


if __name__ == "__main__":
    sys.exit(main())
