"""Sprites made ready to print: painted, brought into the palette, and kept while there is room."""

from collections.abc import Callable
from dataclasses import dataclass
from threading import Lock

import numpy as np
from cachetools import LRUCache, cached
from numpy.typing import NDArray

from render.pictures.canvas import palette
from render.pictures.canvas.palette import Bytes
from render.pictures.canvas.sprite import Sprite
from render.pictures.theme import WIDTH

BAND = 16_000  # pixels converted at a time; a whole plaque at once would take megabytes of scratch
OVERHEAD = 1024  # per stamp, for its key and Python's own objects


@dataclass(frozen=True, slots=True)
class Stamp:
    """Most pixels are solid or clear, and are simply copied. Only the few along edges need blending."""

    colours: Bytes  # 0 where it is not solid
    keep: Bytes  # 0 where it is solid, else 255
    edge_places: NDArray[np.int32]  # row * WIDTH + column
    edge_blends: NDArray[np.int32]  # opacity << 16 | colour << 8

    @classmethod
    def of(cls, sprite: Sprite) -> "Stamp":
        colours, opacity = _in_palette(sprite)
        keep = (opacity < palette.OPAQUE) * np.uint8(255)
        edge = np.flatnonzero((opacity & keep).astype(bool))
        blends = opacity.take(edge).astype(np.int32) << 16 | colours.take(edge).astype(np.int32) << 8
        places = edge + edge // max(keep.shape[1], 1) * (WIDTH - keep.shape[1])
        return cls(colours & ~keep, keep, places.astype(np.int32), blends.astype(np.int32))

    @property
    def weight(self) -> int:
        return 2 * self.colours.nbytes + 2 * self.edge_places.nbytes + OVERHEAD

    def press(self, canvas: Bytes, left: int, top: int) -> None:
        """Print on a canvas that is WIDTH wide. What falls over its edge is cut off."""
        height, width = self.colours.shape
        under = canvas[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
        if under.shape != (height, width):
            scrap = np.zeros((height, WIDTH), dtype=np.uint8)
            window = scrap[max(-top, 0) :, max(-left, 0) :][: under.shape[0], : under.shape[1]]
            if under.size:
                window[:] = under
                self.press(scrap, 0, 0)
                under[:] = window
            return
        under &= self.keep
        under |= self.colours
        onwards = canvas.reshape(-1)[top * WIDTH + left :]
        onwards.put(
            self.edge_places, palette.blends().take(self.edge_blends | onwards.take(self.edge_places))
        )


def _in_palette(sprite: Sprite) -> tuple[Bytes, Bytes]:
    """Each pixel's colour and opacity."""
    scale, width, height = sprite.oversampling, min(sprite.size[0], WIDTH), sprite.size[1]
    colours, opacity = np.zeros((2, height, width), dtype=np.uint8)
    if not colours.size:
        return colours, opacity
    if stencil := sprite.stencil():
        colours[:], opacity[:] = palette.index_of(stencil[0]), np.asarray(stencil[1])[:, :width]
    else:
        image, convert = sprite.paint(scale), palette.dithered if sprite.is_photo else palette.nearest
        rows = BAND // width // 4 * 4  # whole repeats of the dithering pattern
        for top in range(0, height, rows):
            end = min(top + rows, height)
            rgba = np.asarray(image.crop((0, top * scale, width * scale, end * scale)).reduce(scale))
            colours[top:end] = convert(rgba)
            opacity[top:end] = rgba[..., 3]
    return colours, opacity // (256 // (palette.OPAQUE + 1))


def stamp_cache(budget: int) -> Callable[[Sprite], Stamp]:
    """`Stamp.of`, keeping the stamps used most recently up to a budget in bytes. Threads can share it."""
    stamps: LRUCache[object, Stamp] = LRUCache(budget, getsizeof=lambda stamp: stamp.weight)
    return cached(stamps, key=lambda sprite: sprite.key, lock=Lock())(Stamp.of)


SHARED, PERSONAL = stamp_cache(10 * 2**20), stamp_cache(4 * 2**20)


def stamp_of(sprite: Sprite) -> Stamp:
    return (PERSONAL if sprite.personal else SHARED)(sprite)
