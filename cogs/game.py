"""What a game declares about its commands and buttons."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from cogs.controls import Control, Rows
from cogs.screen.composer import CupChoices
from cogs.table.cog import TableCog
from core.commands.offers import PersonalView
from render.post import Post
from render.text.table_text import TableText
from render.words import Words


@dataclass(frozen=True, slots=True)
class GameControls:
    cogs: Sequence[type[TableCog]]
    """They answer its slash commands and its buttons."""
    in_play: Callable[[TableText, Any], Rows]
    """The rows for its moves. They keep their places from the bottom up, and are disabled when they cannot be used."""
    beside_join: Callable[[TableText], list[Control]] = lambda texts: []
    cup: Callable[[TableText, PersonalView, CupChoices], tuple[Post, Rows]] | None = None
    """A player's private message, for a game with secret dice."""
    lobby: Callable[[TableText], list[Control]] = lambda texts: []
    """Its buttons among the lobby's offers."""
    afterwards: Callable[[Words, int], list[Control]] = lambda words, game: []
    """For looking back on the game with this id."""
    adult_commands: tuple[str, ...] = ()
    """The slash commands that `bot.age_restricted` restricts."""
