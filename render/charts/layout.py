"""What the pictures of figures have in common."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from render.pictures.objects.dice import Die
from render.pictures.objects.felt import Plaque
from render.pictures.objects.props import Cup
from render.pictures.scene import Scene
from render.pictures.text.lettering import heading, text
from render.pictures.theme import BRASS, CENTRE, CREAM, GOLD, INNER, MARGIN, MIST, RED, RIGHT, SMALL

BARS_LEFT = MARGIN + 290
GAP = 12
TILE = 156

# Each `put_…` draws from `top` downwards, and returns the `top` for whatever comes next.


def put_title(scene: Scene, title: str, subtitle: str) -> int:
    scene.put(heading(title, 76, GOLD, width=INNER - 40), CENTRE, 90)
    scene.put(text(subtitle, 36, width=INNER), CENTRE, 162)
    return 204


def put_section(scene: Scene, title: str, aside: str, top: int) -> int:
    middle = top + 40
    left, right = heading(title, 48, GOLD, width=560), text(aside, 30, MIST, width=400)
    scene.put(left, MARGIN + 12, middle, "left")
    scene.put(right, RIGHT - 12, middle + 2, "right")
    rule = INNER - left.size[0] - right.size[0] - 64
    if rule > 20:
        scene.put(Plaque(rule, 4, BRASS, radius=2), MARGIN + left.size[0] + 32, middle + 3, "left")
    return top + 80


def put_nothing_yet(scene: Scene, title: str, advice: str, top: int) -> int:
    scene.put(Cup(190, RED), CENTRE - 110, top + 110)
    scene.put(Die(1, 84, paco=True, tilt=10), CENTRE + 60, top + 150)
    scene.put(Die(2, 84, tilt=-8), CENTRE + 170, top + 140)
    scene.put(heading(title, 56, width=INNER), CENTRE, top + 280)
    scene.put(text(advice, 34, MIST, width=INNER), CENTRE, top + 346)
    return top + 400


@dataclass(frozen=True, slots=True)
class Tile:
    label: str
    figure: str
    detail: str = ""

    def __str__(self) -> str:
        return f"{self.label}: {self.figure}" + (f" ({self.detail})" if self.detail else "")


def put_tiles(scene: Scene, tiles: Sequence[Tile], top: int) -> int:
    width = (INNER - GAP * (len(tiles) - 1)) // len(tiles)
    height = TILE if any(tile.detail for tile in tiles) else TILE - 30
    for place, tile in enumerate(tiles):
        x = MARGIN + place * (width + GAP) + width / 2
        scene.put(Plaque(width, height), x, top + height / 2)
        scene.put(text(tile.label, 30, MIST, width=width - 16), x, top + 30)
        scene.put(heading(tile.figure, 56, CREAM, width=width - 28), x, top + 80)
        if tile.detail:
            scene.put(text(tile.detail, SMALL, MIST, width=width - 12), x, top + 128)
    return top + height + GAP


def sentences(parts: Iterable[object]) -> str:
    return " ".join(line if line[-1] in ".!?" else f"{line}." for part in parts if (line := str(part)))
