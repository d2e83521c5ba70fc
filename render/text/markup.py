"""Discord's markdown: writing it, keeping users' text out of it, and lists within their limits."""

import re
import textwrap
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from render.spans import Bold, Code, Die, Name, Text
from render.table.told import Line
from render.text.dice import STANDARD_DICE, DiceEmojis

_MARKUP = re.compile(r"[\\*_~`|<>\[\]:@#]|^[-+]|(?<=^\d)\.|(?<=^\d\d)\.")
_REORDERING = re.compile("[\u202a-\u202e\u2066-\u2069]")
_EMOJI = re.compile(r"<:\w+:\d+>|[\u2600-\u27bf\U0001f300-\U0001faff]")
PHONE_COLUMNS, PHONE_COLUMNS_SMALL = 35, 41
"""The characters on a line of a card on a screen 360 pixels wide, in ordinary and in small print."""


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Shows as typed, on one line, and cannot turn the sentence around it backwards."""
    escaped = _MARKUP.sub(r"\\\g<0>", " ".join(_REORDERING.sub("", text).split()))
    right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)
    return f"\u2068{escaped}\u2069" if right_to_left else escaped


def markdown(text: Text, dice: DiceEmojis = STANDARD_DICE, *, in_bold: bool = False) -> str:
    match text:
        case str():
            return text
        case tuple():
            return "".join([markdown(span, dice, in_bold=in_bold) for span in text])
        case Name():
            return plain(text.name)
        case Die():
            return dice.face(text.face, text.paco)
        case Code():
            return f"`{text.code}`"
        case Bold():
            written = markdown(text.bold, dice, in_bold=True)
            return written if in_bold else f"**{written}**"


def markdown_lines(told: Iterable[Line], dice: DiceEmojis = STANDARD_DICE) -> str:
    return lines(
        *(small(markdown(each.text, dice)) if each.small else markdown(each.text, dice) for each in told)
    )


def mention(user: int) -> str:
    return f"<@{user}>"


def countdown(moment: float) -> str:
    """Each reader's app keeps it up to date: "in 40 seconds"."""
    return f"<t:{round(moment)}:R>"


def small(text: str) -> str:
    return f"-# {text}" if text else ""


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def length(text: str) -> int:
    """As Discord counts at its strictest: an emoji outside the basic plane is two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def phone_lines(text: str) -> int:
    """About how many lines this takes in a card on a small phone, where an emoji is three letters wide."""
    count = 0
    for line in _EMOJI.sub("mmm", text).replace("*", "").splitlines():
        columns = PHONE_COLUMNS_SMALL if line.startswith("-# ") else PHONE_COLUMNS
        count += len(textwrap.wrap(line.removeprefix("-# "), columns)) or 1
    return count


def fit(items: Iterable[str], limit: int, separator: str = "\n") -> str:
    """As many whole items as fit, and how many did not."""
    kept = list(items)
    total, text = len(kept), separator.join(kept)
    while length(text) > limit and kept:
        kept.pop()
        text = separator.join([*kept, f"… +{total - len(kept)}"])
    return text
