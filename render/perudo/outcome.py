"""What a reveal comes to, in words: the banners, and the alt text."""

from collections.abc import Iterator

from core.perudo.bid import JOKER
from core.perudo.events import LiftedCup, Reveal
from render.pictures.banner import GAIN, LOSS, TRIUMPH, Banner
from render.pictures.players import Namer, PicturedPlayers


def banners(reveal: Reveal, pictured: PicturedPlayers, name: Namer) -> list[Banner]:
    words, caller = pictured.words, reveal.caller
    losers = [cup for cup in reveal.cups if cup.change < 0]
    found: list[Banner] = []
    if len(losers) == 1:
        found.append(_one_loses(reveal, losers[0], pictured, name))
    elif losers:
        title = words("pictures.reveal.others_lose", name=name(caller))
        found.append(
            Banner(LOSS, reveal.losers[0], title, _toll(reveal, losers, pictured), reveal.losers[1:])
        )
    if reveal.winner:
        return [
            *found,
            Banner(TRIUMPH, reveal.winner, words("pictures.reveal.wins", name=name(reveal.winner))),
        ]
    for cup in reveal.cups:
        if cup.change > 0:
            title = words("pictures.reveal.regains", name=name(cup.player))
            found.append(
                Banner(GAIN, cup.player, title, words("pictures.reveal.back_to", count=cup.dice_left))
            )
    title = words("pictures.reveal.right", name=name(caller))
    return found or [Banner(GAIN, caller, title, words("pictures.reveal.nothing_to_regain"))]


def tell(reveal: Reveal, pictured: PicturedPlayers, name: Namer) -> Iterator[str]:
    words = pictured.words
    for banner in sorted(banners(reveal, pictured, name), key=lambda banner: banner.tone != TRIUMPH):
        yield from banner.sentences()

    def is_paco(face: int) -> bool:
        return face == JOKER and not reveal.palifico

    face = reveal.bid.face
    yield words(
        f"pictures.reveal.alt.{reveal.call}",
        bidder=name(reveal.bidder),
        bid=words(f"pictures.reveal.bid.{'paco' if is_paco(face) else face}", count=reveal.bid.count),
        caller=name(reveal.caller),
        found=reveal.found,
    )
    if reveal.palifico:
        yield words("pictures.reveal.alt.palifico")
    for cup in reveal.cups:
        dice = (words("pictures.reveal.alt.paco") if is_paco(die) else str(die) for die in sorted(cup.dice))
        out = "" if cup.dice_left else f" ({words('pictures.reveal.chip.out').lower()})"
        yield f"{name(cup.player)}: {', '.join(dice)}{out}"


def _one_loses(reveal: Reveal, cup: LiftedCup, pictured: PicturedPlayers, name: Namer) -> Banner:
    words = pictured.words_for(cup.player)
    title, detail = ("loses", "dice_left") if cup.dice_left else ("goes_out", "last_die")
    details = [words(f"pictures.reveal.{detail}", count=cup.dice_left)]
    if reveal.sips_per_die:
        details.append(words("pictures.sips", count=reveal.sips_per_die))
    return Banner(
        LOSS, cup.player, words(f"pictures.reveal.{title}", name=name(cup.player)), " · ".join(details)
    )


def _toll(reveal: Reveal, losers: list[LiftedCup], pictured: PicturedPlayers) -> str:
    details = []
    if out := sum(not cup.dice_left for cup in losers):
        details.append(pictured.words("pictures.reveal.out_count", count=out))
    if count := reveal.sips_per_die:
        units = dict.fromkeys(pictured.words_for(cup.player)("pictures.sips", count=count) for cup in losers)
        details.append(pictured.words("pictures.reveal.each", sips=pictured.words.one_of(units)))
    return " · ".join(details).capitalize()
