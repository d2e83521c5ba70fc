"""One line in an Aapje result: a player, their two dice, and what they add to the pot."""

from dataclasses import dataclass

from core.aapje.pair import Result, is_aapje
from render.aapje.wording import value
from render.pictures.objects.dice import Die, tilt
from render.pictures.objects.felt import Plaque
from render.pictures.objects.props import Chip
from render.pictures.players import PicturedPlayers
from render.pictures.scene import Scene
from render.pictures.text.lettering import heading, put_name
from render.pictures.theme import CREAM, GOLD, INK, MIST, MOSS, PINE, RED, SMALL, WINE


@dataclass(frozen=True)
class RowPlan:
    """A row's size, and the widths of its columns."""

    width: int
    height: int
    place: int
    worth: int  # the throw in words, where there is room
    share: int


WIDE = RowPlan(width=992, height=104, place=76, worth=230, share=130)
NARROW = RowPlan(width=490, height=74, place=50, worth=0, share=76)
LOW = RowPlan(width=490, height=64, place=50, worth=0, share=76)


@dataclass(frozen=True)
class ThrowRow:
    throw: Result
    lost: bool
    place: int | None = None  # a tie-break has neither places nor shares
    share: int = 0
    doubles_pot: bool = False

    def put(self, scene: Scene, pictured: PicturedPlayers, plan: RowPlan, left: int, top: int) -> None:
        player, dice = self.throw.player, self.throw.dice
        middle, right, em = top + plan.height / 2, left + plan.width, round(plan.height * 0.44)
        fill, edge = (WINE, RED) if self.lost else (PINE, None)
        scene.put(Plaque(plan.width, plan.height, fill, edge, plan.height // 3), left, top, "corner")

        if self.place:
            place = heading(str(self.place), em, CREAM if self.lost else MIST)
            scene.put(place, left + plan.place / 2 + 2, middle)
        left += plan.place if self.place else 12
        avatar = pictured.avatar(player, plan.height - 18)
        scene.put(avatar, left, middle, "left")
        left += avatar.side + plan.height // 8

        if self.lost or self.share or self.doubles_pot:
            scene.put(self._chip(em), right - plan.share / 2 - 2, middle)
        right -= plan.share + plan.worth
        if plan.worth:
            worth, ink = value(pictured.words, dice, "pictures.aapje"), GOLD if is_aapje(dice) else CREAM
            scene.put(heading(worth, 50, ink, width=plan.worth - 24), right + 20, middle, "left")

        side = round(plan.height * 0.66)
        pitch = side * 1.22
        for count, face in enumerate(sorted(dice)):
            die = Die(face, side, "lit" if is_aapje(dice) else "plain", tilt=tilt(sum(dice) + count))
            scene.put(die, right - (count + 0.5) * pitch, middle - 1)
        put_name(scene, pictured.portrait(player).name, left, middle, em + 2, right - 2 * pitch - left - 6)

    def _chip(self, em: int) -> Chip:
        em = em if self.share < 10 else max(SMALL, em - 6)
        if self.lost:
            return Chip("▼", RED, CREAM, em)
        fill, ink = (GOLD, INK) if is_aapje(self.throw.dice) else (MOSS, CREAM)
        return Chip("×2" if self.doubles_pot else f"+{self.share}", fill, ink, em)
