import gc
import weakref

from core.commands.at_table.votes import End
from core.table.actor import Actor
from dobbeltafel.process.garbage_collection import FEWEST_CLOSED, ClosedTableCollector
from tests.core.house import House


class Cycle:
    def __init__(self):
        self.itself = self


async def test_what_closed_tables_leave_behind_is_freed_once_enough_have_closed():
    house, host = House(), Actor(1, "Ann")
    house.dealer.listeners.append(ClosedTableCollector(house.dealer))
    gc.disable()
    try:
        left_behind = weakref.ref(Cycle())
        for _ in range(FEWEST_CLOSED):
            assert left_behind()
            await (await house.lobby("perudo", host)).do(host, End())
        assert left_behind() is None
    finally:
        gc.enable()
