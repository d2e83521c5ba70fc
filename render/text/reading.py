"""Bids and settings as people type them, in all of the catalogues' languages at once."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from core.perudo.bid import Bid
from core.settings.declaration import BadValueError, Setting, Value
from render.text.settings_units import SECONDS_IN, unit_of
from render.words import Words, catalogue, languages

LONGEST = 100
"""Characters. No bid or number is longer, however it is spelt."""

_SYMBOLS = str.maketrans(
    {"×": "x", "✖": "x", "✕": "x", "*": "x", "🔟": "10", "ĳ": "ij"}
    | dict.fromkeys("'‘’ʼ´`\"“”", "")
    | dict.fromkeys("‐‑–—−", "-")
    | {pips: f" {face}" for face, pips in enumerate("⚀⚁⚂⚃⚄⚅", 1)}
)
_LAST_KEYCAP = re.compile(r"(?<=[\u20e3🔟])(?=\d\ufe0f?\u20e3\s*$)")


def read_bid(typed: str) -> Bid | None:
    """None if it is no bid, or could be two. Whether the bid is possible is for the rules to say."""
    said, known = _bare(_LAST_KEYCAP.sub(" ", typed)), _vocabulary()
    said = next((said.removeprefix(words) for words in known.openings if said.startswith(words)), said)
    # "Twenty-one" is a count that still lacks its face, and not twenty ones.
    if len(said) > LONGEST or _number(said) is not None:
        return None
    readings = {
        Bid(count, face)
        for cut in range(1, len(said))
        if not said[cut - 1 : cut + 1].isdecimal()
        for count in _counts(said[:cut].strip())
        for face in _faces(said[cut:].strip())
    }
    return readings.pop() if len(readings) == 1 else None


def read_setting(setting: Setting, typed: object) -> Value:
    """The value meant, or `BadValueError`."""
    if setting.key == "bot.language":
        return _read_language(setting, typed)
    for meaning in _meanings(setting, typed):
        with suppress(BadValueError):
            return setting.read(meaning)
    raise BadValueError(setting, typed)


def language_name(code: str) -> str:
    """As its own speakers write it."""
    name = Words(code).locale.get_display_name() or code
    return name[0].upper() + name[1:]


def _bare(text: str) -> str:
    """Without all that makes no difference. Only two numbers keep the space between them."""
    letters = unicodedata.normalize("NFKD", text.translate(_SYMBOLS)).casefold().translate(_SYMBOLS)
    text = "".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Me", "Cf"))
    text = re.sub(r"(?<=\w)(-(?=\w)|\s+-\s+|,\s|_)", " ", text).strip().rstrip(".!?")
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(text.split()))


def _number(said: str) -> int | None:
    return int(said) if said.isdecimal() else _vocabulary().numbers.get(said)


def _numbers_before(said: str, endings: frozenset[str]) -> set[int]:
    found = (_number(said.removesuffix(ending)) for ending in endings if said.endswith(ending))
    return {number for number in found if number is not None}


def _counts(said: str) -> set[int]:
    known = _vocabulary()
    return {1} if said in known.articles else _numbers_before(said, known.times | {""})


def _faces(said: str) -> set[int]:
    known = _vocabulary()
    return {known.faces[said]} if said in known.faces else _numbers_before(said, known.plurals | {""})


def _meanings(setting: Setting, typed: object) -> Iterator[object]:
    yield typed
    if not isinstance(typed, str) or len(said := _bare(typed)) > LONGEST:
        return
    yield from (value for value, spellings in _vocabulary().values.items() if said in spellings)
    yield from (choice for choice in setting.choices if said in _names_of(setting, choice))
    if setting.numbers:
        yield from _amounts(re.sub(r"(?<=\d)[.,]0(?!\d)", "", said.removeprefix("+")), unit_of(setting))
    elif setting.is_switch and said in ("0", "1"):
        yield said == "1"


def _names_of(setting: Setting, choice: str) -> set[str]:
    key = f"settings.{setting.key}.choice.{choice}"
    return {_bare(choice)} | {_bare(words(key)) for words in map(Words, languages()) if words.has(key)}


def _amounts(said: str, unit: str) -> Iterator[float]:
    """In the setting's own unit: where it counts seconds, "2 minutes" and "2:00" are 120."""
    units = _vocabulary().units
    yield from _numbers_before(said, units[unit] | {""})
    if unit in SECONDS_IN:
        for other, seconds in SECONDS_IN.items():
            yield from (number * seconds / SECONDS_IN[unit] for number in _numbers_before(said, units[other]))
        if unit != "days" and (clock := re.fullmatch(r"(\d+):([0-5]\d)", said)):
            yield 60 * int(clock[1]) + int(clock[2])


def _read_language(setting: Setting, typed: object) -> Value:
    said = _bare(typed) if isinstance(typed, str) else ""
    if said == "auto" or said in _vocabulary().values["auto"]:
        return "auto"
    for code in languages():
        names = (Words(code).locale.get_display_name(Words(other).locale) for other in languages())
        if said in {_bare(name) for name in (code, *names) if name}:
            return code
    if (without_region := str(setting.read(typed)).partition("-")[0]) in languages():
        return without_region
    raise BadValueError(setting, typed)


@dataclass(frozen=True, slots=True)
class _Vocabulary:
    numbers: dict[str, int]
    faces: dict[str, int]
    articles: frozenset[str]
    openings: frozenset[str]
    times: frozenset[str]
    plurals: frozenset[str]
    units: dict[str, frozenset[str]]
    values: dict[str, frozenset[str]]


@cache
def _vocabulary() -> _Vocabulary:
    spellings: dict[str, frozenset[str]] = {}
    for language in languages():
        for key, written in _entries(language):
            spellings[key] = spellings.get(key, frozenset()) | {_bare(each) for each in written.split(",")}

    def under(heading: str) -> dict[str, frozenset[str]]:
        return {key.removeprefix(heading): each for key, each in spellings.items() if key.startswith(heading)}

    return _Vocabulary(
        numbers={word: int(number) for number, words in under("number.").items() for word in words},
        faces={word: int(face) for face, words in under("face.").items() for word in words},
        articles=spellings["article"],
        openings=spellings["opening"],
        times=spellings["times"],
        plurals=spellings["plural"],
        units=under("unit."),
        values=under("value."),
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
