"""A table in play, as JSON. A field that is added later needs a default, so that stored tables still open."""

from typing import Any

import msgspec

from core.aapje.events import Crowned, RoundResult
from core.events import Ending, RoundVoid, Won
from core.games import GAMES
from core.perudo.events import Reveal
from core.room import TableAndGame
from core.table.table import Table

ENDINGS: dict[str, type[Ending]] = {
    "reveal": Reveal,
    "round_result": RoundResult,
    "crowned": Crowned,
    "void": RoundVoid,
    "won": Won,
}

encode = msgspec.json.Encoder().encode


def _ending(_: type, stored: Any) -> Ending:
    return msgspec.convert(stored, ENDINGS[stored["kind"]])


_tables = msgspec.json.Decoder(Table, dec_hook=_ending)
_games = {name: msgspec.json.Decoder(kind.state | None) for name, kind in GAMES.items()}


def decode(state: bytes, game: bytes) -> TableAndGame:
    table = _tables.decode(state)
    return table, _games[table.kind].decode(game)
