"""What a game declares about the live table. Each function gets that game's own view or ending."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from activity.frame import Button, Hand, Order, Scene, Text
from activity.orders import order_for
from core.commands.command import PlayerCommand
from core.commands.offers import PersonalView
from core.events import Ending
from render.text.table_text import TableText


@dataclass(frozen=True, slots=True)
class LiveGame:
    scene: Callable[[TableText, Any], Scene]
    hands: Callable[[TableText, Any, PersonalView], list[Hand]]
    endings: Mapping[type[Ending], Callable[[TableText, Any], Scene]]


def offered(personal: PersonalView, command: PlayerCommand) -> Order | None:
    return order_for(command) if personal.may(command) else None


def button(personal: PersonalView, key: str, label: Text, command: PlayerCommand, tone: str = "") -> Button:
    """Disabled where the dealer would refuse it."""
    return Button(key, label, offered(personal, command), tone)
