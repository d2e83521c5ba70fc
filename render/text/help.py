"""A game's rules on one phone screen."""

from typing import Any

from core.settings.declaration import Values
from render.games import PRESENTATIONS
from render.post import Post
from render.text.dice import DiceEmojis
from render.text.markup import lines
from render.text.settings import stated
from render.words import Words


def teach(kind: str, rules: Any, round_only: Values, words: Words, dice: DiceEmojis) -> Post:
    """By these rules, of which `round_only` names those that end with the round."""
    listed = stated(kind, round_only, words)
    body = lines(
        PRESENTATIONS[kind].teach(rules, words, dice), listed and words("help.round_only", settings=listed)
    )
    return Post(title=words(f"help.{kind}.title"), body=body, footer=words(f"help.{kind}.footer"))
