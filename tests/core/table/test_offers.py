"""What a viewer is offered is what the dealer accepts, and the view holds nothing that is someone else's."""

import random

import pytest

from core.aapje.actions import Hold, Point, Skip, Stop, Throw
from core.commands.admin import HandTitle
from core.commands.at_table.guessing import MakeGuess
from core.commands.at_table.hosting import ChannelGone, ChannelRestricted, Mute, PassHost, Pause, Resume
from core.commands.at_table.lobby import PickOpener, ShuffleSeats, Start, SwitchGame
from core.commands.at_table.moves import Play, SkipPlayer
from core.commands.at_table.pause import NextRound, VerdictShown
from core.commands.at_table.presence import BeRightBack, ShowUp, VoiceSeen
from core.commands.at_table.seating import LEVELS, AddComputer, AddGuest, Remove, SeatAll, SitDown, StandUp
from core.commands.at_table.timers import TableVisible, Tick
from core.commands.at_table.votes import End, Vote
from core.commands.command import TableCommand
from core.commands.naming import COMMANDS, ONLY_IN_THE_CHAT
from core.commands.presets import PickPreset
from core.commands.privacy import EraseServer, LeaveServer, ReturnToServer
from core.commands.settings import ChangeTableSettings, LimitTold, OpenSettings, SetPreferences
from core.commands.visitors import AddressLost
from core.dealer.presses import Press, Presses
from core.games import GAMES
from core.moves import Amend, AmendRound, Away, Back, HandOver, Join, Leave, LeaveWith, StepOut, Title
from core.perudo.bid import Bid, Dudo, Exact
from core.refusal import Reason, Refused
from core.settings.declaration import Layer
from tests.core.house import ADMIN, ANN, BO, CHANNEL, CY, FRIENDS, MODERATOR, House
from tests.core.table.crowd import BUSLOAD, Crowd
from tests.core.table.offers import offered_to

ACTIONS = (
    *(Bid(count, face) for count in (0, 1, 2, 3, 5, 9, 99) for face in range(8)),
    *(Dudo(), Exact(), Throw(), Hold(0), Hold(1), Hold(2), Stop(), Skip()),
    *(Leave(), StepOut(), LeaveWith(("guest",)), Join(), Away(), Back(), Title(), HandOver("heir")),
    *(Amend({"dice": 1}), AmendRound({"sips.normal": 999})),
)
SYSTEM = (
    AddressLost(),
    VerdictShown(1),
    ChannelGone(),
    ChannelRestricted(True),
    Tick(),
    VoiceSeen(frozenset()),
    TableVisible(False),
)
FILLED_IN = (
    (AddGuest(""), AddGuest("A new guest")),
    (SeatAll(()), SeatAll(BUSLOAD[-1:])),
    (ChangeTableSettings({}), ChangeTableSettings({"timers.turn": 77})),
    (ChangeTableSettings({}, Layer.ROUND), ChangeTableSettings({"aapje.hold": "low"}, Layer.ROUND)),
)


def imaginable(table):
    """Written out here, and not taken from the offers. Also for players and turns that do not exist."""
    players = [*table.people, "nobody"]
    for stamp in (table.stamp, table.stamp - 1):
        yield from (Start(stamp), SkipPlayer(stamp), NextRound(table.ended.number + stamp - table.stamp))
        yield from (MakeGuess(stamp, True), MakeGuess(stamp, False))
        for player in players:
            yield from (Play(action, stamp, player) for action in (*ACTIONS, *map(Point, players[:3])))
    for player in players:
        yield from (PickOpener(player), BeRightBack(player), PassHost(player), Remove(player))
    yield from (ShowUp(), SitDown(), StandUp(), StandUp(True), BeRightBack(), PickOpener(None))
    yield from (Vote(True), Vote(False), ShuffleSeats())
    yield from (PickPreset(game, "mexen", layer) for game in (*GAMES, "chess") for layer in Layer)
    yield from (Pause(), Resume(), End(), Mute(True), Mute(False), OpenSettings(True), OpenSettings(False))
    yield from (*map(AddComputer, (*LEVELS, "godlike")), *map(SwitchGame, (*GAMES, "chess")), *SYSTEM)
    yield from (AddGuest(""), SeatAll(()), *(ChangeTableSettings({}, layer) for layer in Layer))


def filled_in(command):
    return next((full for blank, full in FILLED_IN if blank == command), command)


async def accepted(house, actor, command):
    """By a second dealer on a copy of the storage, so that the table stays as it is."""
    twin = House(house.store.copy())
    twin.clock.time = house.clock.now()
    await twin.dealer.load()
    try:
        await twin.dealer.submit(CHANNEL, filled_in(command), actor)
    except Refused:
        return False
    finally:
        await twin.dealer.close()
    return True


@pytest.mark.parametrize("seed", range(8))
async def test_each_offered_command_is_accepted_and_each_other_is_refused(house, seed):
    crowd, chance, seen = Crowd(house, seed, channels=(CHANNEL,)), random.Random(seed), set()
    for _ in range(25):
        for _ in range(8):
            await crowd.step()
        if not (view := house.dealer.view(CHANNEL)):
            continue
        await house.restart(down_for=0)
        on_turn = [friend for friend in FRIENDS if view.on_turn and view.on_turn.user == friend.user]
        for actor in (chance.choice((*FRIENDS, MODERATOR)), *on_turn):
            offered = offered_to(house.dealer.view_for(CHANNEL, actor))
            moves = [command for command in offered if isinstance(command, Play)]
            for command in (
                *(c for c in offered if c not in moves),
                *chance.sample(moves, min(len(moves), 8)),
            ):
                assert await accepted(house, actor, command), command
                seen.add(type(command))
            for command in imaginable(house.dealer.view(CHANNEL).table):
                if command not in offered and (not isinstance(command, Play) or chance.random() < 0.2):
                    with pytest.raises(Refused):
                        await house.dealer.submit(CHANNEL, filled_in(command), actor)
    assert len(seen) >= 14


async def test_every_command_of_a_player_is_among_those_tried(house):
    table = await house.game("perudo", ANN, BO)
    assert {type(command) for command in imaginable(table.table)} >= {
        *COMMANDS.values(),
        *ONLY_IN_THE_CHAT,
        Play,
    }


def test_each_table_command_is_a_players_or_the_systems():
    ours = {kind for kind in TableCommand.__subclasses__() if kind.__module__.startswith("core.")}
    assert {kind.__name__ for kind in ours} == {"PlayerCommand", *(type(each).__name__ for each in SYSTEM)}


async def test_a_player_cannot_play_a_change_of_settings(house):
    table = await house.game("aapje", ANN, BO)
    assert await table.refusal(BO, Play(AmendRound({"sips.normal": 999}))) is Reason.NO_SUCH_MOVE


@pytest.mark.parametrize("command", [LimitTold("x"), LeaveServer(), EraseServer(), ReturnToServer()])
async def test_not_even_an_admin_gives_the_systems_commands(house, command):
    table = await house.game("aapje", ANN, BO)
    with pytest.raises(Refused):
        await house.to_server(ADMIN, command)
    assert table.turn == "Ann"


async def test_a_press_takes_only_a_players_command(house):
    class Homemade(TableCommand):
        def apply(self, draft):
            draft.table.muted = True

    table = await house.game("aapje", ANN, BO)
    with pytest.raises(Refused):
        await Press(Presses(house.dealer), CHANNEL, ANN).submit(Homemade())
    assert not table.table.muted


async def test_a_view_holds_nothing_private_of_others(house):
    house.config |= {"bot.database": "/srv/secret.sqlite3", "bot.voices": "/srv/secret", "timers.turn": 60}
    house.config |= {"unknown.key": "secret"}
    table = await house.game("perudo", ANN, BO, CY, dice="11111 22222 33333")
    await house.to_server(BO, SetPreferences(limit=737))
    await house.to_server(ADMIN, HandTitle(BO))
    await house.to_server(None, LimitTold(table.id("Bo")))
    anns, bos = (house.dealer.view_for(CHANNEL, actor) for actor in (ANN, BO))
    assert (anns.cups, bos.cups) == ({table.id("Ann"): (1,) * 5}, {table.id("Bo"): (2,) * 5})
    assert ("limit=737" in repr(anns), "limit=737" in repr(bos), "secret" in repr(anns)) == (
        False,
        True,
        False,
    )
    assert (anns.table.people[table.id("Bo")].limit_told_until, anns.view.settings.timers.turn) == (None, 60)
