"""The message catalogues: one folder of TOML files per language, under `locales/`.

A file's name is the first part of its keys. A message is a string, or a table of plural forms that
`count` chooses from. Where a key has a twin ending in `_points`, tables that do not drink read the twin.
"""

import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from babel import Locale
from babel.lists import format_list

FALLBACK = "en"
PLURAL_FORMS = frozenset({"zero", "one", "two", "few", "many", "other"})

Message = str | Mapping[str, str]


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(folder.name for folder in (files("render") / "locales").iterdir() if folder.is_dir()))


@cache
def catalogue(language: str) -> Mapping[str, Message]:
    messages: dict[str, Message] = {}
    for file in (files("render") / "locales" / language).iterdir():
        if file.name.endswith(".toml"):
            entries = tomllib.loads(file.read_text(encoding="utf-8-sig"))
            messages.update(_flatten(file.name.removesuffix(".toml"), entries))
    return messages


def language_of(locale: str) -> str:
    """The catalogue for a locale such as `nl` or `en-GB`."""
    return next((code for code in (locale, locale.partition("-")[0]) if code in languages()), FALLBACK)


@dataclass(frozen=True, slots=True)
class Words:
    """One reader's language and unit. Call it with a key to get the message."""

    language: str = FALLBACK
    points: bool = False

    def __call__(self, key: str, /, **values: Any) -> str:
        message = self._find(key)
        if message is None:
            raise KeyError(key)
        if not isinstance(message, str):
            message = message.get(self.locale.plural_form(values["count"]), message["other"])
        return message.format_map(values)

    def has(self, key: str) -> bool:
        return self._find(key) is not None

    def all_of(self, items: Iterable[str]) -> str:
        return format_list(list(items), locale=self.locale)

    def one_of(self, items: Iterable[str]) -> str:
        return format_list(list(items), style="or", locale=self.locale)

    @property
    def locale(self) -> Locale:
        return _locale(self.language)

    def _find(self, key: str) -> Message | None:
        for messages in (catalogue(self.language), catalogue(FALLBACK)):
            if message := (self.points and messages.get(f"{key}_points")) or messages.get(key):
                return message
        return None


@cache
def _locale(language: str) -> Locale:
    return Locale.parse(language, sep="-")


def _flatten(prefix: str, entries: Mapping[str, Any]) -> Iterator[tuple[str, Message]]:
    for name, entry in entries.items():
        if isinstance(entry, dict) and not ("other" in entry and entry.keys() <= PLURAL_FORMS):
            yield from _flatten(f"{prefix}.{name}", entry)
        else:
            yield f"{prefix}.{name}", entry
