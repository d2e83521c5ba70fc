"""The sips that fell during an Aapje round, in its picture: one row for each player who got any."""

from dataclasses import dataclass, field

from core.aapje.events import RoundResult
from core.moves import PlayerId
from render.pictures.objects.felt import Plaque
from render.pictures.players import PicturedPlayers
from render.pictures.scene import Scene
from render.pictures.text.lettering import heading, text
from render.pictures.theme import CENTRE, GOLD, INNER, MARGIN, MIST, MOSS, RIGHT, SMALL
from render.text.markup import dotted
from render.words import Words

HEIGHT, GAP = 52, 6
HALF = 490
EM = 34


@dataclass
class Taken:
    """One player's sips in a round, without the pot."""

    player: PlayerId
    count: int = 0
    doubles: list[int] = field(default_factory=list)
    """The pips of each; 0 where a result that was stored long ago does not have them."""
    thirty_ones: int = 0

    def causes(self, words: Words) -> list[str]:
        """Ways to say what they were for, the fullest first."""
        pointed = words("pictures.aapje.thirty_ones", count=self.thirty_ones) if self.thirty_ones else ""
        if not self.doubles:
            return [pointed, "31"]
        named = words("pictures.aapje.doubles_of", faces=words.all_of(map(str, self.doubles)))
        counted = words("pictures.aapje.doubles", count=len(self.doubles))
        return [dotted(named if all(self.doubles) else counted, pointed), dotted(counted, pointed), "🎲🎲"]


def taken(result: RoundResult) -> list[Taken]:
    """Each player's sips. Players who drank for a double come first."""
    by_player, doubles = {sips.player: Taken(sips.player) for sips in result.sips}, iter(result.doubles)
    for sips in result.sips:
        own = by_player[sips.player]
        own.count += sips.count
        if sips.cause.is_double:
            own.doubles.append(next(doubles, 0))
        else:
            own.thirty_ones += 1
    return sorted(by_player.values(), key=lambda own: not own.doubles)


def put_sips(scene: Scene, result: RoundResult, pictured: PicturedPlayers, top: int, *, paired: bool) -> int:
    """Doubles get a whole line to be named in, unless all rows must be `paired`. Returns where they end."""
    rows = taken(result)
    if not rows:
        return top
    scene.put(heading(pictured.words("pictures.aapje.during"), EM, MIST, width=INNER), CENTRE, top + 18)
    top += 44
    whole = 0 if paired else sum(bool(row.doubles) for row in rows)
    whole += (len(rows) - whole) % 2
    for place, row in enumerate(rows):
        second = place >= whole and (place - whole) % 2
        left = RIGHT - HALF if second else MARGIN
        _put_row(scene, row, pictured, left, top, INNER if place < whole else HALF)
        top += HEIGHT + GAP if second or place < whole else 0
    return top


def _put_row(scene: Scene, row: Taken, pictured: PicturedPlayers, left: int, top: int, width: int) -> None:
    middle, words = top + HEIGHT / 2, pictured.words_for(row.player)
    scene.put(Plaque(width, HEIGHT, MOSS), left, top, "corner")
    scene.put(pictured.avatar(row.player, HEIGHT - 4), left + 2, middle, "left")
    name_room = 270 if width == INNER else 160
    name = text(pictured.name(row.player, name_room / SMALL), EM, width=name_room)
    amount = heading(words("table.amount", count=row.count), EM + 4, GOLD, width=width / 3)
    scene.row([name, amount], left + HEIGHT + 8, middle, "left")

    room = width - HEIGHT - name.size[0] - amount.size[0] - 48
    *longer, shortest = row.causes(words)
    cause = next((each for each in longer if text(each, SMALL).size[0] <= room), shortest)
    scene.put(text(cause, EM - 2, MIST, width=room), left + width - 18, middle, "right")
