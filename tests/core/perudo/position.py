"""Perudo positions, written as the dice under each cup."""

from msgspec.structs import replace

from core.game import Opening
from core.perudo.bid import Bid, Dudo, Exact
from core.perudo.events import Reveal
from core.perudo.kind import PERUDO
from tests.core.playing import Playing

FULL_TABLE = "Ann 22346, Bo 23466, Cy 23445, Daan 23356"


class Position(Playing):
    """`Position("Ann 551, Bo 23")`: Ann opens, with two 5s and a joker against Bo's 2 and 3."""

    def __init__(self, cups=FULL_TABLE, settings=None, **more_settings):
        cups = {name: tuple(map(int, dice)) for name, dice in map(str.split, cups.split(","))}
        super().__init__(PERUDO, Opening(tuple(cups), next(iter(cups)), (settings or {}) | more_settings))
        view = replace(self.view, dice={name: len(cup) for name, cup in cups.items()})
        self.state = replace(self.state, public=view, cups=cups)

    @property
    def reveal(self):
        return self.told(Reveal)[-1]

    def bids(self, *bids):
        """Each by whoever is on turn. `"3x4"` is three 4s."""
        for text in bids:
            self.move(self.view.turn, bid(text))
        return self

    def dudo(self, then=""):
        return self.move(self.view.turn, Dudo(), then)

    def exact(self, player, then=""):
        return self.move(player, Exact(), then)

    @property
    def lowest(self):
        """The lowest legal bid on each face."""
        return " ".join(f"{each.count}x{each.face}" for each in self.view.lowest_bids())


def bid(text):
    return Bid(*map(int, text.split("x")))
