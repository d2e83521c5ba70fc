"""Reading a record, and saying what is wrong with one.

Only its form is judged here. A well-formed move that breaks a rule (a bid on sevens, a stranger's throw)
is for the rules to refuse.
"""

import re
from typing import Any

from core.dice import FACES, UNSEEN
from core.game import FEWEST_PLAYERS, GameKind, Opening
from core.games import GAMES
from core.moves import Action, Amend, AmendRound, Join, Leave, LeaveWith, Move, Mover, Title
from core.records import loose_json
from core.records.record import FORMAT, InvalidRecordError, Record
from core.records.settings import flattened, nearest, no_such_setting, not_allowed, quoted, tidy_key
from core.settings.declaration import BadValueError, Value, Values
from core.settings.layers import SETTINGS
from core.table.names import tidy_name

MOST_BYTES = 16 * 1024 * 1024
MOST_MOVES = 250_000
"""A week of Aapje without a break. The bot writes no record that is past these limits."""
LONGEST_NAME = 100

REQUIRED = ("format", "game", "players", "dice", "moves")
KEYS = (*REQUIRED, "opener", "hundred_man", "settings", "round_settings", "made_by", "computers", "unit")


def read_record(text: str) -> Record:
    document = _document(loose_json.parse(text))
    kind = _kind(document["game"])
    reader = _Reader(kind)
    opening = reader.opening(document)
    moves = _list(document["moves"], "moves")
    if len(moves) > MOST_MOVES:
        raise InvalidRecordError(f"has more than the limit of {MOST_MOVES:,} moves")
    computers = _list(document.get("computers") or [], "computers")
    return Record(
        kind.name,
        opening,
        tuple(_die(die, index) for index, die in enumerate(_list(document["dice"], "dice"))),
        tuple(reader.move(move, f"moves[{index}]") for index, move in enumerate(moves)),
        _made_by(document.get("made_by") or {}),
        tuple(reader.name(name, "computers") for name in computers),
        points=_word(document.get("unit")) == "points",
    )


class _Reader:
    def __init__(self, kind: GameKind) -> None:
        self._kind = kind
        self._verbs = kind.verbs
        self._settings = {each.name: each for each in SETTINGS.values() if each.section == kind.name}
        self._seated: set[str] = set()
        """The seated players' names exactly as spelt, since two at one table may differ in no more than a space."""
        self._spellings: dict[str, str] = {}

    def opening(self, document: dict[str, Any]) -> Opening:
        kind, listed = self._kind, _list(document["players"], "players")
        if not FEWEST_PLAYERS <= len(listed) <= kind.most_players:
            raise InvalidRecordError(
                f"{kind.name} takes {FEWEST_PLAYERS} to {kind.most_players} players, not {len(listed)}"
            )
        players = tuple(self._seat(player, "players") for player in listed)
        if twice := [player for player in players if players.count(player) > 1]:
            raise InvalidRecordError(f"players must all be different, but {quoted(twice[0])} is there twice")

        opener, holder = (
            None if document.get(key) is None else self.name(document[key], key)
            for key in ("opener", "hundred_man")
        )
        if opener is None and kind.draws_opener:
            raise InvalidRecordError(f"opener is missing, and {kind.name} needs one")
        if opener is not None and opener not in players:
            raise InvalidRecordError(f"the opener {quoted(opener)} is not one of the players")
        standing, first_round = (
            {} if document.get(key) is None else self._values(document[key], key)
            for key in ("settings", "round_settings")
        )
        return Opening(players, opener, standing, first_round, holder if kind.plays_for_title else None)

    def name(self, given: object, place: str) -> str:
        """Spellings that look the same, but for stray spaces or the coding of an accent, are one name."""
        if not isinstance(given, str) or not given.strip() or re.search("[\ud800-\udfff]", given):
            raise InvalidRecordError(f"{place}: {quoted(given)} is not a name")
        if len(given) > LONGEST_NAME:
            raise InvalidRecordError(f"{place}: a name is longer than the limit of {LONGEST_NAME} characters")
        spelling = self._spellings.setdefault(tidy_name(given), given)
        return given if given in self._seated else spelling

    def _seat(self, given: Any, place: str) -> str:
        """Whoever sits down beside a player of that name is somebody else."""
        name = self.name(given, place)
        name = given if name in self._seated else name
        self._seated.add(name)
        return name

    def move(self, given: object, place: str) -> Move:
        if not isinstance(given, list) or len(given) < 2:
            raise InvalidRecordError(f"{place} must be [player, verb, arguments...], not {quoted(given)}")
        player, verb, *arguments = given
        action: Any = self._verbs.get(_word(verb))
        if action is None:
            meant = nearest(_word(verb), self._verbs)
            hint = f"Did you mean {meant}?" if meant else f"It has {', '.join(self._verbs)}."
            raise InvalidRecordError(f"{place}: {self._kind.name} has no move {quoted(verb)}. {hint}")
        wanted = action.__struct_fields__
        if len(arguments) != len(wanted):
            form = ", ".join(["player", quoted(action.verb), *wanted])
            raise InvalidRecordError(f"{place} must be [{form}], not {quoted(given)}")

        move = Move(
            self._mover(action, player, place),
            action(*(self._argument(action, each, place) for each in arguments)),
        )
        if isinstance(move.action, Leave | LeaveWith):
            self._seated -= {move.player, *move.action.named_players}
        return move

    def _mover(self, action: type[Action], given: object, place: str) -> str | None:
        if given is None and action in (Amend, AmendRound, Title):
            return None
        return self._seat(given, place) if action is Join else self.name(given, place)

    def _argument(self, action: type[Action], given: object, place: str) -> object:
        if action in (Amend, AmendRound):
            return self._values(given, place)
        if action is LeaveWith:
            return tuple(self.name(each, place) for each in _list(given, f"{place}: the other players"))
        return self.name(given, place) if action.names_player else _whole_number(given, place)

    def _values(self, given: object, place: str) -> Values:
        if not isinstance(given, dict):
            raise InvalidRecordError(f"{place}: settings must be an object, not {quoted(given)}")
        values: dict[str, Value] = {}
        for typed, value in flattened(given):
            if (name := tidy_key(typed)) not in self._settings:
                raise InvalidRecordError(f"{place}: {no_such_setting(typed, self._settings)}")
            if name in values:
                raise InvalidRecordError(f"{place}: {name} is set twice")
            try:
                values[name] = self._settings[name].read(value)
            except BadValueError as error:
                raise InvalidRecordError(f"{place}: {not_allowed(error.setting, value)}") from None
        return values


def _document(parsed: object) -> dict[str, Any]:
    if not isinstance(parsed, dict):
        raise InvalidRecordError("is not a record: it must be one JSON object")
    document = {tidy_key(key): value for key, value in parsed.items()} | parsed
    # A newer format may differ in every other way, so that is the first thing to say.
    if "format" in document and (version := _whole_number(document["format"], "format")) != FORMAT:
        advice = "; update Dobbeltafel to read it" if version > FORMAT else ""
        raise InvalidRecordError(
            f"has format {quoted(version)}, and this version reads format {FORMAT}{advice}"
        )
    for key in KEYS:
        if key in document:
            continue
        # Other keys are allowed, but to pass over "setings" would be to replay another game.
        if slip := nearest(key, [other[:100] for other in document if other not in KEYS], cutoff=0.85):
            raise InvalidRecordError(f"has the key {quoted(slip)}. Did you mean {key}?")
        if key in REQUIRED:
            raise InvalidRecordError(f"is not a record: the key {quoted(key)} is missing")
    return document


def _kind(given: object) -> GameKind:
    if kind := GAMES.get(_word(given)):
        return kind
    raise InvalidRecordError(f"game must be {' or '.join(GAMES)}, not {quoted(given)}")


def _die(given: object, index: int) -> int:
    if given is None:
        return UNSEEN
    if (face := _whole_number(given, f"dice[{index}]")) not in FACES:
        raise InvalidRecordError(f"dice[{index}] is {quoted(given)}, but a die shows 1 to 6, or is null")
    return face


def _made_by(given: object) -> dict[int, Mover]:
    if not isinstance(given, dict):
        raise InvalidRecordError(f"made_by must be an object, not {quoted(given)}")
    return {
        _whole_number(index, "made_by"): mover
        for mover in (Mover.DEALER, Mover.COMPUTER)
        for index in _list(given.get(mover, []), "made_by")
    }


def _list(given: object, place: str) -> list[Any]:
    if not isinstance(given, list):
        raise InvalidRecordError(f"{place} must be a list, not {quoted(given)}")
    return given


def _word(given: object) -> str:
    return tidy_key(given) if isinstance(given, str) else ""


def _whole_number(given: object, place: str) -> int:
    if isinstance(given, str) and re.fullmatch(r"\s*[-+]?[0-9]{1,20}\s*", given):
        return int(given)
    if isinstance(given, float) and given.is_integer():
        return int(given)
    if isinstance(given, int) and not isinstance(given, bool):
        return given
    raise InvalidRecordError(f"{place}: {quoted(given)} is not a whole number")
