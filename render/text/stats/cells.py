"""Making a spreadsheet read a name as text.

Quotes cannot do it. They protect a cell only from the separator that the file was written with, and not from
being read as a formula, a number or a date. An apostrophe in front does.
"""

import re
from functools import lru_cache

_SEPARATOR = re.compile(r"([,;|])")
_FORMULA = re.compile(r"[\s\"\x00-\x1f]*[=+\-@＝＋－＠#]")
_FORMULA_AFTER_SPACE = re.compile(r"(?<=[\s:])(?=\"*(?:[=＝]|[+\-@]\S*\())")
_TRUTH_VALUES = {"true", "false", "waar", "onwaar", "wahr", "falsch", "vrai", "faux", "verdadero", "falso"}
_CALENDAR = """
    january february march april may june july august september october november december
    monday tuesday wednesday thursday friday saturday sunday
    januari februari maart mrt mei juni juli augustus oktober
    maandag dinsdag woensdag donderdag vrijdag zaterdag zondag
    januar februar märz mrz dezember janvier février mars avril mai juin juillet août septembre octobre décembre
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
"""
_SHORT_WEEKDAYS = ("ma", "di", "wo", "do", "vr", "za", "zo")
_IN_TIMES = ("a", "p", "m", "am", "pm", "t", "z")
_AFTER_NUMBERS = ("e", "st", "nd", "rd", "th")
_CURRENCIES = ("eur", "usd", "gbp", "chf", "kr", "fl")
_CALENDAR_WORDS = {word[:length] for word in _CALENDAR.split() for length in range(3, len(word) + 1)}
_WORDS_IN_VALUES = _CALENDAR_WORDS.union(_SHORT_WEEKDAYS, _IN_TIMES, _AFTER_NUMBERS, _CURRENCIES)
"""The words that can stand beside the digits of a date, a time or an amount."""


@lru_cache(maxsize=4096)
def as_text(name: str) -> str:
    """With an apostrophe wherever a cell could start that a spreadsheet would not take for text."""
    # Pieces and separators take turns. A cell may run on over the separators that the reader does not split at.
    parts = _SEPARATOR.split(" ".join(name.split()))
    marked = list(parts)
    for start in range(0, len(parts), 2):
        cells = ("".join(parts[start : end + 1]) for end in range(start, len(parts), 2))
        if any(map(_is_not_text, cells)):
            marked[start] = re.sub(r"^ ?", r"\g<0>'", parts[start])
    return _FORMULA_AFTER_SPACE.sub("'", "".join(marked))


def _is_not_text(cell: str) -> bool:
    if _FORMULA.match(cell) or cell.strip('" ').casefold() in _TRUTH_VALUES:
        return True
    words = re.findall(r"[^\W\d_]+", cell.casefold())
    return any(map(str.isdigit, cell)) and _WORDS_IN_VALUES.issuperset(words)
