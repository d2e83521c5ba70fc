"""A game of Aapje: round after round, until the table stops."""

from functools import reduce

from msgspec import Struct
from msgspec.structs import replace

from core.aapje.actions import Hold, Point, Skip, Stop, Throw
from core.aapje.events import RoundResult, TieBreak
from core.aapje.pair import rank
from core.aapje.play import seating, turn
from core.aapje.play.contest import opening_throw
from core.aapje.settings.rules import AapjeRules
from core.aapje.view import AapjeView
from core.dice import Roll
from core.events import Cause, Event, Left, RoundBegan, RoundVoid, Sips
from core.game import Opening, seats_from
from core.moves import Amend, AmendRound, Away, Back, Join, Leave, LeaveWith, Move, PlayerId, Title
from core.refusal import Reason, Refused
from core.settings.amendments import Amendments
from core.settings.declaration import build

Outcome = tuple["Aapje", tuple[Event, ...]]


class Aapje(Struct, frozen=True):
    public: AapjeView
    settings: Amendments

    @classmethod
    def start(cls, opening: Opening, roll: Roll) -> Outcome:
        settings = Amendments(opening.settings, opening.round_settings)
        opener, thrown = opening.opener, None
        if not opener:
            thrown = opening_throw(opening.players, roll)
            opener = thrown.opener
        view = AapjeView(
            build(AapjeRules, settings.upcoming),
            opening.players,
            round=1,
            opener=opener,
            queue=seats_from(opening.players, opener),
            hundred_man=opening.hundred_man,
            opening=thrown.throws if thrown else (),
        )
        began = RoundBegan(1, opener)
        return cls(view, settings), ((thrown, began) if thrown else (began,))

    def cup(self, player: PlayerId) -> tuple[int, ...]:
        return ()

    def apply(self, move: Move, roll: Roll) -> Outcome:
        view, player, action = self.public, move.player, move.action
        match action:
            case Amend() | AmendRound():
                return self._amended(self.settings.amended(action)), ()
            case Title():
                return replace(self, public=replace(view, hundred_man=player)), ()
            case Join() if player is not None:
                return replace(self, public=seating.join(view, player)), ()
        if player is None or player not in view.seats:
            raise Refused(Reason.NOT_IN_GAME)
        match action:
            case Away():
                return self._after_departure(seating.go_away(view, player), ())
            case Back():
                return replace(self, public=seating.come_back(view, player)), ()
            case Leave():
                return self._leave((player,))
            case LeaveWith(others):
                return self._leave(tuple(dict.fromkeys((player, *others))))
            case Throw() | Hold() | Point() | Stop() | Skip():
                after, events = turn.play(view, player, action, roll)
                settings = self.settings.round_begun() if after.begun and not view.begun else self.settings
                return Aapje(after, settings)._settled(view, events)
        raise Refused(Reason.NO_SUCH_MOVE)

    def _amended(self, settings: Amendments) -> "Aapje":
        if self.public.begun:
            return replace(self, settings=settings)
        return Aapje(replace(self.public, rules=build(AapjeRules, settings.upcoming)), settings)

    def _leave(self, players: tuple[PlayerId, ...]) -> Outcome:
        if not set(players) <= set(self.public.seats):
            raise Refused(Reason.NOT_IN_GAME)
        view = reduce(seating.leave, players, self.public)
        left = tuple(map(Left, players))
        if seating.voided_by_leaving(self.public, players):
            game, events = Aapje(view, self.settings.round_voided())._next_round(view.opener)
            return game, (*left, RoundVoid(view.round, players[0], view.sips), *events)
        return self._after_departure(view, left)

    def _after_departure(self, view: AapjeView, events: tuple[Event, ...]) -> Outcome:
        view, stood = turn.drop_hand_out_without_target(view)
        return replace(self, public=view)._settled(self.public, (*events, *stood))

    def _settled(self, before: AapjeView, events: tuple[Event, ...]) -> Outcome:
        """Once everyone has played, the round goes to a tie-break or to its loser."""
        view = self.public
        if not view.in_tie_break or view.hand.hand_out:
            return self, events
        contest = view.contest
        if contest.to_throw:
            same_tie = before.in_tie_break and before.contest == contest and not before.hand.hand_out
            new_tie = contest.to_throw == contest.lowest and not (same_tie or view.hand.must_point)
            return self, ((*events, TieBreak(contest.lowest)) if new_tie else events)

        result = _round_result(view, contest.lowest[0])
        pot = (Sips(result.loser, result.pot, Cause.POT),) if result.pot and not result.loser_away else ()
        game, began = self._next_round(result.loser)
        return game, (*events, result, *pot, *began)

    def _next_round(self, opener: PlayerId) -> Outcome:
        view = self.public
        queue = tuple(filter(view.drinks, seats_from(view.seats, opener) if view.seats else ()))
        opener = queue[0] if queue else opener
        rules = build(AapjeRules, self.settings.upcoming)
        fresh = AapjeView(rules, view.seats, view.round + 1, opener, queue, view.away, view.hundred_man)
        return replace(self, public=fresh), (RoundBegan(fresh.round, opener),) if fresh.turn else ()


def _round_result(view: AapjeView, loser: PlayerId) -> RoundResult:
    rules = view.rules
    ranked = sorted(view.results, key=lambda result: (-rank(result.dice), result.player == loser))
    return RoundResult(
        view.round,
        tuple(ranked),
        view.tie_throws,
        loser,
        rules.sips_normal,
        rules.sips_aapje,
        rules.max_pot,
        loser_away=loser in view.away,
        sips=view.sips,
        doubles=view.doubles,
        unclaimed=view.unclaimed,
        stake=rules.stake,
        doublings=rules.doublings(view.aapjes),
    )
