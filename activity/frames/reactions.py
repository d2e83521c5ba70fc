"""The six reactions, and when a computer gives one. They go to the open pages, and are never stored."""

import zlib

from activity.frames.frame import Reaction
from core.events import Ending, Won
from core.table.view import Update

REACTIONS = {"laugh": "😂", "shock": "😱", "doubt": "🤨", "applause": "👏", "cool": "😎", "cry": "😭"}
ONE_IN = 3
"""A computer reacts to one in so many of its own losses, and the computers together as often to other losses."""


def computers_reactions(update: Update) -> list[Reaction]:
    """From the endings and the table's stamp alone, so that no reaction can give a cup away."""
    table = update.view.table
    moods: dict[str, str] = {}
    computers = [person.id for person in table.seated if person.computer]
    for event in update.events:
        if isinstance(event, Won):
            moods |= {player: "cool" if player == event.winner else "applause" for player in computers}
        elif isinstance(event, Ending) and event.losers:
            for player in computers:
                lot = zlib.crc32(f"{table.stamp} {player}".encode())
                lost = player in event.losers
                fitting = ("cry", "shock", "doubt") if lost else ("laugh", "cool")
                if lot % (ONE_IN if lost else ONE_IN * len(computers)) == 0:
                    moods[player] = fitting[lot // 64 % len(fitting)]
    when = "verdict" if update.view.revealing else "now"
    return [Reaction(player, REACTIONS[mood], when) for player, mood in moods.items()]
