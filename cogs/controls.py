"""Buttons, menus and forms. Each carries all it means in its id, `dt:verb:argument:…`, so none expires."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import discord
from discord import ButtonStyle, SelectOption, ui

PREFIX = "dt"

Control = ui.Item[ui.View]
Rows = Sequence[Sequence[Control]]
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
) -> Control:
    custom_id = control_id(verb, *arguments)
    return ui.Button(label=label[:80], custom_id=custom_id, style=style, emoji=emoji, disabled=not enabled)


def menu(placeholder: str, options: Iterable[SelectOption], verb: str, *arguments: object) -> Control:
    """It takes a whole row. The choice arrives in `Reply.values`."""
    return ui.Select(
        placeholder=placeholder[:150], options=list(options), custom_id=control_id(verb, *arguments)
    )


def in_rows(controls: Sequence[Control], width: int) -> list[Sequence[Control]]:
    return [controls[start : start + width] for start in range(0, len(controls), width)]


def view_of(rows: Rows) -> ui.View:
    view = ui.View(timeout=None)
    for number, row in enumerate(filter(None, rows)):
        for control in row:
            control.row = number
            view.add_item(control)
    view.stop()  # A stopped view is sent but not kept; `cogs.presses` finds the handler by id.
    return view


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    """Its key in `Reply.fields`."""
    label: str
    value: str = ""
    hint: str = ""
    longest: int = 100
    required: bool = False


def form(title: str, fields: Iterable[Field], verb: str, *arguments: object) -> ui.Modal:
    modal = ui.Modal(title=title[:45], custom_id=control_id(verb, *arguments))
    for field in fields:
        box: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=field.name,
            default=field.value or None,
            max_length=field.longest,
            required=field.required,
        )
        modal.add_item(
            discord.ui.Label(text=field.label[:45], description=field.hint[:100] or None, component=box)
        )
    modal.stop()
    return modal
