"""How every benchmark ends."""

from collections.abc import Mapping


def verdict(targets: Mapping[str, bool]) -> int:
    """Says of each target whether it was met, and returns the exit status: 1 if any was missed."""
    for target, met in targets.items():
        print(f"Target, {target}: {'met' if met else 'MISSED'}")
    return 0 if all(targets.values()) else 1
