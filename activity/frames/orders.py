"""Players' commands as a page sends them: `{"do": "bid", "count": 3, "face": 4, "stamp": 7}`."""

import msgspec

from activity.frames.frame import Order
from core.commands.command import PlayerCommand
from core.commands.naming import command_named, named
from core.game import GameKind

# Typed, so that the decoder stops at the first bracket that is nested too deep.
_Plain = str | int | float | bool | None
_Flat = _Plain | list[_Plain] | dict[str, _Plain]
_DECODER = msgspec.json.Decoder(dict[str, _Plain | list[_Flat] | dict[str, _Flat]])


class MalformedError(Exception):
    """No page of ours sends this."""


def decode(message: str | bytes) -> Order:
    try:
        return _DECODER.decode(message)
    except (msgspec.DecodeError, UnicodeError):
        raise MalformedError from None


def order_for(command: PlayerCommand) -> Order:
    verb, values = named(command)
    return {"do": verb, **values}


def command_for(order: Order, kind: GameKind) -> PlayerCommand:
    if not isinstance(verb := order.get("do"), str):
        raise MalformedError
    try:
        return command_named(verb, order, kind)
    except msgspec.ValidationError:
        raise MalformedError from None
