"""One line of text as glyphs and emoji in their places.

HarfBuzz does the shaping, so Arabic joins and Devanagari combines whether or not Pillow has raqm.
"""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

import uharfbuzz as hb
from bidi import get_display

from render.pictures.fonts import DISPLAY, EM, TEXT, Style, font, font_for
from render.pictures.spelling import ISOLATES, RIGHT_TO_LEFT, clusters, is_emoji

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
    typed = clusters(text)
    letters = [
        (letter, _font(letter, style), level)
        for letter, level in zip(typed, _levels(typed), strict=True)
        if letter not in ISOLATES
    ]
    if {DISPLAY, TEXT} <= {name for _, name, _ in letters}:
        return runs(text, "text")  # one odd letter in another typeface would look like a ransom note
    found: list[tuple[int, Run]] = []
    for (name, level), group in groupby(letters, lambda it: it[1:]):
        parts = [letter for letter, _, _ in group]
        found += [(level, Run(part, name, level % 2 == 1)) for part in (["".join(parts)] if name else parts)]
    return _as_seen(found)


def _as_seen(found: list[tuple[int, Run]], depth: int = 0) -> list[Run]:
    """Each stretch of a higher level is turned round within the stretch that holds it."""
    seen: list[Run] = []
    for deeper, group in groupby(found, lambda it: it[0] > depth):
        stretch = list(group)
        seen += _as_seen(stretch, depth + 1)[::-1] if deeper else [run for _, run in stretch]
    return seen


@lru_cache(maxsize=2048)
def _font(cluster: str, style: Style) -> str | None:
    return None if is_emoji(cluster) else font_for(cluster, style) or TEXT


def _levels(letters: list[str]) -> list[int]:
    """By Unicode's bidirectional algorithm, in a left-to-right line. An odd level reads from the right."""
    firsts = "".join(letter[0] for letter in letters)
    if not RIGHT_TO_LEFT.search(firsts):
        return [0] * len(letters)
    # HarfBuzz needs the letters in typed order. The library gives their levels only as text, one for each byte.
    report = str(get_display(firsts, base_dir="L", debug=True)).rpartition("levels:")[2]
    levels = re.findall(r"Level\(\s*(\d+)", report)
    return [int(levels[end - 1]) for end in accumulate(len(first.encode()) for first in firsts)]
