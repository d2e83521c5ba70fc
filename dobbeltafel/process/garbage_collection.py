"""When the garbage collector runs. A full collection stalls every table, so it must be rare."""

import gc

from core.dealer.dealer import Dealer
from core.table.table import Phase
from core.table.view import Update

COLLECT_AFTER = (500, 1, 2000)
"""Young objects are collected often, so that each pause is short. Full collections are kept far apart."""
FEWEST_CLOSED = 50


def tune_collector(dealer: Dealer) -> None:
    # The cache of servers is here to stay, and need not be walked in every full collection.
    gc.collect()
    gc.freeze()
    gc.set_threshold(*COLLECT_AFTER)
    dealer.listeners.append(ClosedTableCollector(dealer))


class ClosedTableCollector:
    """A closed table's screen and its parts refer to each other, so only a full collection frees them.

    That takes longer the more tables are open, so it waits until as many have closed.
    """

    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer
        self._closed = 0

    def __call__(self, update: Update) -> None:
        if update.view.table.phase is Phase.CLOSED:
            self._closed += 1
            if self._closed >= max(FEWEST_CLOSED, len(self._dealer.views())):
                self._closed = 0
                gc.collect()
