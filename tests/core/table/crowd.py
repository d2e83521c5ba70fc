"""People who press anything, seeded: the right thing, the wrong thing, and what is not theirs to press."""

import random
from contextlib import suppress
from dataclasses import replace

from core.aapje.actions import Hold, Point, Skip, Stop, Throw
from core.commands.admin import HandTitle, NameTitleRole, SetOffBoards
from core.commands.at_table.guessing import MakeGuess
from core.commands.at_table.hosting import ChannelGone, ChannelRestricted, Mute, PassHost, Pause, Resume
from core.commands.at_table.lobby import OpenTable, PickOpener, ShuffleSeats, Start, SwitchGame
from core.commands.at_table.moves import Play, SkipPlayer
from core.commands.at_table.pause import NextRound, VerdictShown
from core.commands.at_table.presence import BeRightBack, ShowUp, VoiceSeen
from core.commands.at_table.seating import AddComputer, AddGuest, Remove, SeatAll, SitDown, StandUp
from core.commands.at_table.timers import TableVisible, Tick
from core.commands.at_table.votes import End, Vote
from core.commands.command import ServerCommand
from core.commands.presets import DeletePreset, PickPreset, PickServerPreset, SavePreset
from core.commands.settings import (
    ChangeServerSettings,
    ChangeTableSettings,
    LimitTold,
    OpenSettings,
    Rename,
    SetPreferences,
)
from core.commands.visitors import AddressLost, AnswerClaim, Claim, ReplaceInvitation, Visit
from core.games import GAMES
from core.perudo.bid import Bid, Dudo, Exact
from core.refusal import Refused
from core.settings.declaration import Layer
from core.settings.layers import SETTINGS
from core.table.actor import Account, Actor
from core.table.table import Phase
from tests.core.any_settings import any_settings, any_value
from tests.core.house import ADMIN, CHANNEL, FRIENDS, GUILD, MODERATOR

BUSLOAD = tuple(Account(300 + number, f"Tourist {number}") for number in range(30))
VISITOR = Actor(-400, "Vic")


class Crowd:
    def __init__(self, house, seed, *, channels=(CHANNEL, CHANNEL + 1), kinds=tuple(GAMES), leave_alone=()):
        """`leave_alone` has the beginnings of the keys of settings that nobody changes."""
        self.house = house
        if seed % 2 == 0:
            house.config.pop("timers.reveal", None)
        self.random = random.Random(seed)
        house.dice.load("".join(self.random.choices("123456", k=2000)))
        self.channels = channels
        self.kinds = kinds
        self.keys = [key for key in SETTINGS if not key.startswith(leave_alone)]
        self.accepted = set()
        """The kinds of command that took effect."""

    async def step(self):
        chance = self.random.random()
        if chance < 0.06:
            await self.house.wait(self.random.choice((5, 25, 50, 100, 200)))
        elif chance < 0.07:
            await self.house.restart(down_for=self.random.choice((1, 4000)))
        else:
            await self.press(self.random.choice(self.channels))

    async def press(self, channel):
        view, dealer = self.house.dealer.view(channel), self.house.dealer
        if view is None:
            actor, command = self._anyone(), OpenTable(channel, self.random.choice(self.kinds), "en")
        else:
            actor, command = self._sensible(view) if self.random.random() < 0.55 else self._anything(view)
        with suppress(Refused):
            if isinstance(command, ServerCommand):
                await dealer.submit_to_server(GUILD, command, actor, channel=channel)
            else:
                await dealer.submit(channel, command, actor)
            self.accepted.add(type(command))

    def _sensible(self, view):
        """What keeps the game going."""
        table, person = view.table, view.on_turn
        if table.clock.paused:
            return MODERATOR, Resume()
        if person:
            legal = view.game.legal(person.id)
            action = self.random.choice(self.random.choice((legal, legal[-2:])))
            return actor_for(person), Play(action, table.stamp, person.id)
        if table.phase is Phase.PLAYING or len(table.present) < self.random.randint(2, 4):
            return self.random.choice(FRIENDS), self.random.choice((SitDown(), SitDown(), ShowUp()))
        return actor_for(table.people[table.host]), Start()

    def _anything(self, view):
        table, pick, maybe = view.table, self.random.choice, self._maybe
        anyone = self._anyone()
        host = pick((anyone, MODERATOR, actor_for(table.people[table.host])))
        admin = pick((anyone, ADMIN, ADMIN))
        player = pick([*table.people, "nobody"])
        stamp = table.stamp - maybe(0.2)
        move = pick((Throw(), Hold(0), Stop(), Skip(), Point(player), Dudo(), Exact(), Exact(), Bid(3, 4)))
        in_voice = frozenset(friend.user for friend in FRIENDS if maybe(0.7))
        game = pick(self.kinds)
        preset = pick([*GAMES[game].presets, *(each.key for each in view.saved_presets), "gone"])
        rules = {f"{game}.{name}": value for name, value in any_settings(game, self.random).items()}
        user = table.people[player].user if player in table.people else None
        choices = (
            (8, anyone, SitDown()),
            (1, host, SeatAll(BUSLOAD if maybe(0.2) else tuple(self.random.sample(FRIENDS, 3)))),
            (4, anyone, AddGuest(pick(("Gus", " gus ", "Hanna", "Paco", "Ann", "")))),
            (3, host, AddComputer(pick(("easy", "normal", "hard", "genius")))),
            (4, anyone, StandUp(hand_over=maybe(0.5))),
            (3, pick((host, None)), Remove(player)),
            (8, anyone, Play(move, pick((stamp, None)), pick((player, None)))),
            (3, host, SkipPlayer(stamp)),
            (3, anyone, ShowUp()),
            (5, anyone, MakeGuess(stamp, maybe(0.5))),
            (5, host, BeRightBack(pick((player, None)))),
            (6, None, VoiceSeen(in_voice)),
            (1, host, Pause()),
            (1, host, Mute(maybe(0.5))),
            (1, anyone, Resume()),
            (2, host, PassHost(player)),
            (2, pick(FRIENDS), End()),
            (2, pick(FRIENDS), Vote(maybe(0.5))),
            (1, anyone, Rename()),
            (3, VISITOR, Visit(table.channel, "en", b"browser")),
            (1, host, AnswerClaim(Claim("", GUILD, table.channel, VISITOR.user, "", b"new", False), True)),
            (0.5, host, ReplaceInvitation(table.channel)),
            (0.5, None, AddressLost()),
            (0.1, MODERATOR, End()),
            (0.2, None, ChannelGone()),
            (0.5, None, ChannelRestricted(maybe(0.5))),
            (1, None, Tick()),
            (1, None, TableVisible(self.random.random() < 0.8)),
            (2, None, VerdictShown(table.ended.number)),
            (4, host, NextRound(table.ended.number)),
            (1, None, LimitTold(player)),
            (1, host, PickOpener(pick((player, None)))),
            (3, host, Start(pick((stamp, None)))),
            (2, host, SwitchGame(pick(self.kinds))),
            (2, anyone, OpenTable(table.channel, pick(self.kinds), "nl")),
            (6, host, ChangeTableSettings(self._changes(), pick((Layer.TABLE, Layer.ROUND)))),
            (3, admin, ChangeServerSettings(self._changes())),
            (3, host, PickPreset(game, preset, pick((Layer.TABLE, Layer.ROUND)))),
            (1, admin, PickServerPreset(game, preset)),
            (2, admin, SavePreset(game, pick(("Friday", "friday", "Wild", "")), rules, maybe(0.5))),
            (1, admin, DeletePreset(preset)),
            (5, host, ShuffleSeats()),
            (1, admin, SetOffBoards(user or 0, player, maybe(0.5))),
            (1, host, OpenSettings(maybe(0.5))),
            (2, anyone, SetPreferences(points=maybe(0.5), limit=pick((None, 5)), guest=pick((player, None)))),
            (2, admin, HandTitle(pick((*FRIENDS, None)))),
            (0.5, admin, NameTitleRole(pick((9, None)))),
        )
        [(_, actor, command)] = self.random.choices(choices, [weight for weight, *_ in choices])
        return actor, command

    def _anyone(self):
        friend = self.random.choice(FRIENDS)
        return replace(friend, name=f"{friend.name} 🐒", voice=None) if self._maybe(0.05) else friend

    def _changes(self):
        key = self.random.choice(self.keys)
        return {key: None if self._maybe(0.2) else any_value(SETTINGS[key], self.random)}

    def _maybe(self, chance):
        return self.random.random() < chance


def actor_for(person):
    """None for a computer."""
    friend = next((friend for friend in FRIENDS if friend.user == person.user), None)
    return friend or (person.user and Actor(person.user, person.name))
