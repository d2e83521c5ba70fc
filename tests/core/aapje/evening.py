"""Aapje as it is told at the table: who throws what."""

from core.aapje.actions import Hold, Point, Skip, Stop, Throw
from core.aapje.events import RoundResult
from core.aapje.kind import AAPJE
from core.game import Opening
from core.moves import Join
from tests.core.playing import Playing


class Evening(Playing):
    """The first player opens. Each action is by whoever is on turn, and names the dice that it rolls."""

    def __init__(self, players="Ann Bo Cy", settings=None, *, hundred_man=None, **more_settings):
        players = tuple(players.split())
        super().__init__(
            AAPJE, Opening(players, players[0], (settings or {}) | more_settings, {}, hundred_man)
        )

    @property
    def losers(self):
        return [result.loser for result in self.told(RoundResult)]

    def throw(self, *throws):
        for dice in throws:
            self.move(self.view.turn, Throw(), dice)
        return self

    def hold(self, die, throw):
        return self.move(self.view.turn, Hold(die), throw)

    def point(self, target, throw):
        return self.move(self.view.turn, Point(target), throw)

    def stop(self):
        return self.move(self.view.turn, Stop())

    def skip(self):
        return self.move(self.view.turn, Skip())

    def join(self, player):
        return self.move(player, Join())

    def once_each(self, first, *others):
        """The opener stops after one throw, so that is all that anyone gets."""
        return self.throw(first).stop().throw(*others)
