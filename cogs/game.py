"""What a game declares about its commands and buttons."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from cogs.controls import Control, Rows
from cogs.table.cog import TableCog
from render.text.table_text import TableText


@dataclass(frozen=True, slots=True)
class GameControls:
    cogs: Sequence[type[TableCog]]
    """They answer its slash commands and its buttons."""
    in_play: Callable[[TableText, Any, list[Control], list[Control]], Rows]
    """Its rows under the table, given its view, the buttons that every table has, and those that come and go."""
    lobby: Callable[[TableText], tuple[list[Control], Rows]] = lambda texts: ([], [])
    """Its buttons among the lobby's offers, and its rows under them."""
    afterwards: Callable[[TableText], list[Control]] = lambda texts: []
    """Beside Recap, when the game or the table has ended."""
    adult_commands: tuple[str, ...] = ()
    """The slash commands that `bot.age_restricted` restricts."""
