"""Aapje's part of an evening's recap."""

from core.aapje.stats import AapjeEvening
from core.moves import PlayerId
from render.charts.honours import put_winners
from render.charts.layout import put_section
from render.pictures.players import PicturedPlayers
from render.pictures.scene import Scene
from render.text.stats.figures import counted
from render.words import Words


def survivors(evening: AapjeEvening, words: Words) -> list[tuple[PlayerId, str]]:
    """The best three, and whoever is level with the third."""
    ranked = evening.survived.most_common()
    third_best = min((count for _, count in ranked[:3]), default=0)
    return [(player, words("stats.recap.survived", count=n)) for player, n in ranked if n >= third_best]


def put(scene: Scene, evening: AapjeEvening, pictured: PicturedPlayers, top: int) -> int:
    if not evening.rounds:
        return top
    top = put_section(scene, "🐒 Aapje", counted("stats.rounds", evening.rounds, pictured.words), top)
    return put_winners(scene, survivors(evening, pictured.words), pictured, top)
