"""Buttons, menus and forms. Each carries all it means in its id, `dt:verb:argument:…`, so none expires."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Any

import discord
from discord import ButtonStyle, ComponentType, SelectOption, ui

from core.table.names import LONGEST_NAME
from render.table.told import Option
from render.text.dice import STANDARD_DICE
from render.text.markup import fit

PREFIX = "dt"
ANSWER = ":answer"
"""It ends the id of a button that answers a question."""
MENU_LENGTH, ROW_WIDTH = 25, 5
"""The most options in a menu, and buttons in a row, that Discord allows."""
LONGEST_DESCRIPTION = 100

Component = dict[str, Any]
"""A component, as Discord documents it."""
Rows = Sequence[Sequence[Component]]
"""Empty rows are left out."""


def control_id(verb: str, *arguments: object) -> str:
    return ":".join((PREFIX, verb, *map(str, arguments)))


def button(
    label: str,
    verb: str,
    *arguments: object,
    style: ButtonStyle = ButtonStyle.secondary,
    emoji: str | None = None,
    enabled: bool = True,
) -> Component:
    return {
        "type": ComponentType.button.value,
        "custom_id": control_id(verb, *arguments),
        "label": label[:80],
        "style": style.value,
        "disabled": not enabled,
        **_with_emoji(emoji),
    }


def link_button(label: str, address: str) -> Component:
    return {
        "type": ComponentType.button.value,
        "style": ButtonStyle.link.value,
        "label": label[:80],
        "url": address,
    }


def menu(placeholder: str, options: Iterable[SelectOption], verb: str, *arguments: object) -> Component:
    """It takes a whole row. The choice arrives in `Reply.values`."""
    return picker(ComponentType.string_select, placeholder, verb, *arguments) | {
        "options": [_option(option) for option in options]
    }


def options(listed: Iterable[Option]) -> list[SelectOption]:
    """As many as a menu holds."""
    return [
        SelectOption(
            label=each.label,
            value=str(each.value),
            description=fit(each.about.split(", "), LONGEST_DESCRIPTION, ", "),
            emoji=each.emoji or None,
            default=each.chosen,
        )
        for each in islice(listed, MENU_LENGTH)
    ]


def picker(kind: ComponentType, placeholder: str, verb: str, *arguments: object) -> Component:
    """A menu that Discord fills: with a server's members, or its roles."""
    return {"type": kind.value, "custom_id": control_id(verb, *arguments), "placeholder": placeholder[:150]}


def _option(option: SelectOption) -> dict[str, Any]:
    described = {"description": option.description} if option.description else {}
    emoji = _with_emoji(option.emoji and str(option.emoji))
    return {"label": option.label, "value": option.value, "default": option.default, **described, **emoji}


@lru_cache(maxsize=256)
def _with_emoji(text: str | None) -> dict[str, Any]:
    if not text:
        return {}
    emoji = discord.PartialEmoji.from_str(text)
    return {"emoji": {"id": emoji.id, "name": emoji.name}}


def in_rows(controls: Sequence[Component], width: int) -> list[Sequence[Component]]:
    return [controls[start : start + width] for start in range(0, len(controls), width)]


def answers(yes: Component, *back: Component) -> Rows:
    """Under a question about what cannot be undone. The way back is at the bottom, where a finger usually is."""
    return [[as_answer(yes) | {"style": ButtonStyle.danger.value}], list(map(as_answer, back))]


def as_answer(control: Component) -> Component:
    return control | {"custom_id": control["custom_id"] + ANSWER}


def disabled(rows: Rows) -> Rows:
    return [[control | {"disabled": True} for control in row] for row in rows]


def with_standard_emojis(rows: Rows) -> Rows:
    def standard(part: Component) -> Component:
        if (emoji := part.get("emoji")) and emoji["id"]:
            face = (
                STANDARD_DICE.face(1, paco=True)
                if emoji["name"] == "paco"
                else STANDARD_DICE.face(int(emoji["name"][1:]))
            )
            return part | _with_emoji(face)
        return part | {"options": [*map(standard, part["options"])]} if "options" in part else part

    return [[*map(standard, row)] for row in rows]


def action_rows(rows: Rows) -> list[Component]:
    return [{"type": ComponentType.action_row.value, "components": list(row)} for row in rows if row]


class ReadyView(ui.View):
    """Sent but not kept: `cogs.interactions.router` finds a control's handler by its id."""

    def __init__(self, components: list[Component]) -> None:
        super().__init__(timeout=None)
        self._components = components
        self.stop()

    # These two go beyond discord.py's documented API. A view and its items point at each other, so every move
    # would leave dozens of objects for the garbage collector, whose sweeps hold up all tables.
    def to_components(self) -> list[dict[str, Any]]:
        return self._components

    def has_components_v2(self) -> bool:
        return any(each["type"] != ComponentType.action_row.value for each in self._components)


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    """Its key in `Reply.fields`."""
    label: str
    value: str = ""
    hint: str = ""
    longest: int = 100
    required: bool = False


def name_field(label: str, hint: str = "") -> Field:
    return Field("name", label, hint=hint, longest=LONGEST_NAME, required=True)


def form(title: str, fields: Iterable[Field], verb: str, *arguments: object) -> ui.Modal:
    modal = ui.Modal(title=title[:45], custom_id=control_id(verb, *arguments))
    for field in fields:
        box: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=field.name,
            default=field.value or None,
            max_length=field.longest,
            required=field.required,
        )
        modal.add_item(ui.Label(text=field.label[:45], description=field.hint[:100] or None, component=box))
    modal.stop()
    return modal
