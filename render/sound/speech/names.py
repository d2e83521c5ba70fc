"""A display name as a friend would say it."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby

from anyascii import anyascii

LONGEST = 24
STYLED_LETTER = re.compile(r"(?:SQUARED|CIRCLED) LATIN")
CLAN_TAG = re.compile(r"\[[^\]]*\]|\([^)]*\)|\{[^}]*\}|【[^】]*】")
GAMER_FRAME = re.compile(r"^x+_+(.+?)_+x+$", re.IGNORECASE)
WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*|\d+")


@lru_cache(maxsize=4096)
def spoken_name(name: str) -> str:
    """Plain words only, so nothing in a name is markup to an engine. Empty if there is nothing to say."""
    plain = GAMER_FRAME.sub(r"\1", _without_styling(name))
    words = WORD.findall(CLAN_TAG.sub(" ", plain)) or WORD.findall(plain)
    if len(words) > 1 and all(len(word) == 1 for word in words):
        words = ["".join(words)]
    # "Ann 2" tells namesakes apart, but nobody reads out "Ann19870412".
    words = [word for word in words if not (word.isdigit() and len(word) > 2)] or [w[:4] for w in words[:1]]
    said = " ".join(_pronounceable(word) for word in words)
    return said if len(said) <= LONGEST else said[: LONGEST + 1].rsplit(" ", 1)[0][:LONGEST]


def emoji_in(name: str) -> str:
    """The first emoji, which the engines know by name in each language."""
    return next((sign for sign in name if "\U0001f300" <= sign <= "\U0001faff"), "")


def _without_styling(name: str) -> str:
    # NFKC would spell these out as letters.
    plain = unicodedata.normalize("NFKC", re.sub("[™℠№]", "", name))
    return "".join(_plain_letter(sign) for sign in plain)


def _plain_letter(sign: str) -> str:
    """An engine reads "Zoë" well, but "Дима" as "Cyrillic de, Cyrillic i…"."""
    if sign <= "ſ":
        return sign
    category = unicodedata.category(sign)
    if category[0] in "LMC" or category == "Nd" or STYLED_LETTER.search(unicodedata.name(sign, "")):
        return anyascii(sign)
    return sign if category[0] == "P" else " "


def _pronounceable(word: str) -> str:
    """Engines spell out capitals, and stutter over "Jaaaaan". Initials such as "JP" stay."""
    if word.isalpha():
        word = "".join(letter * min(2, len(list(run))) for letter, run in groupby(word))
    return word.capitalize() if word.isupper() and len(word) > 2 else word
