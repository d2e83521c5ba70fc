"""300 Perudo tables of six with every cup open, a move every ten seconds each: how soon are all cups current?

Run it with `python -m benchmarks.cups`. Raise `--tables` to find where the target stops holding.
"""

import argparse
import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.live import LiveTable, measure_ours, p99, report
from benchmarks.verdict import verdict
from tests.wire.processes import Discord

P99_MS = 150


def perudo(discord: Discord, server: int) -> LiveTable:
    return LiveTable(discord, "perudo", server)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=300)
    parser.add_argument("--seconds", type=int, default=40)
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        figures = asyncio.run(measure_ours(Path(folder), perudo, arguments.tables, arguments.seconds))
    report(figures)
    return verdict({f"all cups within {P99_MS} ms at p99": p99(figures.delays.all_cups) <= P99_MS})


if __name__ == "__main__":
    sys.exit(main())
