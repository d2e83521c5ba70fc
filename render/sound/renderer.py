"""Where cues become audio. Most of it blocks, so a bot calls it from a thread."""

import logging
import math
import threading
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from render.sound.cue import NORMAL_VOLUME, TAKES, Cue, Effect, Sound
from render.sound.speech.engines import Engine, SpeechError, find_engine

if TYPE_CHECKING:
    from render.sound.synthesis.samples import Samples

log = logging.getLogger(__name__)

# A second is about 10 KB of packets, and most lines and sounds last about that long.
LINES_KEPT = 2048

_SOUNDS: dict[Cue, tuple[bytes, ...]] = {}
"""At most every take of every sound, at each of the 36 volumes that `_nearest_decibel` leaves."""


class SoundRenderer:
    def __init__(self, voices: Path | None = None) -> None:
        self._voices = voices
        self._engines: dict[str, Engine | None] = {}
        self._finding = threading.Lock()
        self._lines = lru_cache(LINES_KEPT)(self._encode)
        self._first_to_render_ahead = threading.Lock()  # Taken once, and never released.
        self._stopped = False

    def engine(self, language: str) -> Engine | None:
        with self._finding:
            if language not in self._engines:
                self._engines[language] = find_engine(language, self._voices)
            return self._engines[language]

    def render_ahead(self) -> None:
        """Render every sound once, since rendering during play would compete with moves for the interpreter lock."""
        if not self._first_to_render_ahead.acquire(blocking=False):
            return
        for effect in Effect:
            for take in range(TAKES.get(effect, 1)):
                if self._stopped:
                    return
                self.packets(Sound(effect, take))

    def stop(self) -> None:
        """End `render_ahead` early, because Python waits for its thread before it exits."""
        self._stopped = True

    def ready(self, cue: Cue) -> tuple[bytes, ...] | None:
        """The packets of a sound that was rendered before. Unlike `packets`, this never blocks."""
        return _SOUNDS.get(replace(cue, volume=_nearest_decibel(cue.volume)))

    def packets(self, cue: Cue) -> tuple[bytes, ...]:
        """The cue as Opus packets; none for a line that cannot be said."""
        cue = replace(cue, volume=_nearest_decibel(cue.volume))
        if isinstance(cue, Sound):
            return _SOUNDS.get(cue) or _SOUNDS.setdefault(cue, self._encode(cue))
        try:
            return self._lines(replace(cue, fleeting=False))
        except SpeechError as error:
            log.warning("A line was not spoken: %s", error)
            return ()

    def samples(self, cue: Cue) -> "Samples":
        from render.sound.speech.speaking import speak
        from render.sound.synthesis.effects import synthesise
        from render.sound.synthesis.samples import amplify, silence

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
