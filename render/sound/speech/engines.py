"""The speech engines, and the choice of the best one that this machine has for a language."""

import io
import json
import logging
import shutil
import subprocess
import wave
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Protocol

log = logging.getLogger(__name__)

WORDS_PER_MINUTE = "170"
TIME_LIMIT = 10
"""Seconds for one line."""


@dataclass(frozen=True, slots=True)
class Utterance:
    pcm: bytes
    """Mono, 16 bits."""
    rate: int


class SpeechError(Exception):
    """An engine could not say something."""


class Engine(Protocol):
    def say(self, text: str) -> Utterance: ...


@dataclass
class Espeak:
    """A robot's voice, but small, quick, and at home in every language."""

    command: Sequence[str]

    def say(self, text: str) -> Utterance:
        try:
            run = subprocess.run(self.command, input=text.encode(), capture_output=True, timeout=TIME_LIMIT)
            if run.returncode:
                raise SpeechError(run.stderr.decode(errors="replace").strip() or f"status {run.returncode}")
            with wave.open(io.BytesIO(run.stdout)) as wav:
                return Utterance(wav.readframes(len(run.stdout)), wav.getframerate())
        except (OSError, EOFError, subprocess.TimeoutExpired, wave.Error) as error:
            raise SpeechError(f"espeak-ng: {error!r}") from error


class Piper:
    """A natural voice, from a model that the host has downloaded."""

    def __init__(self, model: Path) -> None:
        import onnxruntime
        from piper import PiperConfig, PiperVoice

        self._name = f"piper ({model.stem})"
        # Left alone, the runtime takes every core from the games and never gives memory back.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
        self._voice = PiperVoice(config=config, session=onnxruntime.InferenceSession(str(model), options))

    def say(self, text: str) -> Utterance:
        try:
            pcm = b"".join(sentence.audio_int16_bytes for sentence in self._voice.synthesize(text))
        except Exception as error:  # The runtime's errors share no narrower class.
            raise SpeechError(f"{self._name}: {error!r}") from error
        return Utterance(pcm, self._voice.config.sample_rate)


def find_engine(language: str, voices: Path | None = None) -> Engine | None:
    """The first engine that proves able to speak: a piper voice from the folder, or else espeak-ng."""
    for source, start in _candidates(language, voices):
        try:
            engine = start()
            engine.say("1")
        except ImportError:
            log.warning(
                "The voice %s needs piper: run `dobbeltafel setup --speech`, or pip install '.[speech]'",
                source,
            )
        except Exception as error:  # Half a download, say. The next engine may still do.
            log.warning("Cannot speak %s with %s: %s", language, source, error)
        else:
            return engine
    return None


def _candidates(language: str, voices: Path | None) -> Iterator[tuple[Path, Callable[[], Engine]]]:
    if voices is not None:
        if not voices.is_dir():
            log.warning("The folder of piper voices, %s, does not exist", voices)
        for model in sorted(voices.rglob(f"{language.replace('-', '_')}[_-]*.onnx")):
            yield model, partial(Piper, model)
    if program := shutil.which("espeak-ng"):
        command = [program, "-v", language, "-s", WORDS_PER_MINUTE, "-b", "1", "--stdin", "--stdout"]
        yield Path(program), partial(Espeak, command)
