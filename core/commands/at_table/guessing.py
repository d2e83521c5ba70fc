"""Guessing whether the standing bid is true, for whoever can see no cup."""

from core.commands.command import PlayerCommand
from core.commands.drafts.table_draft import TableDraft
from core.refusal import Reason, Refused
from core.table.guesses import Guess
from core.table.view import TableView
from core.table.viewer import Viewer

MOST_GUESSES = 50
"""The limit for one round, because every guess is stored with the table at every move."""


class MakeGuess(PlayerCommand):
    """Nobody else can tell that it was made, until the cups are lifted."""

    meets_people = True
    stamp: int
    believes: bool

    def check(self, viewer: Viewer) -> None:
        require_guesser(viewer)
        view, play = viewer.view, viewer.table.play
        if self.stamp != viewer.table.stamp or view.revealing:
            raise Refused(Reason.TOO_LATE)
        if any(guess.player in viewer.people for guess in play.guesses):
            raise Refused(Reason.GUESSED_ALREADY)
        if standing_bid(view) is None:
            raise Refused(Reason.NOTHING_TO_GUESS)

    def apply(self, draft: TableDraft) -> None:
        table, standing = draft.table, standing_bid(draft.viewer.view)
        assert standing
        if len(table.play.guesses) >= MOST_GUESSES:  # Not in `check`: a viewer sees only their own guess.
            raise Refused(Reason.TOO_MANY_GUESSES, count=MOST_GUESSES)
        person, (bid, chance) = draft.shared.person_of(draft.member), standing
        table.people = {**table.people, person.id: person}
        draft.set_taken(person.id, draft.shared.taken.get(person.id) or table.taken(person.id))
        table.play.guesses += (Guess(person.id, self.believes, bid, chance if self.believes else 1 - chance),)
        draft.quiet = not (table.clock.asleep or any(seat.away for seat in draft.viewer.seats))


def require_guesser(viewer: Viewer) -> None:
    view, actor = viewer.view, viewer.actor
    if not (view.kind.guessing and view.settings.table.guesses and actor and actor.may_sit):
        raise Refused(Reason.NO_GUESSES)
    viewer.require_game()
    if view.playing_for(actor.user) or set(viewer.people) & set(viewer.table.play.seen_a_cup):
        raise Refused(Reason.SEES_A_CUP)


def standing_bid(view: TableView) -> tuple[tuple[int, ...], float] | None:
    return view.kind.guessing.standing_bid(view.game) if view.kind.guessing and view.game else None
