"""Aapje in play, told: the table, the line that matters, and the dice in the air."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from core.aapje.actions import Hold, Point, Skip, Stop, Throw
from core.aapje.events import RoundResult
from core.aapje.pair import THIRTY_ONE, Result, is_aapje, number, rank
from core.aapje.view import AapjeView
from core.events import Cause
from core.moves import PlayerId
from render.aapje.ending import fresh_sips, pot_plaque, result_lines, sips_told
from render.aapje.throws import highest_first, last_throw, places_of, throws_to_beat
from render.aapje.wording import value
from render.spans import Die, Text, first_few, joined
from render.table.reader import Reader
from render.table.told import Control, Hand, Hint, Line, Overview, Place, Plaque, Rank

EARLIER_SIPS = 2
OPENING_LETTERS = 120


def overview(reader: Reader, game: AapjeView) -> Overview:
    words, holder = reader.words, reader.view.hundred_man
    limit = words.text("aapje.limit", count=game.limit) if game.limit else ""
    facts = (
        words.text("aapje.pot", amount=words("table.amount", count=game.pot)) if game.turn else "",
        limit,
        words.text("aapje.hundred_man", name=reader.name(holder.id))
        if holder
        else words("aapje.no_hundred_man"),
    )
    return Overview(
        words("table.round", round=game.round),
        _places(reader, game),
        pot_plaque(words, game.pot, limit) if game.turn else Plaque(),
        footnote=joined(facts),
        news=[*_earlier(reader, game), *_last_move(reader, game)],
        sips=fresh_sips(reader, game.sips),
    )


def line(reader: Reader, game: AapjeView) -> Text:
    dice, hand_out = game.hand.dice, game.hand.hand_out
    if game.turn is None:
        return reader.words("aapje.waiting")
    if not (dice and game.hand.must_point):
        return _aim(reader, game)
    # It mentions drinking only if someone who can be pointed at drinks.
    if all(reader.table.people[target].points for target in game.targets(game.turn)):
        reader = replace(reader, words=replace(reader.words, points=True))
    if hand_out:
        return reader.about(
            game.turn, "aapje.hand_out", value=value(reader.words, dice), count=hand_out.count
        )
    return reader.about(game.turn, "aapje.point")


def hand(reader: Reader, game: AapjeView, _: PlayerId | None) -> Hand:
    """The dice in the air are for all to see, but only their thrower can touch them."""
    words, dice = reader.words, game.hand.dice

    def hold(place: int) -> Control:
        label = words("buttons.hold", pips=dice[place] if dice else "–")
        emoji = Die(dice[place]) if dice else "▫️"
        brief = words("aapje.held" if place == game.hand.held else "aapje.hold")
        return reader.move(label, Hold(place), None, key=f"hold-{place}", emoji=emoji, brief=brief, die=place)

    targets = game.targets(game.turn) if game.turn and game.hand.must_point else ()
    rows = [
        [reader.move(reader.labels[each], Point(each), None, tone="primary", seat=each) for each in targets],
        [hold(0), hold(1)],
        [
            reader.move(words("buttons.throw"), Throw(), None, tone="primary", emoji="🎲", is_throw=True),
            reader.move(words("buttons.stop"), Stop(), None, tone="success"),
            reader.move(words("buttons.skip"), Skip(), None),
        ],
    ]
    if dice is None:
        hint = Hint("aapje-lowest", "ranking", words.text("aapje.hints.lowest"))
        return Hand(rows, last_throw=last_throw(reader, game), hints=[hint])
    if game.hand.is_thirty_one:
        left = words("aapje.free_throw")
    elif game.hand.hand_out:
        left = words("aapje.point_and_go_on" if game.may_throw_on else "aapje.point_and_end")
    else:
        left = words("aapje.throws_left", count=game.throws_left)
    # While the line asks who drinks, what to beat must still be in view.
    aim = _aim(reader, game) if targets and game.may_throw_on and game.results else ""
    only_pointed = any(sips.cause is Cause.HANDED_DOUBLE for sips in reader.table.play.fresh_sips)
    may_hold = any(control.usable for control in rows[1])
    hints = [Hint("aapje-hold", "dice", words.text("aapje.hints.hold"))] if may_hold else []
    return Hand(
        rows,
        dice=[*map(Die, dice)],
        value=value(words, dice),
        notes=[left, aim] if aim else [left],
        held=game.hand.held,
        throw=0 if only_pointed else reader.table.stamp,
        hints=hints,
    )


def _aim(reader: Reader, game: AapjeView) -> Text:
    """What the player on turn throws for."""
    words, player = reader.words, game.turn
    if game.in_tie_break:
        if before := throws_to_beat(game):
            return words.text("screen.tie_break", what=_to_beat(reader, game, before))
        return reader.about(player, "aapje.tie_break")
    if not game.results:
        return reader.about(player, "aapje.opens")
    if not (game.rules.aapje_duel and game.aapjes):
        return _to_beat(reader, game, game.results)
    if game.aapjes > 1:
        return reader.about(player, "screen.duel.safe")
    plain = [result for result in game.results if not is_aapje(result.dice)]
    what = _to_beat(reader, game, plain) if plain else reader.about(player, "screen.duel.next")
    return words.text("screen.duel.warning", what=what)


def _to_beat(reader: Reader, game: AapjeView, results: Sequence[Result]) -> Text:
    lowest, own = min((result.dice for result in results), key=rank), game.hand.dice
    duels = own and is_aapje(own) and game.rules.aapje_duel and game.aapjes
    if own and rank(own) > rank(lowest) and not duels:
        key = "aapje.safe"
    else:
        key = "aapje.must_match" if is_aapje(lowest) else "aapje.must_beat"
    return reader.about(game.turn, key, value=value(reader.words, lowest))


def _places(reader: Reader, game: AapjeView) -> dict[PlayerId, Place]:
    words, contest = reader.words, game.contest
    places = places_of(words, game.results, game.tie_throws)
    for player, place in places.items() if game.results[1:] else ():
        if player in contest.lowest:
            place.tone, place.detail = "lowest", joined((place.detail, words.text("aapje.lowest")))
        elif game.in_tie_break:
            place.tone = "idle"
        if game.in_tie_break and player in contest.to_throw:
            place.dice, place.value = (), ""
    places |= {player: Place() for player in game.queue}
    if game.turn in game.queue and game.hand.dice:
        places[game.turn] = Place([*map(Die, game.hand.dice)])
    waiting = (player for player in game.seats if player not in places)
    return places | {p: Place(detail="" if p in game.away else words("aapje.next_round")) for p in waiting}


def _earlier(reader: Reader, game: AapjeView) -> Iterator[Line]:
    for ended in reader.table.ended.events if not game.begun else ():
        if isinstance(ended, RoundResult) and ended.round + 1 == game.round:
            yield from reader.last_round(result_lines(reader, ended))
    if game.opening and not game.begun:
        counted = (throw for throw in game.opening if number(throw.dice) != THIRTY_ONE)
        throws = ((reader.name(throw.player), f" {value(reader.words, throw.dice)}") for throw in counted)
        yield Line(reader.words.text("aapje.opening", throws=first_few(throws, OPENING_LETTERS)), small=True)
    earlier, fresh = sips_told(reader, game)
    yield from (Line(text, small=True) for text in earlier[-EARLIER_SIPS:])
    yield from (Line(text, rank=Rank.SIPS) for text in fresh)


def _last_move(reader: Reader, game: AapjeView) -> list[Line]:
    words, (player, verb) = reader.words, reader.table.play.last_move or ("", "")
    throws, said = game.tie_throws or game.results, []
    if verb == Skip.verb:
        said.append(reader.about(player, "screen.skipped"))
    elif game.hand.dice is None and throws and throws[-1].player == player:
        dice = throws[-1].dice
        cut_short = words("aapje.ended_turn") if game.rules.ends_turn(dice) and not game.tie_throws else ""
        throw = joined((reader.name(player), value(words, dice), cut_short))
        said.append((joined(highest_first(dice), " "), "\u2002", throw))
    if not (game.hand.dice or game.tie_throws) and game.last_result_doubled_pot:
        said.append(words.text("aapje.pot_doubled", amount=words("table.amount", count=game.pot)))
    if game.unclaimed and verb != Skip.verb:
        said.append(words.text("screen.unclaimed", pips=game.unclaimed, name=reader.name(game.hundred_man)))
    return [Line(text, rank=Rank.MOVE) for text in said]
