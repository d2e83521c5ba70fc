"""Every command that a viewer may give, found by asking their view about each."""

from core.commands.at_table.guessing import MakeGuess
from core.commands.at_table.hosting import Mute, PassHost, Pause, Resume
from core.commands.at_table.lobby import PickOpener, ShuffleSeats, Start, SwitchGame
from core.commands.at_table.moves import Play, SkipPlayer
from core.commands.at_table.pause import NextRound
from core.commands.at_table.presence import BeRightBack, ShowUp
from core.commands.at_table.seating import LEVELS, AddComputer, AddGuest, Remove, SeatAll, SitDown, StandUp
from core.commands.at_table.votes import End, Vote
from core.commands.presets import PickPreset
from core.commands.settings import ChangeTableSettings, OpenSettings
from core.games import GAMES
from core.settings.declaration import Layer
from core.settings.presets import presets_of


def offered_to(personal):
    """One that takes typed text, accounts or settings is listed without them."""
    return tuple(filter(personal.may, _candidates(personal)))


def _candidates(personal):
    view, table = personal.view, personal.table
    for seat in personal.seats if view.game else ():
        yield from (Play(action, table.stamp, seat.player) for action in view.game.legal(seat.player))
    yield from (ShowUp(), SitDown(), SeatAll(()), AddGuest(""), *map(AddComputer, LEVELS))
    yield from (BeRightBack(), StandUp(), StandUp(hand_over=True))
    yield from (PickOpener(None), ShuffleSeats(), Start(table.stamp), *map(SwitchGame, GAMES))
    yield from (NextRound(table.ended.number), SkipPlayer(table.stamp))
    yield from (MakeGuess(table.stamp, True), MakeGuess(table.stamp, False))
    yield from (Pause(), Resume(), Mute(True), Mute(False))
    yield from (End(), Vote(to_end=True), Vote(to_end=False))
    yield from (ChangeTableSettings({}), ChangeTableSettings({}, Layer.ROUND))
    for preset in (each for name in GAMES for each in presets_of(name, view.saved_presets)):
        yield from (PickPreset(preset.game, preset.key, layer) for layer in (Layer.TABLE, Layer.ROUND))
    yield from (OpenSettings(True), OpenSettings(False))
    for seat in table.seats:
        yield from (command(seat.player) for command in (PickOpener, BeRightBack, PassHost, Remove))
