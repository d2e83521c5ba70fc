"""The words for numbers, faces, values and dates, in all of the catalogues' languages at once."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from render.words import catalogue, languages

LONGEST_TYPED = 100
"""Characters. No bid or number is longer, however it is spelt."""

_SYMBOLS = str.maketrans(
    {"×": "x", "✖": "x", "✕": "x", "*": "x", "🔟": "10", "ĳ": "ij"}
    | dict.fromkeys("'‘’ʼ´`\"“”", "")
    | dict.fromkeys("‐‑–—−", "-")
    | {pips: f" {face}" for face, pips in enumerate("⚀⚁⚂⚃⚄⚅", 1)}
)


def bare(text: str) -> str:
    """In lower case, without accents, quotes or spaces. Only a space between two numbers is kept."""
    letters = unicodedata.normalize("NFKD", text.translate(_SYMBOLS)).casefold().translate(_SYMBOLS)
    text = "".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Me", "Cf"))
    text = re.sub(r"(?<=\w)(-(?=\w)|\s+-\s+|,\s|_)", " ", text).strip().rstrip(".!?")
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(text.split()))


def read_number(said: str) -> int | None:
    return int(said) if said.isdecimal() else vocabulary().numbers.get(said)


def numbers_before(said: str, endings: frozenset[str]) -> set[int]:
    found = (read_number(said.removesuffix(ending)) for ending in endings if said.endswith(ending))
    return {number for number in found if number is not None}


@dataclass(frozen=True, slots=True)
class _Vocabulary:
    numbers: dict[str, int]
    fractions: dict[str, float]
    faces: dict[str, int]
    articles: frozenset[str]
    openings: frozenset[str]
    times: frozenset[str]
    plurals: frozenset[str]
    units: dict[str, frozenset[str]]
    values: dict[str, frozenset[str]]
    dates: dict[str, frozenset[str]]


@cache
def vocabulary() -> _Vocabulary:
    spellings: dict[str, frozenset[str]] = {}
    for language in languages():
        for key, written in _entries(language):
            spellings[key] = spellings.get(key, frozenset()) | {bare(each) for each in written.split(",")}

    def under(heading: str) -> dict[str, frozenset[str]]:
        return {key.removeprefix(heading): each for key, each in spellings.items() if key.startswith(heading)}

    return _Vocabulary(
        numbers={word: int(number) for number, words in under("number.").items() for word in words},
        fractions={word: float(part) for part, words in under("fraction.").items() for word in words},
        faces={word: int(face) for face, words in under("face.").items() for word in words},
        articles=spellings["article"],
        openings=spellings["opening"],
        times=frozenset(times + a for times in spellings["times"] for a in ("", *spellings["article"])),
        plurals=spellings["plural"],
        units=under("unit."),
        values=under("value."),
        dates=under("date."),
    )


def _entries(language: str) -> Iterator[tuple[str, str]]:
    """The lines of a language's `reading.toml`, and the numbers that its pattern makes."""
    entries = {
        key.removeprefix("reading."): str(written)
        for key, written in catalogue(language).items()
        if key.startswith("reading.")
    }
    yield from entries.items()
    for number in range(21, 100):
        tens, ones = entries.get(f"number.{number // 10}0"), entries.get(f"number.{number % 10}")
        if number % 10 and tens and ones and "compound" in entries:
            for ten in tens.split(","):
                for one in ones.split(","):
                    yield f"number.{number}", entries["compound"].format(tens=ten, ones=one)
