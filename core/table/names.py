"""Names that can be read and told apart."""

import itertools
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

from core.moves import PlayerId
from core.refusal import Reason, Refused

LONGEST_NAME = 32
LONGEST_NUMBERED = 10
"""Pictures and buttons cut a long name at its end, which would lose the number."""
# Unicode counts these as letters or symbols, but they draw nothing.
_FILLERS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"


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
