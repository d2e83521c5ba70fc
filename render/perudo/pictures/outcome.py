"""A reveal's verdict in its picture: the banners, and the alt text."""

from collections.abc import Iterator

from core.moves import PlayerId
from core.perudo.bid import JOKER
from core.perudo.events import Reveal
from render.perudo.bids.wording import spoken
from render.perudo.verdict import Verdict, verdict_of
from render.pictures.objects.banner import GAIN, LOSS, TRIUMPH, Banner
from render.pictures.players import PicturedPlayers
from render.text.markup import dotted


def banners(reveal: Reveal, pictured: PicturedPlayers) -> list[Banner]:
    words, caller, verdict = pictured.words, reveal.caller, verdict_of(reveal)
    name, losers, found = pictured.name, verdict.losers, []
    if losers[1:]:
        title = words("pictures.reveal.others_lose", name=name(caller))
        found.append(Banner(LOSS, losers[0], title, _shared_loss(verdict, pictured), tuple(losers[1:])))
    elif losers:
        found.append(_one_loses(verdict, losers[0], pictured))
    if verdict.winner:
        title = words("pictures.reveal.wins", name=name(verdict.winner))
        found.append(Banner(TRIUMPH, verdict.winner, title))
    elif verdict.those("regains"):
        detail = words("pictures.reveal.back_to", count=verdict.dice_left[caller])
        found.append(Banner(GAIN, caller, words("pictures.reveal.regains", name=name(caller)), detail))
    title = words("pictures.reveal.right", name=name(caller))
    return found or [Banner(GAIN, caller, title, words("pictures.reveal.nothing_to_regain"))]


def alt_text(reveal: Reveal, pictured: PicturedPlayers) -> Iterator[str]:
    words = pictured.words
    for banner in sorted(banners(reveal, pictured), key=lambda banner: banner.tone != TRIUMPH):
        yield from banner.sentences()

    wild, paco = not reveal.palifico, words("pictures.reveal.alt.paco")
    yield words(
        f"pictures.reveal.alt.{reveal.call}",
        bidder=pictured.name(reveal.bidder),
        bid=spoken(reveal.bid, wild, words, "pictures.reveal.bid"),
        caller=pictured.name(reveal.caller),
        found=reveal.found,
    )
    if reveal.palifico:
        yield words("pictures.reveal.alt.palifico")
    for cup in reveal.cups:
        dice = (paco if wild and die == JOKER else str(die) for die in sorted(cup.dice))
        out = "" if cup.dice_left else f" ({words('pictures.reveal.chip.out').lower()})"
        yield f"{pictured.name(cup.player)}: {', '.join(dice)}{out}"


def _one_loses(verdict: Verdict, loser: PlayerId, pictured: PicturedPlayers) -> Banner:
    words = pictured.words_for(loser)
    fate, detail = ("goes_out", "last_die") if verdict.those("out") else ("loses", "dice_left")
    details = [words(f"pictures.reveal.{detail}", count=verdict.dice_left[loser])]
    details += (words("table.amount", count=sips.count) for sips in verdict.sips)
    title = words(f"pictures.reveal.{fate}", name=pictured.name(loser))
    return Banner(LOSS, loser, title, dotted(*details))


def _shared_loss(verdict: Verdict, pictured: PicturedPlayers) -> str:
    details = []
    if out := verdict.those("out"):
        details.append(pictured.words("pictures.reveal.out_count", count=len(out)))
    if units := dict.fromkeys(
        pictured.words_for(s.player)("table.amount", count=s.count) for s in verdict.sips
    ):
        details.append(pictured.words("pictures.reveal.each", sips=pictured.words.one_of(units)))
    return dotted(*details).capitalize()
