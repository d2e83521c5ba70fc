"""Who stood out on an evening: its winners, its 100 men and its awards."""

from collections.abc import Mapping, Sequence

from core.games import GAMES
from core.moves import PlayerId
from core.stats.awards import Award, Honour
from core.stats.evening import Evening
from render.charts.layout import GAP, put_section
from render.pictures.objects.felt import Plaque
from render.pictures.objects.props import Chip, Crown
from render.pictures.players import PicturedPlayers
from render.pictures.scene import Scene, spread
from render.pictures.text.lettering import heading, put_name, text
from render.pictures.theme import BRASS, CENTRE, GOLD, INNER, MARGIN, MIST, SMALL
from render.text.stats.figures import time_of_day

MOST_WINNERS = 4
MOST_AVATARS = 5
AWARD = 150
EMOJI = {
    Honour.BLUFF: "🎭",
    Honour.COMEBACK: "🔥",
    Honour.MONKEY: "🐒",
    Honour.SHARPSHOOTER: "🎯",
    Honour.GUESSER: "🔮",
    Honour.LIE_DETECTOR: "🔍",
    Honour.POINTER: "👉",
    Honour.BAD_LUCK: "🌧️",
}


def put_winners(
    scene: Scene, winners: Sequence[tuple[PlayerId, str]], pictured: PicturedPlayers, top: int
) -> int:
    """`winners` pairs each player with what they won, such as "3 wins", the best first."""
    if not winners:
        return top
    shown, rest = winners[:MOST_WINNERS], len(winners[MOST_WINNERS:])
    room = INNER - (90 if rest else 0)
    pitch = min(room / len(shown), 330)
    if rest:
        scene.put(heading(f"+{rest}", 48, MIST, width=90), MARGIN + room + 36, top + 80)
    for x, (player, feat) in spread(shown, MARGIN + room / 2, pitch):
        scene.put(pictured.avatar(player, 116), x, top + 76)
        if feat == shown[0][1]:
            scene.put(Crown(76, tilt=20), x - 38, top + 18)
        scene.put(Chip(feat), x, top + 138)
        put_name(scene, pictured.portrait(player).name, x, top + 192, 36, pitch - 16, "centre")
    return top + 232


def put_title_holders(scene: Scene, evening: Evening, pictured: PicturedPlayers, top: int) -> int:
    reigns, words = evening.reigns, pictured.words
    moves = sum(reign.began_at >= evening.span[0] for reign in reigns)
    at_stake = any(game.players for kind, game in evening.games.items() if GAMES[kind].plays_for_title)
    if not (moves or (reigns and at_stake)):
        return top
    aside = words("stats.recap.crownings", count=moves) if moves else words("stats.recap.no_crownings")
    top = put_section(scene, f"👑 {words('stats.recap.journey')}", aside, top)
    scene.put(Plaque(INNER, 200), CENTRE, top + 100)
    stops = reigns if len(reigns) <= MOST_AVATARS else [reigns[0], None, *reigns[2 - MOST_AVATARS :]]
    pitch = min((INNER - 20) / len(stops), 300)
    for place, (x, reign) in enumerate(spread(stops, CENTRE, pitch)):
        if place:
            scene.put(heading("›", 72, GOLD), x - pitch / 2, top + 62)
        if reign is None:
            scene.put(heading(f"+{len(reigns) - MOST_AVATARS + 1}", 52, MIST), x, top + 68)
            continue
        scene.put(pictured.avatar(reign.player, 92), x, top + 68)
        if reign.ended_at is None or reign.ended_at >= evening.span[1]:
            scene.put(Crown(68, tilt=20), x - 32, top + 24)
        scene.put(text(pictured.name(reign.player, (pitch - 10) / 30), 30), x, top + 136)
        earlier = reign.began_at < evening.span[0]
        since = words("stats.recap.held_already") if earlier else time_of_day(reign.began_at, evening.zone)
        scene.put(text(since, SMALL, MIST, width=pitch), x, top + 172)
    return top + 200 + GAP


def put_awards(scene: Scene, awards: Mapping[Award, str], pictured: PicturedPlayers, top: int) -> int:
    if not awards:
        return top
    top = put_section(scene, f"🏅 {pictured.words('stats.recap.awards')}", "", top)
    half = (INNER - GAP) // 2
    for place, (award, reason) in enumerate(awards.items()):
        width = INNER if place == len(awards) - 1 and place % 2 == 0 else half
        left, y = MARGIN + place % 2 * (half + GAP), top + place // 2 * (AWARD + GAP)
        scene.put(Plaque(width, AWARD, edge=BRASS, edge_width=3), left, y, "corner")
        scene.put(pictured.avatar(award.player, 80), left + 16, y + 56, "left")
        scene.put(text(EMOJI[award.honour], 40), left + 84, y + 80)
        title = pictured.words(f"stats.awards.{award.honour}.title")
        scene.put(heading(title, 36, GOLD, width=width - 136), left + 120, y + 36, "left")
        scene.put(text(pictured.name(award.player, (width - 136) / 32), 32), left + 120, y + 78, "left")
        scene.put(text(reason, SMALL, MIST, width=width - 32), left + 20, y + 122, "left")
    return top + (len(awards) + 1) // 2 * (AWARD + GAP)
