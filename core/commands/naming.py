"""A player's command as a verb and its fields: the form in which a button of either front end carries it."""

from typing import Any

import msgspec
from msgspec.structs import asdict

from core.commands.at_table.guessing import MakeGuess
from core.commands.at_table.hosting import Mute, PassHost, Pause, Resume
from core.commands.at_table.lobby import PickOpener, ShuffleSeats, Start, SwitchGame
from core.commands.at_table.moves import Play, SkipPlayer
from core.commands.at_table.pause import NextRound
from core.commands.at_table.presence import BeRightBack, ShowUp
from core.commands.at_table.seating import AddComputer, AddGuest, Remove, SeatAll, SitDown, StandUp
from core.commands.at_table.votes import End, Vote
from core.commands.command import PlayerCommand
from core.commands.presets import PickPreset
from core.commands.settings import ChangeTableSettings, OpenSettings
from core.game import GameKind
from core.moves import Action
from core.refusal import Reason, Refused

COMMANDS: dict[str, type[PlayerCommand]] = {
    "join": SitDown,
    "leave": StandUp,
    "here": ShowUp,
    "be_right_back": BeRightBack,
    "add_guest": AddGuest,
    "add_computer": AddComputer,
    "remove": Remove,
    "make_host": PassHost,
    "skip_player": SkipPlayer,
    "opener": PickOpener,
    "shuffle": ShuffleSeats,
    "start": Start,
    "switch": SwitchGame,
    "guess": MakeGuess,
    "next_round": NextRound,
    "pause": Pause,
    "resume": Resume,
    "mute": Mute,
    "preset": PickPreset,
    "settings": ChangeTableSettings,
    "open_settings": OpenSettings,
    "vote": Vote,
    "end": End,
}
"""A move goes by the verb of its action."""
ONLY_IN_THE_CHAT = (SeatAll,)
"""The commands that have no verb here, because they name accounts that only Discord can tell of."""

_VERBS = {kind: verb for verb, kind in COMMANDS.items()}


class _Turn(msgspec.Struct):
    """A button always names the turn that it was made for, so a second tap is too late."""

    stamp: int
    player: str | None = None


def named(command: PlayerCommand) -> tuple[str, dict[str, Any]]:
    if isinstance(command, Play):
        action = command.action
        return action.verb, {"stamp": command.stamp, **asdict(action), "player": command.player}
    return _VERBS[type(command)], msgspec.to_builtins(command)


def field_names(verb: str, kind: GameKind) -> list[str]:
    """The names of a command's fields, in the order in which `named` gives them."""
    if verb in COMMANDS:
        return list(COMMANDS[verb].__struct_fields__)
    return ["stamp", *_action(verb, kind).__struct_fields__, "player"]


def command_named(verb: str, values: dict[str, Any], kind: GameKind, *, strict: bool = True) -> PlayerCommand:
    """Unless `strict`, numbers may be given as text. Values that do not fit raise `msgspec.ValidationError`."""
    if verb in COMMANDS:
        return msgspec.convert(values, COMMANDS[verb], strict=strict)
    action, turn = _action(verb, kind), msgspec.convert(values, _Turn, strict=strict)
    return Play(msgspec.convert(values, action, strict=strict), turn.stamp, turn.player)


def _action(verb: str, kind: GameKind) -> type[Action]:
    if action := kind.moves.get(verb):
        return action
    raise Refused(Reason.NO_SUCH_MOVE)  # The table may just have switched games.
