"""An evening of both games, in one picture."""

from collections.abc import Iterator

from core.moves import PlayerId
from core.stats.awards import awards
from core.stats.evening import Evening, Race
from render.charts.honours import MOST_FACES, citation, put_awards, put_journey, put_winners
from render.charts.parts import GAP, put_nothing_yet, put_section, put_title
from render.charts.race import lanes, put_race
from render.charts.sips import MOST_BARS, by_cause, by_total, put_sips
from render.pictures.cast import Cast, Namer
from render.pictures.picture import Picture, Portraits
from render.pictures.scene import Scene
from render.pictures.theme import MARGIN
from render.text.stats import counted, long_date
from render.words import Words


def draw_recap(evening: Evening, portraits: Portraits, words: Words) -> Picture:
    cast, scene = Cast(portraits, words), Scene()
    top = put_title(scene, words("stats.recap.title"), _subtitle(evening, words))
    if not evening.players:
        top = put_nothing_yet(scene, words("stats.recap.empty"), words("stats.start_playing"), top)
    if evening.races:
        top = put_section(scene, "🎲 Perudo", counted("stats.games", len(evening.races), words), top)
        top = put_winners(scene, _winners(evening, words), cast, top)
    if race := _longest(evening):
        caption = words(f"stats.recap.{'race' if len(evening.races) == 1 else 'longest_race'}")
        top = put_race(scene, race, caption, cast, top)
    if evening.rounds:
        top = put_section(scene, "🐒 Aapje", counted("stats.rounds", evening.rounds, words), top)
        top = put_winners(scene, _survivors(evening, words), cast, top)
    if evening.players:
        top = put_journey(scene, evening, cast, top)
    top = put_awards(scene, awards(evening), cast, put_sips(scene, evening, cast, top))
    scene.height = top - GAP + MARGIN
    return scene.picture(f"recap-{evening.day}.png", cast.alt(lambda name: _tell(evening, words, name)))


def pictured(evening: Evening) -> list[PlayerId]:
    """Those whose portraits the picture needs. Neighbours in this list get different colours."""
    race = _longest(evening)
    players = [
        *(lanes(race) if race else ()),
        *(player for player, _ in by_total(evening)[:MOST_BARS]),
        *(player for player, _ in evening.wins.most_common(MOST_FACES)),
        *(player for player, _ in evening.survived.most_common(MOST_FACES)),
        *(reign.player for reign in (*evening.reigns[:1], *evening.reigns[-MOST_FACES:])),
        *(award.player for award in awards(evening)),
    ]
    return list(dict.fromkeys(players))


def _subtitle(evening: Evening, words: Words) -> str:
    players = counted("stats.players", len(evening.players), words)
    return (
        f"{long_date(evening.day, words)} · {players}" if evening.players else long_date(evening.day, words)
    )


def _longest(evening: Evening) -> Race | None:
    races = [race for race in evening.races.values() if race.dice]
    return max(races, key=lambda race: race.rounds, default=None)


def _winners(evening: Evening, words: Words) -> list[tuple[PlayerId, str]]:
    return [(player, words("stats.recap.wins", count=n)) for player, n in evening.wins.most_common()]


def _survivors(evening: Evening, words: Words) -> list[tuple[PlayerId, str]]:
    """The best three, and whoever is level with the third."""
    ranked = evening.survived.most_common()
    return [
        (player, words("stats.recap.survived", count=n)) for player, n in ranked if n >= ranked[:3][-1][1]
    ]


def _tell(evening: Evening, words: Words, name: Namer) -> Iterator[str]:
    yield f"{words('stats.recap.title')}: {_subtitle(evening, words).replace(' · ', ', ')}"
    if not evening.players:
        yield words("stats.recap.empty")
        return
    for game, winners in (("Perudo", _winners(evening, words)), ("Aapje", _survivors(evening, words))):
        if winners:
            yield f"{game}: " + ", ".join(f"{name(player)} {feat}" for player, feat in winners[:MOST_BARS])
    if evening.sips:
        players = ", ".join(f"{name(player)} {count}" for player, count in by_total(evening)[:MOST_BARS])
        causes = ", ".join(f"{words(f'stats.causes.{cause}')}: {n}" for cause, n in by_cause(evening).items())
        yield f"{words('stats.recap.sips')}: {players} ({causes})"
    if evening.reigns:
        yield f"{words('stats.recap.journey')}: " + ", ".join(
            name(r.player) for r in evening.reigns[-MOST_FACES:]
        )
    for award in awards(evening):
        yield f"{words(f'stats.awards.{award.honour}.title')}: {name(award.player)} ({citation(award, words)})"
