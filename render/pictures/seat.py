"""One player's place at the table."""

from render.pictures.avatar import Avatar
from render.pictures.felt import Plaque
from render.pictures.lettering import name_lines
from render.pictures.picture import Portrait
from render.pictures.scene import Scene
from render.pictures.theme import SMALL, Colour

TILTS = (-6, 4, 0, 7, -3)


def put_name(scene: Scene, name: str, x: float, y: float, size: int, width: float) -> None:
    lines = name_lines(name, size, width)
    for number, line in enumerate(lines):
        scene.put(line, x, y + (number - (len(lines) - 1) / 2) * (SMALL + 1), "left")


def put_name_plate(
    scene: Scene, portrait: Portrait, colour: Colour, left: float, top: float, width: int, height: int
) -> None:
    middle = top + height / 2
    scene.put(Plaque(width, height, radius=height // 2), left, middle, "left")
    scene.put(Avatar(portrait, height, colour), left, middle, "left")
    put_name(scene, portrait.name, left + height + 10, middle, round(height * 0.56), width - height - 24)


def tilt(seat: int, place: int) -> int:
    """Dice never land square. A few fixed angles keep the number of sprites small."""
    return TILTS[(seat * 2 + place) % len(TILTS)]
