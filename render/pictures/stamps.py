"""Sprites made ready to print: painted, brought into the palette, and kept while there is room."""

from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import dataclass
from threading import Lock

import numpy as np
from numpy.typing import NDArray

from render.pictures import palette
from render.pictures.palette import Bytes
from render.pictures.sprite import Sprite

BUDGET = 12 * 2**20
OVERHEAD = 1024  # per stamp, for its key and Python's own objects


@dataclass(frozen=True, slots=True)
class Stamp:
    pixels: NDArray[np.uint16]  # opacity << 8 | colour

    @classmethod
    def of(cls, sprite: Sprite) -> "Stamp":
        image = sprite.paint(sprite.oversampling).reduce(sprite.oversampling)
        rgba = np.asarray(image)
        colours = palette.dithered(image) if sprite.is_photo else palette.nearest(rgba[..., :3])
        return cls(rgba[..., 3].astype(np.uint16) >> 3 << 8 | colours)

    @property
    def colours(self) -> Bytes:
        return self.pixels.astype(np.uint8)

    def press(self, sheet: Bytes, left: int, top: int) -> None:
        """Blend onto the sheet. What falls over its edge is cut off."""
        pixels = self.pixels[max(-top, 0) :, max(-left, 0) :]
        under = sheet[max(top, 0) :, max(left, 0) :][: pixels.shape[0], : pixels.shape[1]]
        places = pixels[: under.shape[0], : under.shape[1]].astype(np.uint32)
        places <<= 8
        places |= under
        under[:] = palette.blends().take(places)


class StampBox:
    """The stamps used most recently, up to a budget in bytes. Safe to share between threads."""

    def __init__(self, budget: int = BUDGET) -> None:
        self.budget = budget
        self.used = 0
        self._stamps: OrderedDict[Hashable, Stamp] = OrderedDict()
        self._lock = Lock()

    def get(self, sprite: Sprite) -> Stamp:
        key = sprite.key
        with self._lock:
            if stamp := self._stamps.get(key):
                self._stamps.move_to_end(key)
                return stamp
        # Painted outside the lock: two threads may paint one sprite, but neither waits for the other.
        stamp = Stamp.of(sprite)
        with self._lock:
            if self._stamps.setdefault(key, stamp) is stamp:
                self.used += stamp.pixels.nbytes + OVERHEAD
            while self.used > self.budget:
                self.used -= self._stamps.popitem(last=False)[1].pixels.nbytes + OVERHEAD
        return stamp


STAMPS = StampBox()
