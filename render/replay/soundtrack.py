"""A whole game as one audio file."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from core.events import Event
from core.game import PublicView
from render.sound import opus
from render.sound.announcer import Announcer
from render.sound.cue import Sound
from render.sound.renderer import SoundRenderer
from render.sound.script import script
from render.sound.speech.engines import SpeechError
from render.sound.synthesis.samples import Samples, silence
from render.words import Words

log = logging.getLogger(__name__)

Step = tuple[Sequence[Event], PublicView]
"""A move's events, and the view after them. Players go by their names."""

FORMATS = {".ogg": ("ogg", "libopus"), ".opus": ("ogg", "libopus"), ".wav": ("wav", "pcm_s16le")}
PAUSE = 0.5


def soundtrack(
    steps: Iterable[Step], words: Words, suffix: str, renderer: SoundRenderer, *, speech: bool = True
) -> bytes:
    """All that the voice channel would hear at an unhurried table. Speech also needs an engine."""
    return opus.audio_file(_pieces(steps, words, renderer, speech), *audio_format(suffix))


def audio_format(suffix: str) -> tuple[str, str]:
    """The container and the codec."""
    if suffix.lower() not in FORMATS:
        raise ValueError(f"the name must end in {Words().one_of(FORMATS)}")
    return FORMATS[suffix.lower()]


def _pieces(steps: Iterable[Step], words: Words, renderer: SoundRenderer, speech: bool) -> Iterator[Samples]:
    samples = lru_cache(64)(renderer.samples)
    names: dict[str, str] = {}
    turn = None
    yield silence(PAUSE)
    for events, view in steps:
        names.update({player: player for player in view.playing})
        scripted = script(events, view, Announcer(words, names), turn)
        cues = [cue for cue in scripted if speech or isinstance(cue, Sound)]
        turn = view.turn
        for cue in cues:
            try:
                yield samples(cue)
            except SpeechError as error:
                log.warning("A line was not spoken: %s", error)
        if cues:
            yield silence(PAUSE)
