"""How long the computers wait. It depends on the public view alone, so a pause gives no dice away."""

from random import Random

from core.perudo.view import PerudoView
from core.table.view import TableView

AFTER_A_REVEAL = (5.0, 7.0)
"""Seconds to take in the lifted cups and to look at one's new dice, where the table has had no pause for that."""
FOR_EXACT = (3.5, 5.0)
"""Seconds in which a person can read the bid and call Exact on it."""
TO_THINK = (1.5, 3.0)
BEFORE_THE_DEADLINE = 0.5


def pause(view: TableView, game: PerudoView, now: float, random: Random) -> float:
    if view.only_computers_play:
        return 0
    people = view.table.people
    if not game.bids and not (game.round > 1 and view.settings.timers.reveal):
        seconds = random.uniform(*AFTER_A_REVEAL)
    elif any(game.may_call_exact(player) and not people[player].computer for player in game.playing):
        seconds = random.uniform(*FOR_EXACT)
    else:
        seconds = random.uniform(*TO_THINK)
    deadline = view.table.clock.deadline
    return seconds if deadline is None else max(0, min(seconds, deadline - now - BEFORE_THE_DEADLINE))
