"""What goes into a picture, and what comes out."""

from collections.abc import Mapping
from dataclasses import dataclass, field

ALT_LIMIT = 1024


@dataclass(frozen=True, slots=True)
class Picture:
    """An encoded image. Its alt text tells the whole result, outcome first, within ALT_LIMIT."""

    data: bytes = field(repr=False)
    filename: str
    alt: str


@dataclass(frozen=True, slots=True)
class Portrait:
    """How one player is shown. A missing or undecodable avatar becomes initials."""

    name: str
    avatar: bytes | None = field(default=None, repr=False)
    computer: bool = False  # marked as such, and never drinks
    points: bool = False  # counts points instead of sips


Portraits = Mapping[str, Portrait]
"""By player id."""
