"""A game under the rules alone, with dice that the test dictates."""

from collections import Counter

import pytest

from core.events import Sips
from core.moves import Amend, AmendRound, Leave, Move
from core.refusal import Refused
from tests.dice import LoadedDice


def no_roll():
    raise AssertionError("a die was rolled")


class Playing:
    def __init__(self, kind, opening, dice=""):
        self.dice = LoadedDice()
        self.dice.load(dice)
        self.state, events = kind.start(opening, self.dice)
        self.events = list(events)

    @property
    def view(self):
        return self.state.public

    @property
    def sips(self):
        totals = Counter()
        for sips in self.told(Sips):
            totals[sips.player] += sips.count
        return dict(totals)

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def move(self, player, action, dice=""):
        self.dice.load(dice)
        self.state, events = self.state.apply(Move(player, action), self.dice)
        self.events += events
        return self

    def refusal(self, player, action):
        with pytest.raises(Refused) as refused:
            self.state.apply(Move(player, action), no_roll)
        return refused.value.reason

    def leave(self, player, dice=""):
        return self.move(player, Leave(), dice)

    def change(self, settings):
        return self.move(None, Amend(settings))

    def change_for_one_round(self, settings):
        return self.move(None, AmendRound(settings))
