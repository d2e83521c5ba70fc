"""Who plays and who presses, under names that can be read and told apart."""

import itertools
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from typing import NamedTuple

from msgspec import Struct

from core.moves import PlayerId
from core.refusal import Reason, Refused

LONGEST_NAME = 32
LONGEST_NUMBERED = 10
"""Pictures and buttons cut a long name at its end, which would lose the number."""
# Unicode counts these as letters or symbols, but they draw nothing.
_FILLERS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"
AIMING_SECONDS = 0.5
"""A tap on a control that has been in its place for less was aimed at something else."""


def is_visitor(user: int | None) -> bool:
    """A visitor's account is made here, and is negative so that it can never be a member's."""
    return user is not None and user < 0


class Person(Struct, frozen=True, omit_defaults=True):
    """A member, a visitor, a guest of either or a computer, as one server knows them."""

    id: PlayerId
    name: str
    user: int | None = None
    """The account that presses for them; a computer has none."""
    guest: bool = False
    level: str | None = None
    """How well a computer plays."""
    points: bool = False
    """They count points instead of drinking."""
    limit: int = 0
    """The sips in an evening at which they want to be told; 0 for none."""
    ping: bool = False
    """They want a ping when their turn comes."""
    hidden: bool = False
    """They stay off the leaderboards."""
    asks_for_cup: bool = False
    """They see their dice only when they ask, and are not dealt a cup each round."""
    limit_told_until: float | None = None
    """The end of the evening in which they last heard that they had reached their limit."""
    off_boards: bool = False
    """An admin has taken them off the leaderboards."""

    @property
    def on_boards(self) -> bool:
        return not (self.hidden or self.off_boards)

    @property
    def visitor(self) -> bool:
        return is_visitor(self.user) and not self.guest

    @property
    def member(self) -> int | None:
        """The account that presses for them, if that is a member's."""
        return None if is_visitor(self.user) else self.user

    @property
    def computer(self) -> bool:
        return self.level is not None


class Taken(NamedTuple):
    """What a player has been given this evening, each amount in the unit that it fell in."""

    sips: int = 0
    points: int = 0


def id_of(person: Person | None) -> PlayerId | None:
    return person.id if person else None


@dataclass(frozen=True, slots=True)
class Account:
    user: int
    name: str


@dataclass(frozen=True, slots=True)
class Tap:
    """For how many seconds the tapped control had been on its player's screen, as the front end measured it."""

    in_place: float = inf
    """The seconds for which it had kept both its meaning and its place."""
    in_view: float = inf
    """The seconds for which it had kept its meaning, wherever it was."""

    @property
    def aimed(self) -> bool:
        return self.in_place >= AIMING_SECONDS

    def require_aim(self) -> None:
        if not self.aimed:
            raise Refused(Reason.TOO_SOON)


@dataclass(frozen=True, slots=True)
class Actor(Account):
    """The member behind a command, with their rights at that moment."""

    moderator: bool = False
    admin: bool = False
    voice: int | None = None
    """The voice channel that they are in."""
    tap: Tap = Tap()
    """What is typed, or chosen from a list, is always aimed."""
    may_sit: bool = True

    def require_admin(self) -> None:
        if not self.admin:
            raise Refused(Reason.ADMIN_ONLY)


def tidy_name(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed).split())


def is_blank(name: str) -> bool:
    return not any(unicodedata.category(sign)[0] in "LNPS" and sign not in _FILLERS for sign in name)


def checked_name(typed: str, if_bad: Reason) -> str:
    name = tidy_name(typed)
    if is_blank(name) or len(name) > LONGEST_NAME:
        raise Refused(if_bad, count=LONGEST_NAME)
    return name


def told_apart(names: Mapping[PlayerId, str], longest: int = LONGEST_NUMBERED) -> dict[PlayerId, str]:
    """The second Sam becomes `Sam 2`, unless somebody is really called that."""
    taken = set(map(likeness, names.values()))
    distinct = dict(names)
    if len(taken) == len(names):
        return distinct
    seen: set[str] = set()
    for player, name in names.items():
        if likeness(name) in seen:
            stem = name if len(name) <= longest else f"{name[: longest - 1]}…"
            numbered = (f"{stem} {number}" for number in itertools.count(2))
            distinct[player] = next(each for each in numbered if likeness(each) not in taken)
            taken.add(likeness(distinct[player]))
        seen.add(likeness(name))
    return distinct


@lru_cache(maxsize=4096)
def likeness(name: str) -> str:
    """Case, styled letters and decoration do not tell two people apart."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(filter(str.isalnum, plain)) or plain
