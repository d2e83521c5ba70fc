"""Discord's size and shape limits, including those that its OpenAPI description leaves out."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]

ROW, BUTTON, STRING_SELECT, TEXT_INPUT, SECTION, TEXT, GALLERY, LABEL = 1, 2, 3, 4, 9, 10, 12, 18
SELECTS = {STRING_SELECT, 5, 6, 7, 8}
LAYOUT_FLAG = 1 << 15

MESSAGE_KEYS = frozenset({
    "allowed_mentions", "attachments", "components", "content", "embeds", "enforce_nonce", "flags",
    "message_reference", "nonce", "poll", "sticker_ids", "tts",
})  # fmt: skip
LOCALES = frozenset({
    "bg", "cs", "da", "de", "el", "en-GB", "en-US", "es-419", "es-ES", "fi", "fr", "hi", "hr", "hu", "id",
    "it", "ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr", "uk", "vi", "zh-CN",
    "zh-TW",
})  # fmt: skip
COMMAND_NAME = re.compile(r"[-\w']{1,32}")


def violations(payload: Json | list[Json], *, edit: bool = False) -> list[str]:
    """Why Discord would refuse this message, modal, interaction callback or list of commands.

    An `edit` names only what changes, so it may be empty.
    """
    if isinstance(payload, list):
        return list(_commands(payload))
    if "type" in payload:
        return list(_callback(payload["type"], payload.get("data") or {}))
    return list(_modal(payload) if "custom_id" in payload else _message(payload, edit))


def walk(components: list[Json] | None) -> Iterator[Json]:
    """Every component, nested ones included, in reading order."""
    for component in components or ():
        yield component
        yield from walk(component.get("components"))
        yield from walk([component[key] for key in ("component", "accessory") if component.get(key)])


def _within(what: str, value: Any, most: int, least: int = 0) -> Iterator[str]:
    size = value if isinstance(value, int) else len(value or ())
    if not least <= size <= most:
        yield f"{what}: {size} is outside {least}-{most}"


def _unique(what: str, values: list[Any]) -> Iterator[str]:
    yield from (f"{what} {value!r} appears {n} times" for value, n in Counter(values).items() if n > 1)


def _callback(kind: int, data: Json) -> Iterator[str]:
    if kind in (4, 7):
        yield from _message(data, edit=kind == 7)
    elif kind == 8:
        yield from _choices("autocomplete", data.get("choices"))
    elif kind == 9:
        yield from _modal(data)


def _message(message: Json, edit: bool) -> Iterator[str]:
    yield from (f"unknown key {key!r}" for key in message.keys() - MESSAGE_KEYS)
    shown = ("embeds", "attachments", "components", "sticker_ids", "poll")
    if not edit and not (message.get("content") or "").strip() and not any(map(message.get, shown)):
        yield "empty message"
    yield from _within("content", message.get("content"), 2000)
    yield from _within("attachments", message.get("attachments"), 10)
    for attachment in message.get("attachments") or ():
        yield from _within("alt text", attachment.get("description"), 1024)
    yield from _embeds(message.get("embeds") or [])

    top = message.get("components") or []
    components = list(walk(top))
    if (message.get("flags") or 0) & LAYOUT_FLAG:
        yield from (f"a layout message has {key}" for key in ("content", "embeds") if message.get(key))
        yield from _within("components", components, 40)
        yield from _within(
            "layout text", sum(len(c["content"]) for c in components if c["type"] == TEXT), 4000
        )
    else:
        yield from _within("rows", top, 5)
        yield from (f"component type {c['type']} needs the layout flag" for c in top if c["type"] != ROW)
    yield from _components(components)


def _embeds(embeds: list[Json]) -> Iterator[str]:
    yield from _within("embeds", embeds, 10)
    texts: list[tuple[str, str | None, int, int]] = []
    for embed in embeds:
        texts += [
            ("embed title", embed.get("title"), 256, 0),
            ("embed description", embed.get("description"), 4096, 0),
            ("embed author", embed.get("author", {}).get("name"), 256, 0),
            ("embed footer", embed.get("footer", {}).get("text"), 2048, 0),
        ]
        yield from _within("embed fields", embed.get("fields"), 25)
        for field in embed.get("fields") or ():
            texts += [("field name", field["name"], 256, 0), ("field value", field["value"], 1024, 0)]
    for text in texts:
        yield from _within(*text)
    yield from _within("embed text in total", sum(len(text[1] or "") for text in texts), 6000)


def _components(components: list[Json]) -> Iterator[str]:
    yield from _unique("custom_id", [c["custom_id"] for c in components if "custom_id" in c])
    for component in components:
        kind = component["type"]
        if "custom_id" in component:
            yield from _within("custom_id", component["custom_id"], 100, 1)
        if kind == ROW:
            alone = any(child["type"] != BUTTON for child in component["components"])
            yield from _within("components in a row", component["components"], 1 if alone else 5, 1)
        elif kind == BUTTON:
            yield from _within("button label", component.get("label"), 80, 0 if component.get("emoji") else 1)
        elif kind in SELECTS:
            yield from _select(component)
        elif kind == TEXT_INPUT:
            yield from _within("input label", component.get("label"), 45)
            yield from _within("input value", component.get("value"), component.get("max_length") or 4000)
            yield from _within("input length", component.get("max_length"), 4000)
            yield from _within("input placeholder", component.get("placeholder"), 100)
        elif kind == LABEL:
            yield from _within("label", component["label"], 45, 1)
            yield from _within("label description", component.get("description"), 100)
        elif kind == SECTION:
            yield from _within("texts in a section", component["components"], 3, 1)
        elif kind == GALLERY:
            yield from _within("gallery items", component["items"], 10, 1)
            for item in component["items"]:
                yield from _within("alt text", item.get("description"), 1024)
        elif kind == TEXT:
            yield from _within("text", component["content"], 4000, 1)


def _select(select: Json) -> Iterator[str]:
    yield from _within("select placeholder", select.get("placeholder"), 150)
    if select["type"] != STRING_SELECT:
        return
    options = select.get("options") or []
    yield from _within("select options", options, 25, 1)
    yield from _within("max_values", select.get("max_values", 1), max(len(options), 1), 1)
    yield from _within(
        "default options", [o for o in options if o.get("default")], select.get("max_values", 1)
    )
    yield from _unique("option value", [option["value"] for option in options])
    for option in options:
        yield from _within("option label", option["label"], 100, 1)
        yield from _within("option value", option["value"], 100, 1)
        yield from _within("option description", option.get("description"), 100)


def _modal(modal: Json) -> Iterator[str]:
    yield from _within("custom_id", modal.get("custom_id"), 100, 1)
    yield from _within("modal title", modal.get("title"), 45, 1)
    yield from _within("modal components", modal.get("components"), 5, 1)
    yield from _components(list(walk(modal.get("components"))))


def _choices(where: str, choices: list[Json] | None) -> Iterator[str]:
    yield from _within(f"{where} choices", choices, 25)
    for choice in choices or ():
        for name in _spellings(choice, "name"):
            yield from _within(f"{where} choice name", name, 100, 1)
        yield from _within(f"{where} choice value", str(choice["value"]), 100)
        yield from _locales(where, choice)


def _spellings(part: Json, key: str) -> list[str]:
    return [part.get(key) or "", *(part.get(f"{key}_localizations") or {}).values()]


def _locales(where: str, part: Json) -> Iterator[str]:
    for key in ("name_localizations", "description_localizations"):
        yield from (f"{where}: unknown locale {code!r}" for code in (part.get(key) or {}).keys() - LOCALES)


def _commands(commands: list[Json]) -> Iterator[str]:
    slash = [command for command in commands if command.get("type", 1) == 1]
    yield from _within("commands", slash, 100)
    yield from _siblings("", slash)
    for command in slash:
        yield from _within(f"characters in /{command['name']}", _characters(command), 8000)


def _siblings(parent: str, parts: list[Json]) -> Iterator[str]:
    translations = [part.get("name_localizations") or {} for part in parts]
    for locale in {"default"}.union(*translations):
        names = [local.get(locale, part["name"]) for part, local in zip(parts, translations, strict=True)]
        yield from _unique(f"{parent} {locale} name".strip(), names)
    for part in parts:
        where = f"{parent} {part['name']}".strip()
        for name in _spellings(part, "name"):
            if not COMMAND_NAME.fullmatch(name) or name != name.lower():
                yield f"{where}: invalid name {name!r}"
        for description in _spellings(part, "description"):
            yield from _within(f"{where} description", description, 100, 1)
        yield from _locales(where, part)
        yield from _choices(where, part.get("choices"))
        options = part.get("options") or []
        yield from _within(f"{where} options", options, 25)
        required = [bool(option.get("required")) for option in options]
        if required != sorted(required, reverse=True):
            yield f"{where}: a required option follows an optional one"
        yield from _siblings(where, options)


def _characters(part: Json) -> int:
    """Discord counts the longest translation of each text."""
    own = sum(max(map(len, _spellings(part, key))) for key in ("name", "description"))
    children = [*(part.get("options") or ()), *(part.get("choices") or ())]
    return own + len(str(part.get("value", ""))) + sum(map(_characters, children))
