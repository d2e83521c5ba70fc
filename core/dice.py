"""Where chance comes from. The rules take a `Roll`, so that tests and replays can dictate the dice."""

import secrets
from collections.abc import Callable

Roll = Callable[[], int]

FACES = (1, 2, 3, 4, 5, 6)

UNSEEN = 0
"""Stands in for a die that a record keeps secret."""


class UnseenDieError(Exception):
    """The rules had to read a die that was never revealed."""


def secure_roll() -> int:
    return secrets.choice(FACES)
