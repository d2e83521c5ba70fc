"""Shards as they are typed on the command line."""

import re
from argparse import ArgumentTypeError

MOST_SHARDS = 10_000


def shard_count(typed: str) -> int:
    if re.fullmatch(r"[0-9]{1,5}", typed.strip()) and 1 <= int(typed) <= MOST_SHARDS:
        return int(typed)
    raise ArgumentTypeError(f"{typed!r} is not a number from 1 to {MOST_SHARDS:,}")


def shard_ids(typed: str) -> frozenset[int]:
    ids: set[int] = set()
    for part in typed.split(","):
        span = re.fullmatch(r"\s*([0-9]{1,4})(?:\s*[-–]\s*([0-9]{1,4}))?\s*", part)
        if not span or int(span[1]) > int(span[2] or span[1]):
            raise ArgumentTypeError(f"{typed!r} is not a list of shards such as 2, 0-3 or 0,4-5")
        ids.update(range(int(span[1]), int(span[2] or span[1]) + 1))
    return frozenset(ids)
