"""The picture of an Aapje round: the throws in rank order, the tie-break, all sips, and who takes the pot."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from core.aapje.events import RoundResult
from core.aapje.pair import Result, rank
from render.aapje.pictures.pot_sum import put_pot, told_pot
from render.aapje.pictures.sips_rows import put_sips, taken
from render.aapje.pictures.throw_row import LOW, NARROW, WIDE, RowPlan, ThrowRow
from render.aapje.wording import listed, losing_throws, plain_value
from render.pictures.objects.banner import LOSS, Banner
from render.pictures.picture import Picture, Portraits
from render.pictures.players import PicturedPlayers
from render.pictures.scene import Scene
from render.pictures.text.lettering import heading, text
from render.pictures.theme import CENTRE, GOLD, INNER, MARGIN, MIST, RIGHT, TALLEST, WIDTH
from render.words import Words

HEADER = 146
GAP = 10


@dataclass(frozen=True)
class Layout:
    rows: RowPlan
    tie_rows: RowPlan = NARROW
    throw_offs: int = 1  # how many of a tie-break's throw-offs are shown, counted from the last
    tied: int = 4  # how many throws of each are shown, counted from the lowest
    sips_paired: bool = False


LAYOUTS = (
    Layout(WIDE, throw_offs=2),
    Layout(NARROW, throw_offs=2),
    Layout(NARROW),
    Layout(LOW, LOW),
    Layout(LOW, LOW, tied=2, sips_paired=True),
)
"""Roomiest first. A picture gets the first in which it is short enough, or else the last."""


def draw_round_result(result: RoundResult, portraits: Portraits, words: Words) -> Picture:
    pictured = PicturedPlayers(portraits, words)
    for layout in LAYOUTS:
        scene = _scene(result, pictured, layout)
        if scene.height <= TALLEST:
            break
    return scene.picture(f"aapje-{result.round}.png", pictured.alt(_alt_text, result))


def _scene(result: RoundResult, pictured: PicturedPlayers, layout: Layout) -> Scene:
    words, scene = pictured.words, Scene()
    scene.put(heading(f"🐒 {words('pictures.aapje.title')}", 80, GOLD), CENTRE, 82)
    scene.put(text(words("table.round", round=result.round), 32, MIST, width=240), MARGIN + 20, 78, "left")

    ranks = [rank(throw.dice) for throw in result.results]
    rows = []
    for row, throw in enumerate(result.results):
        lost, place = throw.player == result.loser, ranks.index(ranks[row]) + 1
        # Aapjes rank first, so those that doubled the pot are the first rows.
        rows.append(ThrowRow(throw, lost, place, result.share(throw), doubles_pot=row < result.doublings))
    top = _put_rows(scene, rows, pictured, layout.rows, HEADER)
    top = _put_tie_break(scene, result, pictured, layout, top)
    top = put_sips(scene, result, pictured, top, paired=layout.sips_paired)
    top = put_pot(scene, result, words, top + GAP) + 2 * GAP
    scene.height = _banner(result, pictured).put(scene, pictured, top) + MARGIN
    return scene


def throw_offs(result: RoundResult) -> list[list[Result]]:
    """The tie-break's throws, one list for each time that the loser had to throw."""
    throws = [[throw for throw in result.tie_break if throw.player == own.player] for own in result.results]
    times = len(losing_throws(result)) - 1
    return [
        sorted((own[time] for own in throws if len(own) > time), key=lambda throw: -rank(throw.dice))
        for time in range(times)
    ]


def _put_rows(
    scene: Scene, rows: Sequence[ThrowRow], pictured: PicturedPlayers, plan: RowPlan, top: int
) -> int:
    depth = ceil(len(rows) / (WIDTH // plan.width))
    for place, row in enumerate(rows):
        left = MARGIN if place < depth else RIGHT - plan.width
        row.put(scene, pictured, plan, left, top + place % depth * (plan.height + GAP))
    return top + depth * (plan.height + GAP)


def _put_tie_break(
    scene: Scene, result: RoundResult, pictured: PicturedPlayers, layout: Layout, top: int
) -> int:
    times = throw_offs(result)
    for time, throws in list(enumerate(times, 1))[-layout.throw_offs :]:
        label = pictured.words(f"pictures.aapje.tie_break{'_again' if len(times) > 1 else ''}", number=time)
        if len(throws) > layout.tied:
            label += f" · {pictured.words('pictures.more', count=len(throws) - layout.tied)}"
        scene.put(heading(label, 40, width=INNER), CENTRE, top + 26)
        rows = [ThrowRow(throw, throw.player == result.loser and time == len(times)) for throw in throws]
        top = _put_rows(scene, rows[-layout.tied :], pictured, layout.tie_rows, top + 60)
    return top


def _banner(result: RoundResult, pictured: PicturedPlayers) -> Banner:
    words = pictured.words_for(result.loser)
    pays = result.pot and not result.loser_away
    verdict = "pictures.drinks" if pays else "pictures.aapje.loses"
    title = words(verdict, name=pictured.name(result.loser), count=result.pot)
    *tied, last = losing_throws(result)
    how = words(f"pictures.aapje.{'lost_tie_break' if tied else 'lowest'}", throw=plain_value(words, last))
    return Banner(LOSS, result.loser, title, words("pictures.aapje.away") if result.loser_away else how)


def _alt_text(result: RoundResult, pictured: PicturedPlayers) -> Iterator[str]:
    words, name = pictured.words, pictured.name
    yield from _banner(result, pictured).sentences()
    for own in taken(result):
        got = pictured.words_for(own.player)("pictures.drinks", name=name(own.player), count=own.count)
        yield f"{got} ({own.causes(words)[0].replace(' · ', ', ')})"
    yield told_pot(result, words)
    yield words("pictures.aapje.alt.results", round=result.round, throws=listed(words, result.results, name))
    for throws in throw_offs(result):
        yield words("pictures.aapje.alt.tie_break", throws=listed(words, throws, name))
