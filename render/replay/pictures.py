"""The pictures of a replayed game."""

from collections.abc import Iterator, Sequence

from core.events import TitleWon
from core.records.record import Record
from core.records.replay import ReplayStep
from render.games import artist_for
from render.pictures.picture import Picture, Portrait
from render.words import Words


def replay_pictures(record: Record, steps: Sequence[ReplayStep], words: Words) -> Iterator[Picture]:
    events = [event for step in steps for event in step.events]
    # Colours follow the order of the portraits, so everyone who ever sits down has a place from the start.
    names = [name for step in steps for name in step.view.playing]
    names += [event.previous for event in events if isinstance(event, TitleWon) and event.previous]
    portraits = {name: Portrait(name, computer=name in record.computers) for name in names}
    return (draw(event, portraits, words) for event in events if (draw := artist_for(event)))
