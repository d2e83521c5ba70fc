"""`kill -9` at 50 random moments in mixed play. It fails if a move is lost or doubled, or a table is stuck.

Run it with `python -m benchmarks.kill`; it takes about two minutes.
"""

import argparse
import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.wire.kills import survive


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--tables", type=int, default=8)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        tally = asyncio.run(survive(Path(folder), arguments.kills, arguments.seed, arguments.tables))
    for what, count in sorted(tally.items(), key=lambda item: -item[1]):
        print(f"{count:8,} {what}")
    print("No move was lost, none happened twice, every table played on, and no channel kept a second one.")


if __name__ == "__main__":
    main()
