"""The catalogues' Discord markdown as plain pieces, so that the page never has to read markup."""

import re
from functools import cache

from activity.frame import Die, Line, Span, Text
from render.text.dice import DiceEmojis
from render.words import Words

DICE = DiceEmojis({name: f"<:{name}:>" for name in ("d1", "d2", "d3", "d4", "d5", "d6", "paco")})
"""A name cannot pass for one of these, because its brackets are escaped."""

_PREFIX = re.compile(r"(?:#{1,3} |-# |> )*")
_PIECE = re.compile(r"\\(?P<escaped>.)|(?P<bold>\*\*)|<:(?P<die>\w+):>|`|(?P<plain>[^\\*<`]+|.)")


def die(face: int, words: Words, paco: bool = False) -> Die:
    return Die("paco", words("live.paco")) if paco and face == 1 else Die(f"d{face}", str(face))


def said(text: str) -> Text:
    """Text that holds no markup."""
    return [Span(text)] if text else []


def text_of(markdown: str, words: Words) -> Text:
    spans: Text = []
    bold = False
    for piece in _PIECE.finditer(_PREFIX.sub("", markdown, count=1).replace("\n", " ")):
        letters = piece["escaped"] or piece["plain"]
        if piece["bold"]:
            bold = not bold
        elif name := piece["die"]:
            spans.append(Span(die=die(1, words, paco=True) if name == "paco" else die(int(name[1]), words)))
        elif letters and spans and not spans[-1].die and spans[-1].bold == bold:
            spans[-1].text += letters
        elif letters:
            spans.append(Span(letters, bold))
    return spans


def lines_of(markdown: str, words: Words) -> list[Line]:
    def line(text: str) -> Line:
        heading = text.startswith("#")
        spans = text_of(text, words)
        return Line([Span(s.text, True, s.die) for s in spans] if heading else spans, text.startswith("-# "))

    return [line(text) for text in markdown.split("\n") if text.strip()]


@cache
def page_words(language: str) -> dict[str, str]:
    """What the page says by itself. It fills in %names%."""
    return {"language": language} | Words(language).under("live.page.")
