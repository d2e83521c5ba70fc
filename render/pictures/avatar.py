"""A player's face in a ring: their avatar, their initials, or a robot for a computer."""

from collections.abc import Hashable
from dataclasses import dataclass
from hashlib import blake2b
from io import BytesIO
from typing import ClassVar

from PIL import Image, ImageOps

from render.pictures.lettering import text
from render.pictures.pen import Pen
from render.pictures.picture import Portrait
from render.pictures.spelling import clusters, initials, is_emoji
from render.pictures.sprite import Sprite
from render.pictures.theme import CREAM, GOLD, INK, Colour, darker

FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
LARGEST = 1024 * 1024  # pixels; a small file can unpack to a huge image
RING = 6  # in hundredths of the diameter


@dataclass(frozen=True)
class Avatar(Sprite):
    oversampling: ClassVar[int] = 2
    portrait: Portrait
    diameter: int
    colour: Colour

    @property
    def size(self) -> tuple[int, int]:
        return self.diameter, self.diameter

    @property
    def key(self) -> Hashable:
        # A digest, so that the cache does not keep every uploaded file alive.
        digest = blake2b(self.portrait.avatar or b"", digest_size=16).digest()
        return digest, self.portrait.name, self.portrait.computer, self.diameter, self.colour

    @property
    def is_photo(self) -> bool:
        return bool(self.portrait.avatar) and not self.portrait.computer

    def paint(self, scale: int) -> Image.Image:
        pen = Pen(self.size, scale, unit=self.diameter / 100)
        pen.disc(50, 50, 50, self.colour)
        pen.disc(50, 50, 50 - RING, darker(self.colour))
        if self.portrait.computer:
            _robot(pen)
        elif photo := _decode(self.portrait.avatar, pen.image.width):
            window = Pen(self.size, scale, unit=self.diameter / 100)
            window.disc(50, 50, 50 - RING, CREAM)
            pen.image.paste(Image.alpha_composite(pen.image, photo), mask=window.image)
        else:
            letters = initials(self.portrait.name)
            if is_emoji(letters):
                pen.disc(50, 50, 50 - RING, CREAM)
            size = round(self.diameter * (0.52 if len(clusters(letters)) == 1 else 0.38))
            mark = text(letters, size, style="display").paint(scale)
            corner = (pen.image.width - mark.width) // 2, (pen.image.height - mark.height) // 2
            pen.image.alpha_composite(mark, corner)
        return pen.image


def _decode(data: bytes | None, side: int) -> Image.Image | None:
    if not data:
        return None
    try:
        with Image.open(BytesIO(data), formats=FORMATS) as photo:
            if photo.width * photo.height > LARGEST:
                return None
            return ImageOps.fit(photo.convert("RGBA"), (side, side))
    except (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError):
        return None


def _robot(pen: Pen) -> None:
    pen.stroke("M50,22 L50,36", CREAM, 4)
    pen.disc(50, 20, 6, GOLD)
    pen.box((17, 46, 83, 62), 4, GOLD)
    pen.box((24, 33, 76, 76), 11, CREAM)
    for x in (39, 61):
        pen.disc(x, 50, 6.5, INK)
    pen.box((38, 63, 62, 68), 2, INK)
