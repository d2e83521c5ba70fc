"""The pictures of a replayed game."""

from collections.abc import Iterator, Sequence

from core.events import TitleWon
from core.records.record import Record
from core.records.replay import ReplayStep
from render.games import artist_for
from render.pictures.picture import Picture, Portrait
from render.words import Words


def replay_pictures(record: Record, moments: Sequence[ReplayStep], words: Words) -> Iterator[Picture]:
    # Colours follow the order of the portraits, so everyone who ever sits down has a place from the start.
    names = [name for moment in moments for name in moment.view.playing]
    names += [
        e.previous for moment in moments for e in moment.events if isinstance(e, TitleWon) and e.previous
    ]
    portraits = {name: Portrait(name, computer=name in record.computers) for name in dict.fromkeys(names)}
    for moment in moments:
        for event in moment.events:
            if draw := artist_for(event):
                yield draw(event, portraits, words)
