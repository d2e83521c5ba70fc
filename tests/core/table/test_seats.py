import msgspec
import pytest

from core.aapje.actions import Point, Stop, Throw
from core.commands.at_table.lobby import MOST_TABLES, OpenTable, PickOpener, Start, SwitchGame
from core.commands.at_table.moves import Play, SkipPlayer
from core.commands.at_table.seating import AddComputer, AddGuest, Remove, SeatAll, SitDown, StandUp
from core.commands.settings import ChangeTableSettings
from core.commands.visitors import AnswerClaim, Claim
from core.events import Won
from core.perudo.bid import Bid, Dudo
from core.refusal import Reason, Refused
from core.table.actor import Account
from core.table.table import Phase
from tests.core.house import ANN, BO, CHANNEL, CY, GUILD
from tests.core.table.crowd import BUSLOAD


async def won_by_bo(house):
    house.config |= {"perudo.dice": 1}
    table = await house.game("perudo", ANN, BO, dice="2 3")
    await table.play(Bid(2, 6))
    await table.play(Dudo())
    return table


async def test_a_game_takes_two(house):
    table = await house.lobby("perudo", ANN)
    assert await table.refusal(ANN, Start()) is Reason.TOO_FEW_PLAYERS


async def test_nobody_sits_down_twice(house):
    table = await house.lobby("perudo", ANN)
    assert await table.refusal(ANN, SitDown()) is Reason.ALREADY_SEATED


@pytest.mark.parametrize(("kind", "seats"), [("perudo", 12), ("aapje", 25)])
async def test_a_table_seats_as_many_as_its_game_takes(house, kind, seats):
    table = await house.lobby(kind, ANN)
    await table.do(ANN, SeatAll(BUSLOAD))
    assert len(table.names) == seats
    assert await table.refusal(BO, SitDown()) is Reason.TABLE_FULL


async def test_the_host_may_name_the_opener(house):
    table = await house.lobby("perudo", ANN, BO, CY)
    await table.do(ANN, PickOpener(table.id("Cy")))
    await table.do(ANN, Start())
    assert table.turn == "Cy"


async def test_an_opener_whom_the_host_has_not_named_is_drawn(house):
    openers = set()
    for channel in range(20):
        table = await house.lobby("perudo", ANN, BO, CY, channel=channel)
        await table.do(ANN, Start())
        openers.add(table.turn)
    assert openers == {"Ann", "Bo", "Cy"}


async def test_a_channel_has_one_table(house):
    await house.lobby("perudo", ANN)
    with pytest.raises(Refused, match="channel_taken"):
        await house.lobby("aapje", BO)


async def test_a_server_has_only_so_many_tables(house):
    for channel in range(MOST_TABLES):
        await house.lobby("perudo", ANN, channel=channel)
    with pytest.raises(Refused, match="too_many_tables"):
        await house.lobby("perudo", ANN, channel=MOST_TABLES)


async def test_a_finished_game_does_not_block_its_channel(house):
    table = await won_by_bo(house)
    await house.to_server(CY, OpenTable(CHANNEL, "aapje", "en"))
    assert (table.names, table.table.phase) == (["Cy"], Phase.LOBBY)


async def test_a_latecomer_has_a_seat_for_the_rematch_which_any_player_may_start(house):
    house.config |= {"perudo.dice": 1}
    table = await house.game("perudo", ANN, BO)
    await table.do(CY, SitDown())
    assert table.game.dice_on_table == 2
    await table.play(Bid(2, 6))
    await table.play(Dudo())
    await table.do(CY, Start())
    assert table.game.dice_on_table == 3


async def test_someone_seated_by_another_steps_out_at_no_cost(house):
    table = await house.lobby("perudo", ANN)
    await table.do(ANN, SeatAll((Account(BO.user, BO.name),)))
    await table.start()
    await table.play(Bid(10, 6))
    await table.do(ANN, SkipPlayer(table.table.stamp))
    await table.do(BO, StandUp())
    assert house.told(Won)[0].order == (table.id("Ann"),)


async def test_a_computer_can_play_on_with_a_leavers_cup(house):
    table = await house.game("perudo", ANN, BO, dice="22345 66666")
    await table.play(Bid(2, 6))
    await table.do(BO, StandUp(hand_over=True))
    heir = table.view.on_turn
    assert (heir.computer, table.game.bid) == (True, Bid(2, 6))
    assert house.dealer.peek(CHANNEL, heir.id, None).cup == (6, 6, 6, 6, 6)


async def test_a_claimed_seat_shows_no_cup_until_the_dice_are_rolled_again(house):
    table = await house.game("perudo", ANN, BO)
    await house.to_server(ANN, AnswerClaim(Claim("", GUILD, CHANNEL, BO.user, "Bo", b"new", False), True))
    await table.play(Bid(10, 6))
    assert house.dealer.view_for(CHANNEL, BO).cups == {table.id("Bo"): ()}
    await table.play(Dudo(), "2222 33333")
    assert house.dealer.view_for(CHANNEL, BO).cups == {table.id("Bo"): (3,) * 5}


async def test_computers_do_not_play_aapje(house):
    table = await house.lobby("aapje", ANN)
    assert await table.refusal(ANN, AddComputer("easy")) is Reason.NO_COMPUTERS


async def test_a_member_presses_for_their_guest_who_has_sips_and_a_title_of_their_own(house):
    table = await house.lobby("aapje", ANN)
    await table.do(ANN, AddGuest("Gus"))
    await table.start()
    for action, dice in ((Throw(), "22"), (Stop(), ""), (Throw(), "11")):
        await table.play(action, dice)
    assert (house.sips, await house.hundred_man()) == ({"Gus": 1}, "Gus")


async def test_nobody_presses_for_another_members_guest(house):
    table = await house.lobby("aapje", ANN, BO)
    await table.do(ANN, AddGuest("Gus"))
    await table.do(ANN, PickOpener(table.id("Gus")))
    await table.do(ANN, Start())
    assert await table.refusal(BO, Play(Throw(), player=table.id("Gus"))) is Reason.NOT_SEATED


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        (" ann ", Reason.NAME_TAKEN),
        (" \u200b", Reason.BAD_GUEST_NAME),
        ("\u3164", Reason.BAD_GUEST_NAME),
        (33 * "x", Reason.BAD_GUEST_NAME),
    ],
)
async def test_a_guest_needs_a_name_of_their_own(house, name, reason):
    table = await house.lobby("aapje", ANN)
    assert await table.refusal(ANN, AddGuest(name)) is reason


async def test_the_other_game_follows_the_round_and_keeps_the_evening(house):
    table = await house.game("aapje", ANN, BO)
    await table.do(ANN, ChangeTableSettings({"perudo.dice": 2}))
    await table.play(Throw(), "54")
    await table.do(ANN, SwitchGame("perudo"))
    await table.play(Stop())
    assert table.table.kind == "aapje"
    await table.play(Throw(), "32")
    assert (table.table.kind, table.names, table.host) == ("perudo", ["Ann", "Bo"], "Ann")
    assert (table.game.dice_on_table, table.table.evening.totals) == (4, {table.id("Bo"): 1})


async def test_a_crowning_is_not_the_end_of_the_round(house):
    table = await house.game("aapje", ANN, BO)
    await table.play(Throw(), "54")
    await table.do(ANN, SwitchGame("perudo"))
    await table.play(Throw(), "11")
    assert table.table.kind == "aapje"


async def test_too_many_for_the_other_game_is_said_at_once(house):
    table = await house.lobby("aapje", ANN)
    await table.do(ANN, SeatAll(BUSLOAD[:12]))
    assert await table.refusal(ANN, SwitchGame("perudo")) is Reason.TOO_MANY_PLAYERS


@pytest.mark.parametrize("kind", ["perudo", "aapje"])
async def test_guests_who_came_and_went_do_not_make_the_stored_table_grow(house, kind):
    table = await house.game(kind, ANN, BO)
    for number in range(300):
        await table.do(BO, AddGuest(f"Guest {number}"))
        await table.do(BO, Remove(table.id(f"Guest {number}")))
    assert len(msgspec.json.encode(table.table)) < 2000
    assert {note.player for note in table.table.notes} <= table.table.people.keys()


async def test_whoever_left_with_sips_keeps_their_name_and_their_total(house):
    table = await house.game("aapje", ANN, BO, CY)
    await table.play(Throw(), "31")
    await table.play(Point(table.id("Cy")), "54")
    await table.do(CY, StandUp())
    for number in range(5):
        await table.do(BO, AddGuest(f"Guest {number}"))
    assert table.table.evening.totals == {table.id("Cy"): 1}
