"""Computers at the real dealer, with a clock that the test turns."""

import asyncio
import threading
from random import Random

import pytest

from core.commands.at_table.hosting import Pause, Resume
from core.commands.at_table.lobby import OpenTable, PickOpener, Start
from core.commands.at_table.moves import Play
from core.commands.at_table.presence import ShowUp
from core.commands.at_table.seating import AddComputer, SitDown, StandUp
from core.commands.at_table.votes import End
from core.commands.facts import GameBegan, MovePlayed
from core.dealer.dealer import Dealer
from core.moves import Mover
from core.opponents.driver import RETRY_AFTER, Opponents
from core.opponents.pace import AFTER_A_REVEAL, FOR_EXACT, TO_THINK
from core.opponents.strategies.levels import levels
from core.perudo.bid import Bid, Dudo, Exact
from core.table.actor import Actor
from core.table.history import History
from core.table.table import Phase
from data.book import read_page
from tests.clock import ManualClock
from tests.core.memory import MemoryStore
from tests.dice import LoadedDice

GUILD, HERE, NEXT_DOOR = 1, 10, 11
ANN, BO = Actor(100, "Ann", moderator=True), Actor(101, "Bo")
LEVELS = levels(read_page)
LONGEST_PAUSE = AFTER_A_REVEAL[1]


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("core.opponents.driver.SystemRandom", lambda: Random(0))


class Store(MemoryStore):
    def __init__(self):
        super().__init__()
        self.histories_read = 0

    @property
    def entries(self):
        return [fact.entry for fact in self.kept(MovePlayed)]

    async def history(self, table):
        self.histories_read += 1
        [began] = (fact for fact in self.kept(GameBegan) if fact.game == table.play.game_id)
        entries = tuple(fact.entry for fact in self.kept(MovePlayed) if fact.game == began.game)
        return History(
            began.game, table.id, began.kind, began.opening, began.dice, entries, {}, 0, None, False
        )


class House:
    def __init__(self, settings=(), levels=()):
        self.store, self.clock, self.dice = Store(), ManualClock(), LoadedDice()
        self.dealer = Dealer(self.store, self.clock, dict(settings), self.dice)
        self.levels = LEVELS | dict(levels)
        self.attach_opponents()

    def attach_opponents(self):
        self.opponents = Opponents(self.dealer, self.levels, self.store.history)
        self.opponents.attach()

    async def start(self, *seats, dice="", opener=0, channel=HERE):
        """Ann sits first; then come other people, and computers by their level."""
        await self.dealer.submit_to_server(GUILD, OpenTable(channel, "perudo", "en"), ANN)
        for seat in seats:
            await self.do(
                *((AddComputer(seat), ANN) if isinstance(seat, str) else (SitDown(), seat)), channel
            )
        await self.do(PickOpener(self.dealer.view(channel).table.seats[opener].player), ANN, channel)
        self.dice.load(dice)
        await self.do(Start(), ANN, channel)
        return self

    async def do(self, command, actor=ANN, channel=HERE):
        await self.dealer.submit(channel, command, actor)

    async def wait(self, seconds):
        await self.clock.advance(seconds, self.dealer.tasks.finish)

    @property
    def view(self):
        return self.dealer.view(HERE)

    @property
    def moves(self):
        return [entry.move.action for entry in self.store.entries if entry.mover is Mover.COMPUTER]


@pytest.mark.parametrize(
    ("settings", "pause"), [({}, FOR_EXACT), ({"perudo.exact": "off"}, TO_THINK)], ids=["exact", "no exact"]
)
async def test_a_computer_leaves_people_time_to_call_exact(settings, pause):
    house = await House(settings).start("normal", BO)
    await house.do(Play(Bid(1, 2)))
    await house.wait(pause[0] - 0.01)
    assert not house.moves
    await house.wait(pause[1] - pause[0] + 0.01)
    assert len(house.moves) == 1


async def test_a_person_gets_in_before_a_computer_that_would_call_exact_out_of_turn():
    keen = {"hard": lambda sight, _: Exact() if sight.view.bids else Bid(1, 2)}
    for bo_is_quick, caller in ((True, Mover.PERSON), (False, Mover.COMPUTER)):
        house = await House(levels=keen).start(BO, "hard", dice="33333 33333 23333")
        await house.do(Play(Bid(1, 2)))
        await house.wait(FOR_EXACT[0] - 0.01)
        if bo_is_quick:
            await house.do(Play(Exact()), BO)
        await house.wait(LONGEST_PAUSE)
        assert [entry.mover for entry in house.store.entries if entry.move.action == Exact()] == [caller]


async def test_other_presses_neither_delay_a_computer_nor_let_it_draw_again():
    asked = []
    house = await House(levels={"hard": lambda sight, _: asked.append(sight)}).start(BO, "hard")
    await house.do(Play(Bid(1, 2)))
    for _ in range(20):
        await house.do(ShowUp())
        await house.wait(1)
    assert len(asked) == 1


async def test_a_short_turn_does_not_time_a_computer_out():
    house = await House({"timers.turn": 2}).start("easy", opener=1)
    await house.wait(2)
    assert [entry.mover for entry in house.store.entries] == [Mover.COMPUTER]


@pytest.mark.parametrize("level", LEVELS)
async def test_changing_the_hidden_dice_of_others_never_changes_a_choice(level):
    """Through the dealer, which holds all cups: on turn, out of turn, and down to the length of the pause."""

    async def first_round(own, others):
        house = House({"perudo.exact": "both"})
        await house.start(BO, level, dice=others + own, opener=2)
        while house.view.game.round == 1:
            if user := house.view.on_turn.user:
                raises = house.view.game.lowest_bids()
                await house.do(Play(raises[-1] if raises else Dudo()), ANN if user == ANN.user else BO)
            await house.wait(LONGEST_PAUSE)
        reveal = next(n for n, entry in enumerate(house.store.entries) if entry.move.action.reveals)
        entries = house.store.entries[: reveal + 1]
        return tuple((entry.move.action, entry.at) for entry in entries if entry.mover is Mover.COMPUTER)

    random, by_own_cup = Random(1), set()
    for own in ("66613", "22345", "11455"):
        others = ["1" * 10, "2" * 10, *("".join(random.choices("123456", k=10)) for _ in range(4))]
        [the_same] = {await first_round(own, dice) for dice in others}
        by_own_cup.add(the_same)
    assert len(by_own_cup) == 3


class Doubter:
    """Doubts every bid, and notes the rounds whose reveals it was shown."""

    def __init__(self):
        self.shown = []

    def __call__(self, sight, random):
        self.shown.append([reveal.round for reveal in sight.reveals])
        return Dudo()


async def ann_loses_a_die(house):
    await house.do(Play(Bid(house.view.game.dice_on_table, 6)))
    house.dice.load("2" * (house.view.game.dice_on_table - 1))
    await house.wait(LONGEST_PAUSE)


async def test_any_level_is_shown_the_earlier_reveals_and_storage_is_read_only_after_a_restart():
    house = await House({"timers.reveal": 0}, {"easy": (doubter := Doubter())}).start("easy", dice="2" * 10)
    for _ in range(2):
        await ann_loses_a_die(house)
    assert (doubter.shown, house.store.histories_read) == ([[], [1]], 0)

    house.opponents.detach()
    house.attach_opponents()
    for _ in range(2):
        await ann_loses_a_die(house)
    assert (doubter.shown[2:], house.store.histories_read) == ([[1, 2], [1, 2, 3]], 1)


async def test_a_rematch_begins_without_reveals():
    house = House({"timers.reveal": 0, "perudo.dice": 2}, {"easy": (doubter := Doubter())})
    await house.start("easy", dice="2222")
    for _ in range(2):
        await ann_loses_a_die(house)
    await house.do(PickOpener(house.view.table.host))
    await house.do(Start())
    await ann_loses_a_die(house)
    assert doubter.shown == [[], [1], []]


async def test_computers_wait_out_a_pause():
    house = await House().start("hard", opener=1)
    await house.do(Pause())
    await house.wait(600)
    assert not house.moves
    await house.do(Resume())
    await house.wait(LONGEST_PAUSE)
    assert len(house.moves) == 1


async def test_computers_do_not_play_on_when_everyone_has_walked_off():
    house = await House().start("normal", "normal")
    await house.wait(600)
    assert house.view.table.clock.asleep and not house.moves
    await house.do(ShowUp())
    await house.wait(LONGEST_PAUSE)
    assert house.moves


async def test_computers_wait_while_the_server_is_out_of_reach():
    house = await House().start("hard", opener=1)
    house.dealer.stop_clocks([GUILD])
    await house.wait(600)
    assert not house.moves
    await house.dealer.start_clocks([GUILD])
    await house.wait(LONGEST_PAUSE)
    assert len(house.moves) == 1


async def test_a_move_that_could_not_be_stored_is_made_again():
    house = await House({"timers.turn": 0}).start("hard", opener=1)
    house.store.full = True
    await house.wait(60)
    house.store.full = False
    await house.wait(RETRY_AFTER)
    assert len(house.moves) == 1


@pytest.mark.parametrize(
    "broken", [lambda *_: 1 / 0, lambda *_: None, lambda *_: Bid(99, 2)], ids=["crash", "silence", "illegal"]
)
async def test_a_fault_in_a_level_does_not_stall_the_table(broken, caplog):
    house = await House({"timers.turn": 0}, {"hard": broken}).start("hard", opener=1)
    await house.wait(LONGEST_PAUSE)
    assert len(house.moves) == 1
    assert "could not decide" in caplog.text


async def test_a_computer_plays_on_with_a_cup_that_was_handed_over():
    house = await House().start(BO, opener=1)
    await house.do(StandUp(hand_over=True), BO)
    await house.wait(LONGEST_PAUSE)
    assert len(house.moves) == 1 and house.view.game.round == 1


async def test_computers_alone_finish_at_once_even_if_the_last_player_fell_asleep():
    reckless = {"hard": lambda sight, _: (Dudo() if sight.view.bid else Bid(3, 6)) if sight.on_turn else None}
    house = House({"perudo.dice": 1, "timers.reveal": 0}, reckless)
    await house.start("easy", "easy", "hard", dice="6 6 6 6", opener=3)
    await house.wait(LONGEST_PAUSE + house.view.settings.timers.turn)
    assert house.view.table.clock.asleep and house.view.table.phase is Phase.FINISHED


async def test_a_game_that_is_finished_in_a_hurry_leaves_room_for_other_tables():
    house = await House().start("normal", "normal", "hard")
    await house.start(BO, channel=NEXT_DOOR)
    await house.dealer.submit(HERE, SitDown(), BO)
    await house.do(StandUp())
    began = house.clock.now()
    moved = asyncio.Event()
    house.dealer.listeners.append(lambda _: moved.set())
    hurry = asyncio.create_task(house.wait(0))
    await moved.wait()
    await house.do(Play(Bid(1, 2)), channel=NEXT_DOOR)
    assert len(house.moves) <= 3
    await hurry
    assert house.view.table.phase is Phase.FINISHED and house.clock.now() == began


async def test_a_computer_deep_in_thought_holds_up_nobody_and_its_late_move_is_dropped():
    thinking, done = threading.Event(), threading.Event()

    def slow(sight, random):
        thinking.set()
        assert done.wait(10)
        return Dudo()

    house = await House(levels={"hard": slow}).start("hard", BO)
    await house.start(BO, channel=NEXT_DOOR)
    await house.do(Play(Bid(1, 2)))
    house.clock.ring_next(house.clock.now() + LONGEST_PAUSE)
    await asyncio.to_thread(thinking.wait, 10)
    await house.do(Play(Bid(1, 2)), channel=NEXT_DOOR)
    await house.do(Play(Exact()), BO)
    done.set()
    await house.dealer.tasks.finish()
    assert house.dealer.view(NEXT_DOOR).game.bid == Bid(1, 2)
    assert house.view.game.round == 2 and not house.moves


async def test_nothing_is_left_behind():
    house = await House().start("hard", opener=1)
    await house.do(End())
    assert house.clock.pending == 0

    await house.start("hard", opener=1)
    house.opponents.detach()
    await house.dealer.close()
    assert (house.clock.pending, len(house.dealer.tasks), house.dealer.listeners) == (0, 0, [])
