"""The faces that a server has seen, against what fair dice give."""

from core.stats.reports import FEWEST_DICE, Fairness, Finding
from render.charts.layout import GAP, put_nothing_yet, put_title, sentences
from render.pictures.objects.banner import GAIN, LOSS
from render.pictures.objects.dice import Die, tilt
from render.pictures.objects.felt import Plaque
from render.pictures.picture import Picture
from render.pictures.scene import Scene
from render.pictures.text.lettering import heading, text
from render.pictures.theme import CENTRE, CREAM, FELT, GOLD, INNER, MARGIN, MIST, SMALL
from render.text.stats.figures import counted, percent, whole
from render.words import Words

CHART, TALLEST_BAR = 590, 310
BAR, PITCH = 96, 152
VERDICT = 190


def draw_fairness(fairness: Fairness, words: Words) -> Picture:
    scene, title = Scene(), words("stats.fairness.title")
    top = put_title(scene, f"⚖️ {title}", counted("stats.fairness.dice", fairness.dice, words))
    verdict = _verdict(fairness, words)
    if fairness.dice:
        top = _put_verdict(scene, fairness, verdict, _put_bars(scene, fairness, words, top))
    else:
        top = put_nothing_yet(scene, verdict[0], words("stats.start_playing"), top)
    scene.height = top + MARGIN
    faces = ", ".join(f"{face}: {count}" for face, count in enumerate(fairness.faces, 1))
    told = (title, verdict[0], " ".join(verdict[1:]), faces, _legend(fairness, words))
    return scene.picture("fairness.png", sentences(told))


def _put_bars(scene: Scene, fairness: Fairness, words: Words, top: int) -> int:
    low, high = _usual_range(fairness)
    floor, unit = top + 70 + TALLEST_BAR, TALLEST_BAR / max(*fairness.faces, high)
    scene.put(Plaque(INNER, CHART), CENTRE, top + CHART / 2)
    band = Plaque(INNER - 48, max(4, round((high - low) * unit)), FELT, radius=6)
    scene.put(band, CENTRE, floor - (high + low) / 2 * unit)
    for face, count in enumerate(fairness.faces, 1):
        x, height = CENTRE + (face - 3.5) * PITCH, max(4, round(count * unit))
        scene.put(Plaque(BAR, height, GOLD, radius=10), x, floor - height / 2)
        scene.put(heading(whole(count, words), 42, width=PITCH - 10), x, top + 38)
        scene.put(Die(face, 72, tilt=tilt(face)), x, floor + 56)
        if fairness.verdict is not Finding.TOO_FEW:
            scene.put(text(percent(count / fairness.dice, words, 1), 30, MIST), x, floor + 122)
    scene.put(Plaque(INNER - 48, 4, CREAM, radius=2), CENTRE, floor - fairness.expected * unit)
    legend = [Plaque(44, 24, FELT, radius=6), text(_legend(fairness, words), SMALL, MIST, width=INNER - 100)]
    scene.row(legend, CENTRE, floor + 174)
    return top + CHART + GAP


def _put_verdict(scene: Scene, fairness: Fairness, verdict: list[str], top: int) -> int:
    tone = LOSS if fairness.verdict is Finding.SUSPECT else GAIN
    scene.put(Plaque(INNER, VERDICT, tone.fill, tone.edge, 36), CENTRE, top + VERDICT / 2)
    scene.put(heading(verdict[0], 56, width=INNER - 48), CENTRE, top + 52)
    for number, line in enumerate(verdict[1:]):
        scene.put(text(line, 32, width=INNER - 40), CENTRE, top + 112 + 40 * number)
    return top + VERDICT


def _usual_range(fairness: Fairness) -> tuple[float, float]:
    return max(0, fairness.expected - fairness.leeway), fairness.expected + fairness.leeway


def _legend(fairness: Fairness, words: Words) -> str:
    low, high = _usual_range(fairness)
    return words("stats.fairness.legend", low=whole(low, words), high=whole(high, words))


def _verdict(fairness: Fairness, words: Words) -> list[str]:
    values = {
        "fewest": FEWEST_DICE,
        "in_hundred": min(99, round(100 * fairness.chance)),
        "one_in": whole(1 / max(fairness.chance, 0.001), words),
    }
    return [words(f"stats.fairness.{fairness.verdict}.{line}", **values) for line in ("title", "why", "so")]
