"""JSON as it comes back from an editor or a chat: curly quotes, comments, trailing commas, a code fence."""

import json
import re
from typing import Any

from core.records.record import InvalidRecordError
from core.records.settings import quoted

DEEPEST = 16

# The closing quote is optional, so that one that is missing costs one pass and not one for every quote.
_STRING = r'"(?:[^"\\]|\\.)*+"?'
_STRING_OR_BRACKET = re.compile(rf"{_STRING}|([][{{}}])")
_BLEMISH = re.compile(
    rf"""(?P<string>{_STRING})
    | [“”„](?P<curly>[^“”"\n]*)[“”"]
    | ['‘](?P<single>[^'‘’\n]*)['’]
    | //.* | /\*(?s:.*?)(?:\*/|\Z) | ```\w* | [^\S\n] | [\u200b\u2060\ufeff]""",
    re.VERBOSE,
)
_TRAILING_COMMA = re.compile(rf"({_STRING})|(?<![\[{{,]),(?=\s*+[]}}])")


def parse(text: str) -> Any:
    if not text.strip():
        raise InvalidRecordError("is empty")
    try:
        return _load(text)
    except json.JSONDecodeError:
        mended = _TRAILING_COMMA.sub(lambda found: found[1] or " ", _BLEMISH.sub(_mend, text))
    try:
        return _load(mended)
    except json.JSONDecodeError as error:
        if error.pos >= len(mended.rstrip()):
            raise InvalidRecordError("is not JSON: it stops halfway") from None
        raise InvalidRecordError(
            f"is not JSON: {error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
        ) from None


def _load(text: str) -> Any:
    depth = 0
    for bracket in filter(None, _STRING_OR_BRACKET.findall(text)):
        depth += 1 if bracket in "[{" else -1
        if depth > DEEPEST:
            raise InvalidRecordError(f"is nested deeper than the limit of {DEEPEST} levels")
    return json.loads(text, object_pairs_hook=_without_repeats, parse_int=_short_number)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise InvalidRecordError(f"has the key {quoted(key)} twice")
        found[key] = value
    return found


def _short_number(digits: str) -> int:
    if len(digits) > 100:
        raise InvalidRecordError(f"has a number of {len(digits):,} digits")
    return int(digits)


def _mend(found: re.Match[str]) -> str:
    if found.lastgroup in ("curly", "single"):
        return f'"{found[found.lastgroup]}"'
    return found["string"] or re.sub(".", " ", found[0])
