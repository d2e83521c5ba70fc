"""A sprite is a value that can paint itself. Equal sprites look the same, so each is painted once."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import ClassVar

from PIL import Image


class Sprite(ABC):
    """Subclasses are frozen dataclasses."""

    # Pillow's shapes have hard edges, so they are painted this much larger and scaled down.
    oversampling: ClassVar[int] = 3

    @property
    @abstractmethod
    def size(self) -> tuple[int, int]: ...

    @abstractmethod
    def paint(self, scale: int) -> Image.Image:
        """An RGBA image of `scale` times this sprite's size."""

    @property
    def key(self) -> Hashable:
        """What the cache remembers this sprite by."""
        return self

    @property
    def is_photo(self) -> bool:
        """Photos are dithered into the palette; drawings keep their flat colours."""
        return False
