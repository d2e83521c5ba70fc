"""A replayed game in words: plain lines for a terminal."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import chain

from core.events import Event, Left, RoundBegan, RoundVoid, Sips, Won
from core.moves import TABLE_ACTIONS, Amend, AmendRound, Move, Mover
from core.records.record import Record
from core.records.replay import ReplayStep, total_sips
from core.records.settings import quoted
from core.records.writing import as_list
from core.settings.declaration import Values
from render.games import PRESENTATIONS
from render.words import Words

INDENT = "  "


def story(record: Record, steps: Sequence[ReplayStep], words: Words) -> Iterator[str]:
    moves = (line for step in steps for line in _step(record, step, words))
    lines = chain(_opening(record, words), moves, [""], _standing(record, steps, words))
    return map(_without_control_characters, lines)


def _without_control_characters(line: str) -> str:
    """A name may hold anything, and a terminal obeys control characters."""
    return "".join(" " if unicodedata.category(each) in ("Cc", "Zl", "Zp") else each for each in line)


def _opening(record: Record, words: Words) -> Iterator[str]:
    opening = record.opening
    yield words("story.title", game=record.game.capitalize(), names=words.all_of(opening.players))
    if opening.settings:
        yield words("story.settings", settings=_settings(opening.settings))
    if opening.round_settings:
        yield words("story.moves.round_settings", settings=_settings(opening.round_settings))
    if opening.hundred_man:
        yield words("story.hundred_man", name=opening.hundred_man)


def _step(record: Record, step: ReplayStep, words: Words) -> list[str]:
    lines = [INDENT + line for line in _move(step, words)]
    for event in step.events:
        if isinstance(event, RoundBegan):
            lines += ["", words("story.round", round=event.round, name=event.opener)]
        else:
            lines += [INDENT + line for line in _event(record, event, step, words)]
    if lines and _by_dealer(record, step):
        lines[0] += f" {words('story.by_dealer')}"
    return lines


def _standing(record: Record, steps: Sequence[ReplayStep], words: Words) -> Iterator[str]:
    view = steps[-1].view
    if not view.over:
        yield words("story.turn", name=view.turn) if view.turn else words("story.waiting")
    yield from PRESENTATIONS[record.game].story_end(view, words)
    if sips := total_sips(steps):
        yield words("story.totals", counts=", ".join(f"{name} {n}" for name, n in sips.most_common()))


def _by_dealer(record: Record, step: ReplayStep) -> bool:
    if step.index is None or step.move is None or isinstance(step.move.action, TABLE_ACTIONS):
        return False
    return record.made_by.get(step.index) is Mover.DEALER


def _move(step: ReplayStep, words: Words) -> Iterator[str]:
    """A line for a move that was refused, or that no event tells of."""
    match step.move:
        case Move() as move if step.refusal:
            key = f"story.refusals.{step.refusal}"
            why = words(key if words.has(key) else "story.refusals.no_such_move")
            yield words("story.refused", index=step.index, move=quoted(as_list(move)), why=why)
        case Move(_, AmendRound(values)) if not values:
            yield words("story.moves.no_round_settings")
        case Move(_, Amend(values) | AmendRound(values) as action):
            yield words(f"story.moves.{action.verb}", settings=_settings(values))
        case Move(None, _):
            yield words("story.moves.no_title")
        case Move(player, action) if words.has(key := f"story.moves.{action.verb}"):
            yield words(key, name=player, target=", ".join(action.named_players))


def _event(record: Record, event: Event, step: ReplayStep, words: Words) -> Iterator[str]:
    match event:
        case Sips(player, count, cause):
            own_words = words.with_points(player in record.computers)
            yield own_words("story.sips", name=player, count=count, why=words(f"story.causes.{cause}"))
        case Left(player):
            yield words("story.left", name=player)
        case RoundVoid():
            yield words("story.void")
        case Won():
            yield words("story.won", name=event.winner)
        case _:
            yield from PRESENTATIONS[record.game].story(event, step.view, words)


def _settings(values: Values) -> str:
    return ", ".join(f"{name} = {quoted(value)}" for name, value in values.items())
