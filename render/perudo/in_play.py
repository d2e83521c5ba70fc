"""Perudo in play, told: the table, the line that matters, and a player's hand."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from core.commands.at_table.moves import Play
from core.commands.settings import ChangeTableSettings
from core.moves import PlayerId
from core.perudo.analysis.odds import chance_of
from core.perudo.analysis.suggestions import bids_at, faces_in_order, usual_count
from core.perudo.bid import Bid, Dudo, Exact
from core.perudo.events import Reveal
from core.perudo.view import PerudoView
from render.perudo.bids.wording import face_key, percent, shown, spoken
from render.perudo.ending import bid_plaque, history, verdict_lines
from render.perudo.rules import no_exact
from render.perudo.verdict import verdict_of
from render.spans import Bold, Text, die, joined
from render.table.reader import Reader
from render.table.told import Choices, Control, Hand, Hint, Line, Option, Overview, Place, Plaque, Rank
from render.words import Words

LARGE_LOBBY = 6
QUICK_DICE = 3


def overview(reader: Reader, game: PerudoView) -> Overview:
    words, wild = reader.words, game.jokers_wild
    on_table = words("perudo.on_table", count=game.dice_on_table)
    return Overview(
        words("table.round", round=game.round),
        {player: _place(reader, game, player) for player in game.dice},
        bid_plaque(reader, game.bids[-1], wild, on_table)
        if game.bids
        else Plaque(words("perudo.no_bid"), "", on_table),
        subtitle=on_table,
        history=history(reader, game.bids, wild),
        news=list(_news(reader, game)),
    )


def line(reader: Reader, game: PerudoView) -> Text:
    if game.bid is None:
        return reader.about(game.turn, "perudo.opens")
    key = "perudo.must_beat" if game.lowest_bids() else "perudo.must_call"
    return reader.about(game.turn, key, bid=shown(game.bid, game.jokers_wild))


def hand(reader: Reader, game: PerudoView, player: PlayerId | None) -> Hand:
    words, bid, wild = reader.words, game.bid, game.jokers_wild
    cup = sorted(reader.personal.cups[player]) if reader.personal and player else []
    calls = [reader.move(words("buttons.dudo"), Dudo(), player, tone="danger")]
    if game.rules.exact != "off":
        calls.append(exact(reader, player))
    reading: Text = ""
    notes = []
    if bid and cup:
        held = bid.found_in(cup, wild)
        reading = words.text("perudo.held", count=held, name=reader.name(game.bidder), bid=shown(bid, wild))
        if reader.view.settings.table.odds:
            chance = chance_of(bid, game.dice_on_table, wild, tuple(cup))
            notes.append(words.text("perudo.odds", chance=percent(chance)))
    dice = [die(face, wild, (bid and bid.counts(face, wild)) or None) for face in cup]
    hints = _hints(reader, game, cup) if cup and player == game.turn else ()
    return Hand([bids(reader, game, player), calls], dice, "", reading, notes, throw=game.round, hints=hints)


def _hints(reader: Reader, game: PerudoView, cup: list[int]) -> list[Hint]:
    say, bid, wild = reader.words.text, game.bid, game.jokers_wild
    if bid is None:
        return [Hint("perudo-opening", "controls", say("perudo.hints.opening", count=game.dice_on_table))]
    face = die(bid.face, wild)
    counting = (face, *(say("perudo.hints.or_paco", paco=die(1, wild)),) * (wild and bid.face != 1))
    claims = say("perudo.hints.claims", name=reader.name(game.bidder), count=bid.count, dice=counting)
    return [
        Hint("perudo-claims", "table", claims),
        Hint("perudo-held", "dice", say("perudo.hints.held", count=bid.found_in(cup, wild))),
        Hint("perudo-dudo", "dudo", say("perudo.hints.dudo")),
    ]


def guessed_bid(numbers: tuple[int, ...], game: PerudoView) -> Text:
    return shown(Bid(*numbers), game.jokers_wild)


def exact(reader: Reader, player: PlayerId | None) -> Control:
    """It costs a die when it is wrong, so on a shared phone it says whose."""
    name = reader.table.names[player] if player and reader.shares_phone else ""
    label = reader.words("buttons.exact_by" if name else "buttons.exact", name=name)
    return reader.move(label, Exact(), player, tone="success")


def bids(
    reader: Reader, game: PerudoView, player: PlayerId | None, count: int | None = None
) -> tuple[Control, ...]:
    """One for each face, at this count or else the usual one."""
    count = count or usual_count(game)
    lowest, offered = game.lowest_bids(), bids_at(game, count)
    may_bid = bool(lowest) and reader.may_play(lowest[0], player)
    return _bid_controls(
        tuple([offered.get(face) or Bid(count, face) for face in faces_in_order(game)]),
        lowest if may_bid else (),
        game.dice_on_table,
        game.jokers_wild,
        reader.play(Dudo(), player),
        reader.words,
    )


@lru_cache(maxsize=256)
def _bid_controls(
    offered: tuple[Bid, ...], lowest: tuple[Bid, ...], most: int, wild: bool, play: Play, words: Words
) -> tuple[Control, ...]:
    """Everyone who waits has the same six. Each is `play` with its own bid, and usable from the `lowest` on."""
    open_counts = {bid.face: range(bid.count, most + 1) for bid in lowest}

    def control(bid: Bid) -> Control:
        label, brief, title, name = _wording(bid, wild, words)
        counts = open_counts.get(bid.face, range(0))
        usable = bid.count in counts
        choices = Choices("count", title, _options(counts) if usable else (), name)
        command = replace(play, action=bid)
        return Control(f"bid-{bid.face}", label, command, usable, "bid", brief=brief, choices=choices)

    return tuple(map(control, offered))


@lru_cache(maxsize=2048)
def _wording(bid: Bid, wild: bool, words: Words) -> tuple[str, Text, Text, str]:
    face = die(bid.face, wild)
    name = words("perudo.other_count", face=words(f"perudo.faces.{face_key(bid.face, wild)}"))
    return spoken(bid, wild, words), (str(bid.count), face), words.text("perudo.pick_count", face=face), name


@lru_cache(maxsize=512)
def _options(counts: range) -> tuple[Option, ...]:
    return tuple(Option(each, str(each)) for each in counts)


def suggestions(reader: Reader) -> list[Control]:
    dice = reader.view.settings.rules("perudo").dice
    is_slow = len(reader.table.seats) >= LARGE_LOBBY and dice > QUICK_DICE
    label = reader.words("buttons.quick", count=QUICK_DICE)
    command = ChangeTableSettings({"perudo.dice": QUICK_DICE})
    return [Control("quick", label, command, emoji="⚡")] if is_slow else []


def _place(reader: Reader, game: PerudoView, player: PlayerId) -> Place:
    left = game.dice[player]
    place = Place(covered=left, lost=game.rules.dice - left, tone="" if left else "out")
    if last := next((placed for placed in reversed(game.bids) if placed.player == player), None):
        place.value = place.detail = shown(last.bid, game.jokers_wild)
        if last is game.bids[-1]:
            by_dealer = reader.words("table.by_dealer") if reader.table.play.dealer_moved else ""
            place.detail = joined((Bold(place.value), by_dealer))
    return place


def _news(reader: Reader, game: PerudoView) -> Iterator[Line]:
    match reader.table.ended.events:
        case [Reveal() as reveal] if not game.bids and game.round == reveal.round + 1:
            yield from reader.last_round(verdict_lines(reader, reveal, verdict_of(reveal)))
    if players := game.palifico_for:
        said = reader.words.text(
            f"perudo.palifico.{game.rules.palifico}", names=reader.names(players), count=len(players)
        )
        yield Line((said, no_exact(game.rules, reader.words)), rank=Rank.RULE)
