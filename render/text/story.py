"""A replayed game in words: plain lines for a terminal."""

import unicodedata
from collections.abc import Iterator, Sequence

from core.aapje import events as aapje
from core.aapje.actions import Point
from core.aapje.pair import Pair, Result, is_aapje, number
from core.events import Event, Left, RoundBegan, RoundVoid, Sips, Won
from core.history import Mover
from core.moves import Amend, AmendRound, Move
from core.perudo import events as perudo
from core.perudo.bid import JOKER, Bid
from core.perudo.view import PerudoView
from core.records.record import Record
from core.records.replay import Moment, total_sips
from core.records.settings import quoted
from core.records.writing import as_list
from core.settings.declaration import Values
from render.words import Words

INDENT = "  "
_TURN_VERBS = frozenset({"bid", "dudo", "exact", "throw", "hold", "point", "stop", "skip"})


def story(record: Record, moments: Sequence[Moment], words: Words) -> Iterator[str]:
    return map(_harmless, _Teller(record, words).tell(moments))


def _harmless(line: str) -> str:
    """A name may hold anything, and a terminal obeys control characters."""
    return "".join(" " if unicodedata.category(each) in ("Cc", "Zl", "Zp") else each for each in line)


class _Teller:
    def __init__(self, record: Record, words: Words) -> None:
        self._record = record
        self._words = words

    def tell(self, moments: Sequence[Moment]) -> Iterator[str]:
        yield from self._opening()
        for moment in moments:
            lines = [*self._move(moment)]
            for event in moment.events:
                if isinstance(event, RoundBegan):
                    lines += ["", self._say("round", round=event.round, name=event.opener)]
                else:
                    lines += [INDENT + line for line in self._event(event, moment)]
            if lines and self._by_dealer(moment):
                lines[0] += f" {self._say('by_dealer')}"
            yield from lines
        yield ""
        yield from self._standing(moments)

    def _say(self, key: str, /, **values: object) -> str:
        return self._words(f"story.{key}", **values)

    def _opening(self) -> Iterator[str]:
        opening = self._record.opening
        yield self._say(
            "title", game=self._record.game.capitalize(), names=self._words.all_of(opening.players)
        )
        if opening.settings:
            yield self._say("settings", settings=self._settings(opening.settings))
        if opening.round_settings:
            yield self._say("moves.round_settings", settings=self._settings(opening.round_settings))
        if opening.hundred_man:
            yield self._say("hundred_man", name=opening.hundred_man)

    def _standing(self, moments: Sequence[Moment]) -> Iterator[str]:
        view = moments[-1].view
        if not view.over:
            yield self._say("turn", name=view.turn) if view.turn else self._say("waiting")
        if isinstance(view, PerudoView):
            yield self._say("dice_left", counts=", ".join(f"{name} {n}" for name, n in view.dice.items()))
        if sips := total_sips(moments):
            yield self._say("totals", counts=", ".join(f"{name} {n}" for name, n in sips.most_common()))

    def _by_dealer(self, moment: Moment) -> bool:
        by = None if moment.index is None else self._record.made_by.get(moment.index)
        return by is Mover.DEALER and moment.move is not None and moment.move.action.verb in _TURN_VERBS

    def _move(self, moment: Moment) -> Iterator[str]:
        """What the events leave unsaid."""
        match moment.move:
            case Move() as move if moment.refusal:
                key = f"story.refusals.{moment.refusal}"
                why = self._words(key if self._words.has(key) else "story.refusals.no_such_move")
                line = self._say("refused", index=moment.index, move=quoted(as_list(move)), why=why)
            case Move(_, AmendRound(values)) if not values:
                line = self._say("moves.no_round_settings")
            case Move(_, Amend(values) | AmendRound(values) as action):
                line = self._say(f"moves.{action.verb}", settings=self._settings(values))
            case Move(None, _):
                line = self._say("moves.no_title")
            case Move(player, Point(target)):
                line = self._say("moves.point", name=player, target=target)
            case Move(player, action) if self._words.has(f"story.moves.{action.verb}"):
                line = self._say(f"moves.{action.verb}", name=player)
            case _:
                return
        yield INDENT + line

    def _event(self, event: Event, moment: Moment) -> Iterator[str]:
        match event:
            case Sips(player, count, cause):
                words = Words(self._words.language, self._words.points or player in self._record.computers)
                yield words("story.sips", name=player, count=count, why=self._say(f"causes.{cause}"))
            case Left(player):
                yield self._say("left", name=player)
            case RoundVoid():
                yield self._say("void")
            case Won():
                yield self._say("won", name=event.winner)
            case perudo.BidPlaced(player, bid):
                palifico = isinstance(moment.view, PerudoView) and moment.view.palifico
                yield self._say("perudo.bid", name=player, bid=self._bid(bid, palifico))
            case perudo.PalificoCalled(players):
                yield self._say("perudo.palifico", names=self._words.all_of(players))
            case perudo.CupHandedOver(player, heir):
                yield self._say("perudo.hand_over", name=player, heir=heir)
            case perudo.Reveal():
                yield from self._reveal(event)
            case _:
                yield from self._aapje(event)

    def _reveal(self, reveal: perudo.Reveal) -> Iterator[str]:
        for cup in reveal.cups:
            dice = (f"[{die}]" if reveal.counts(die) else str(die) for die in cup.dice)
            yield f"{INDENT}{cup.player}: {' '.join(dice)}"
        verdict = "perudo.right" if reveal.caller_right else "perudo.wrong"
        yield self._say(
            verdict, found=reveal.found, bid=self._bid(reveal.bid, reveal.palifico), name=reveal.caller
        )
        for cup in filter(lambda cup: cup.change, reveal.cups):
            key = "regains" if cup.change > 0 else "loses" if cup.dice_left else "out"
            yield self._say(f"perudo.{key}", name=cup.player, count=cup.dice_left)

    def _aapje(self, event: Event) -> Iterator[str]:
        match event:
            case aapje.OpeningThrown(throws):
                yield self._say("aapje.opening", throws=self._results(throws))
            case aapje.Thrown(player, dice, None):
                yield self._say("aapje.throws", name=player, throw=self._throw(dice))
            case aapje.Thrown(player, dice, int(held)):
                yield self._say("aapje.holds", name=player, held=dice[held], throw=self._throw(dice))
            case aapje.Stood(player, dice, count):
                yield self._say("aapje.stands", name=player, throw=self._throw(dice), count=count)
            case aapje.Skipped(player):
                yield self._say("aapje.skips", name=player)
            case aapje.TieBreak(players):
                yield self._say("aapje.tie_break", names=self._words.all_of(players))
            case aapje.Crowned(player):
                yield self._say("aapje.crowned", name=player)
            case aapje.RoundResult():
                yield self._say("aapje.result", results=self._results(event.results), name=event.loser)

    def _bid(self, bid: Bid, palifico: bool) -> str:
        face = "paco" if bid.face == JOKER and not palifico else bid.face
        return self._words(f"pictures.reveal.bid.{face}", count=bid.count)

    def _throw(self, dice: Pair) -> str:
        return self._say("aapje.aapje") if is_aapje(dice) else str(number(dice))

    def _results(self, results: Sequence[Result]) -> str:
        return ", ".join(f"{result.player} {self._throw(result.dice)}" for result in results)

    def _settings(self, values: Values) -> str:
        return ", ".join(f"{name} = {quoted(value)}" for name, value in values.items())
