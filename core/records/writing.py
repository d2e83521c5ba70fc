"""From a stored game to a record that anyone may see."""

import itertools
import json
from typing import Any

from msgspec.structs import astuple

from core.dice import UNSEEN
from core.game import Opening
from core.games import GAMES
from core.moves import Move, Mover, PlayerId
from core.records.record import FORMAT, Record
from core.records.settings import nested
from core.settings.layers import SETTINGS
from core.table.history import History
from core.table.names import tidy_name

FORGOTTEN = "?"


def record_of(history: History, *, points: bool = False) -> Record:
    names, opening = _names(history), history.opening

    def name(player: PlayerId | None) -> str | None:
        return player and names[player]

    unusual = {
        setting: value
        for setting, value in opening.settings.items()
        if value != SETTINGS[f"{history.kind}.{setting}"].default
    }
    players = tuple(names[player] for player in opening.players)
    return Record(
        history.kind,
        Opening(players, name(opening.opener), unusual, opening.round_settings, name(opening.hundred_man)),
        _revealed_dice(history),
        tuple(Move(name(each.move.player), each.move.action.renamed(names)) for each in history.entries),
        {
            index: entry.mover
            for index, entry in enumerate(history.entries)
            if entry.mover is not Mover.PERSON
        },
        tuple(
            names[player] for player in names if player in history.people and history.people[player].computer
        ),
        points,
    )


def _revealed_dice(history: History) -> tuple[int, ...]:
    """A secret roll stays secret unless a call lifted the cups before the next roll replaced it."""
    secret = GAMES[history.kind].secret_dice

    def as_written(roll: tuple[int, ...], revealed: bool) -> tuple[int, ...]:
        return (UNSEEN,) * len(roll) if secret and not revealed else roll

    dice: list[int] = []
    in_the_cups = history.opening_dice
    for entry in history.entries:
        if entry.dice or entry.move.action.reveals:
            dice += as_written(in_the_cups, revealed=entry.move.action.reveals)
            in_the_cups = entry.dice
    return (*dice, *as_written(in_the_cups, revealed=False))


def _names(history: History) -> dict[PlayerId, str]:
    """All different: the second Ann becomes `Ann (2)`, unless somebody is really called that."""
    moves = [entry.move for entry in history.entries]
    appearing = itertools.chain(
        history.opening.players,
        [history.opening.hundred_man],
        *((move.player, *move.action.named_players) for move in moves),
    )
    own = {player: _own_name(history, player) for player in appearing if player}
    reserved = {name.casefold() for name in own.values()}
    names: dict[PlayerId, str] = {}
    given: set[str] = set()
    for player, name in own.items():
        if name.casefold() in given:
            numbered = (f"{own[player]} ({number})" for number in itertools.count(2))
            name = next(each for each in numbered if each.casefold() not in reserved | given)
        names[player] = name
        given.add(name.casefold())
    return names


def _own_name(history: History, player: PlayerId) -> str:
    person = history.people.get(player)
    return tidy_name(person.name if person else "") or FORGOTTEN


def written(record: Record) -> str:
    """JSON with one move on each line, so that it reads like a score sheet."""
    opening = record.opening
    made_by: dict[str, list[int]] = {}
    for index, mover in record.made_by.items():
        made_by.setdefault(mover.value, []).append(index)
    optional = {
        "opener": opening.opener,
        "hundred_man": opening.hundred_man,
        "round_settings": nested(opening.round_settings),
        "computers": record.computers,
        "made_by": made_by,
        "unit": "points" if record.points else None,
    }
    head = {
        "format": FORMAT,
        "game": record.game,
        "players": opening.players,
        **{key: value for key, value in optional.items() if value},
        "settings": nested(opening.settings),
        "dice": [None if die == UNSEEN else die for die in record.dice],
    }
    lines = [f'  "{key}": {_json(value)},' for key, value in head.items()]
    moves = ",".join(f"\n    {_json(as_list(move))}" for move in record.moves)
    return "\n".join(["{", *lines, f'  "moves": [{moves}', "  ]", "}", ""])


def as_list(move: Move) -> list[Any]:
    arguments = (nested(each) if isinstance(each, dict) else each for each in astuple(move.action))
    return [move.player, move.action.verb, *arguments]


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
