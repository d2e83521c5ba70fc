"""Where cues become audio. It blocks, so a bot calls it from a thread."""

import logging
import math
import threading
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from render.sound.cue import NORMAL_VOLUME, Cue, Line, Sound
from render.sound.engines import Engine, SpeechError, find_engine

if TYPE_CHECKING:
    from render.sound.samples import Samples

log = logging.getLogger(__name__)

# A second is about 10 KB of packets, and most lines and sounds last about that long.
LINES_KEPT = 2048
# Every take of every sound, at every volume that `_nearest_decibel` leaves.
SOUNDS_KEPT = 32 * 36


class SoundRenderer:
    def __init__(self, voices: Path | None = None) -> None:
        self._voices = voices
        self._engines: dict[str, Engine | None] = {}
        self._finding = threading.Lock()
        # Apart, so that a flood of names never pushes out the sounds.
        self._lines = lru_cache(LINES_KEPT)(self._encode)
        self._sounds = lru_cache(SOUNDS_KEPT)(self._encode)

    def engine(self, language: str) -> Engine | None:
        with self._finding:
            if language not in self._engines:
                self._engines[language] = find_engine(language, self._voices)
            return self._engines[language]

    def packets(self, cue: Cue) -> tuple[bytes, ...]:
        """The cue as Opus packets; none for a line that cannot be said."""
        cue = replace(cue, volume=_nearest_decibel(cue.volume))
        try:
            return self._lines(replace(cue, fleeting=False)) if isinstance(cue, Line) else self._sounds(cue)
        except SpeechError as error:
            log.warning("A line was not spoken: %s", error)
            return ()

    def samples(self, cue: Cue) -> "Samples":
        from render.sound.effects import synthesise
        from render.sound.samples import amplify, silence
        from render.sound.speech import speak

        if isinstance(cue, Sound):
            normal = synthesise(cue)
        else:
            engine = self.engine(cue.language)
            normal = speak(engine, cue.text) if engine else silence(0)
        return amplify(normal, cue.volume / NORMAL_VOLUME)

    def _encode(self, cue: Cue) -> tuple[bytes, ...]:
        from render.sound import opus

        return opus.packets(self.samples(cue))


def _nearest_decibel(volume: int) -> int:
    """Volumes too close to tell apart share their packets."""
    if not volume:
        return 0
    decibels = round(20 * math.log10(volume / NORMAL_VOLUME))
    return round(NORMAL_VOLUME * math.pow(10, decibels / 20))
