"""Settings as they stand in a file, a record or the config alike, and what to say when one is wrong."""

import json
import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from typing import Any

from core.settings.declaration import Setting, Values

LONGEST_QUOTE = 40


def flattened(document: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, object]]:
    for name, value in document.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", value


def nested(values: Values) -> dict[str, Any]:
    document: dict[str, Any] = {}
    for key, value in values.items():
        *sections, name = key.split(".")
        place = document
        for section in sections:
            place = place.setdefault(section, {})
        place[name] = value
    return document


def tidy_key(typed: str) -> str:
    parts = unicodedata.normalize("NFKC", typed).casefold().strip(".").split(".")
    return ".".join(re.sub(r"[\s-]+", "_", part.strip()) for part in parts)


def quoted(given: object) -> str:
    """Short, and on one line."""
    text = json.dumps(given, ensure_ascii=False, default=str)
    text = "".join(letter if letter.isprintable() else "?" for letter in text)
    return text if len(text) <= LONGEST_QUOTE else f"{text[: LONGEST_QUOTE - 3]}..."


def nearest(typed: str, known: Collection[str], cutoff: float = 0.6) -> str | None:
    return next(iter(get_close_matches(typed[:100].casefold(), known, 1, cutoff)), None)


def no_such_setting(typed: str, known: Collection[str]) -> str:
    key = tidy_key(typed)
    name = key.rpartition(".")[2]
    names = {each.rpartition(".")[2]: each for each in known}
    # The right name in the wrong section is likelier than another name in this one.
    meant = names.get(nearest(name, names, 0.75) or "") or nearest(key, known, cutoff=0)
    return f"there is no setting {quoted(typed)}. Did you mean {meant}?"


def not_allowed(setting: Setting, given: object, choices: tuple[str, ...] = ()) -> str:
    choices = ("true", "false") if setting.is_switch else choices or setting.choices
    options = [*choices]
    meant = nearest(given, choices) if isinstance(given, str) else None
    if numbers := setting.numbers:
        options.insert(0, f"a whole number from {numbers[0]} to {numbers[-1]}")
    *others, last = options or [f"text such as {quoted(setting.default or 'voices')}"]
    allowed = f"{', '.join(others)} or {last}" if others else last
    hint = f" Did you mean {meant}?" if meant else ""
    return f"{setting.key} cannot be {quoted(given)}: it takes {allowed}.{hint}"
