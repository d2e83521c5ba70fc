"""The pictures of a replayed game."""

from collections.abc import Iterator, Sequence

from core.aapje.events import Crowned, RoundResult
from core.perudo.events import Reveal
from core.records.record import Record
from core.records.replay import Moment
from render.pictures.crowning import draw_crowning
from render.pictures.picture import Picture, Portrait
from render.pictures.reveal import draw_reveal
from render.pictures.round_result import draw_round_result
from render.words import Words


def album(record: Record, moments: Sequence[Moment], words: Words) -> Iterator[Picture]:
    # Colours follow the order of the portraits, so everyone who ever sits down has a place from the start.
    names = [name for moment in moments for name in moment.view.playing]
    names += [
        e.previous for moment in moments for e in moment.events if isinstance(e, Crowned) and e.previous
    ]
    portraits = {name: Portrait(name, computer=name in record.computers) for name in dict.fromkeys(names)}
    for moment in moments:
        for event in moment.events:
            match event:
                case Reveal():
                    yield draw_reveal(event, portraits, words)
                case RoundResult():
                    yield draw_round_result(event, portraits, words)
                case Crowned():
                    yield draw_crowning(event, portraits, words)
