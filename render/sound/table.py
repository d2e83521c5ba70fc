"""What a live table's voice channel hears of one update."""

from dataclasses import replace

from core.moves import PlayerId
from core.table.table import Phase
from core.table.view import Update
from render.sound.announcer import Announcer
from render.sound.cue import Cue, Sound
from render.sound.script import script
from render.table.reader import table_words


def heard_at_table(update: Update, turn_before: PlayerId | None) -> list[Cue]:
    view, people = update.view, update.view.table.people.values()
    settings = view.settings.table
    if not settings.volume:
        return []
    announcer = Announcer(
        table_words(view),
        names={person.id: person.name for person in people},
        counting_points={person.id for person in people if person.points or person.computer},
        computers={person.id for person in people if person.computer},
    )
    loss_is_shown = any(ending.losers and ending in update.events for ending in view.table.ended.events)
    if view.table.phase is Phase.PLAYING and view.only_computers_play and not loss_is_shown:
        return []  # Computers left to themselves finish at once, and only the end is worth hearing.
    return [
        replace(cue, volume=settings.volume)
        for cue in script(update.events, view.game, announcer, turn_before)
        if settings.sound == "speech" or isinstance(cue, Sound)
    ]
