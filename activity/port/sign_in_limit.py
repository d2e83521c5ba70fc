"""The limit on sign-ins to the Activity. Each costs requests to Discord, and only Discord can say if it is real.

A confirmed Activity has its own count, so false sign-ins from someone without its id cannot lock its players out.
"""

from collections.abc import Hashable

from cachetools import LRUCache

from activity import limits
from core.dealer.dealer import Dealer
from core.dealer.rate_limit import RateLimit

MOST_INSTANCES = 10_000


class SignInLimit:
    def __init__(self, dealer: Dealer) -> None:
        self._dealer, self._rate = dealer, RateLimit(*limits.ACTIVITY_SIGN_INS)
        self._real = LRUCache[str, bool](MOST_INSTANCES)

    def confirm(self, instance: str) -> None:
        """Discord has named this running Activity. Its id cannot be guessed."""
        self._real[instance] = True

    def allows(self, instance: str) -> bool:
        return self._rate.allows(self._dealer.clock.now(), self._counted_under(instance))

    def _counted_under(self, instance: str) -> Hashable:
        """A confirmed Activity, or else a channel that has a table, or else None for all the rest."""
        if self._real.get(instance):
            return instance
        ending = instance.rpartition("-")[2]  # An instance's id ends in its channel's.
        channel = int(ending) if ending.isdecimal() else 0
        tables = (view.table for view in self._dealer.views())
        return channel if any(channel in (table.channel, table.voice) for table in tables) else None
