"""One line of text as glyphs and emoji in their places.

HarfBuzz does the shaping, so Arabic joins and Devanagari combines whether or not Pillow has raqm.
"""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from render.pictures.fonts import DISPLAY, EM, TEXT, Style, font, font_for
from render.pictures.spelling import clusters, is_emoji

EMOJI_ADVANCE = round(1.15 * EM)


class Run(NamedTuple):
    text: str
    font: str | None  # None for one emoji
    right_to_left: bool


class Glyph(NamedTuple):
    font: str
    number: int
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Line:
    """Measured in font units, from the left end of the baseline."""

    glyphs: tuple[Glyph, ...]
    emojis: tuple[tuple[str, int], ...]
    width: int


@lru_cache(maxsize=64)  # A line is measured first, and drawn soon after.
def shape(text: str, style: Style) -> Line:
    """Lay out text that `spelling.legible` has passed."""
    glyphs: list[Glyph] = []
    emojis: list[tuple[str, int]] = []
    x = 0
    for run in runs(text, style):
        if run.font is None:
            emojis.append((run.text, x))
            x += EMOJI_ADVANCE
            continue
        buffer = hb.Buffer()
        buffer.add_str(run.text)
        buffer.direction = "rtl" if run.right_to_left else "ltr"
        buffer.guess_segment_properties()
        hb.shape(font(run.font), buffer)
        for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyphs.append(Glyph(run.font, glyph.codepoint, x + place.x_offset, place.y_offset))
            x += place.x_advance
    return Line(tuple(glyphs), tuple(emojis), x)


@lru_cache(maxsize=4096)
def measure(text: str, style: Style) -> float:
    """The width of the text, as a multiple of its size."""
    return shape(text, style).width / EM


def runs(text: str, style: Style) -> list[Run]:
    """Stretches in one font and one direction, from left to right as they are seen."""
    letters = clusters(text)
    fonts = [_font(letter, style) for letter in letters]
    if DISPLAY in fonts and TEXT in fonts:
        return runs(text, "text")  # one odd letter in another typeface would look like a ransom note
    ordered: list[Run] = []
    for backwards, stretch in groupby(
        zip(letters, fonts, _levels(letters), strict=True), lambda it: it[2] > 0
    ):
        found: list[Run] = []
        for (name, level), group in groupby(stretch, lambda it: it[1:]):
            parts = [letter for letter, _, _ in group]
            found += [Run(part, name, level == 1) for part in (["".join(parts)] if name else parts)]
        ordered += reversed(found) if backwards else found
    return ordered


@lru_cache(maxsize=2048)
def _font(cluster: str, style: Style) -> str | None:
    return None if is_emoji(cluster) else font_for(cluster, style) or TEXT


def _levels(letters: list[str]) -> list[int]:
    """As much of Unicode's bidirectional algorithm as a name in a left-to-right line needs.

    0 reads from the left, 1 from the right, and 2 is a number among letters that read from the right.
    """
    kinds = [unicodedata.bidirectional(letter[0]) for letter in letters]
    levels = [0] * len(letters)
    last: int | None = None
    for place, kind in enumerate(kinds):
        if kind in ("R", "AL") or (kind in ("EN", "AN") and last == place - 1):
            for between in range(place if last is None else last + 1, place + 1):
                levels[between] = 2 if kinds[between] in ("EN", "AN") else 1
            last = place
        elif kind == "L":
            last = None
    return levels
