import shutil
import sys

import numpy as np
import pytest

from render.sound import renderer
from render.sound.cue import Line
from render.sound.renderer import SoundRenderer
from render.sound.speech.engines import Espeak, find_engine
from render.sound.synthesis.samples import RATE
from tests.render.sound.ears import decode, likeness

needs_engine = pytest.mark.skipif(not shutil.which("espeak-ng"), reason="espeak-ng is not on PATH")


@needs_engine
def test_espeak_speaks_each_language_in_its_own_way():
    sounds = SoundRenderer()
    dutch, english = (decode(sounds.packets(Line("Zoë, 25, 66.", language))) for language in ("nl", "en"))

    assert isinstance(sounds.engine("nl"), Espeak)
    assert likeness(dutch, english) < 0.5
    for heard in (dutch, english):
        assert 1.5 < heard.shape[1] / RATE < 5
        assert 0.2 < np.abs(heard).max() < 0.9


@needs_engine
def test_a_phrase_is_spoken_once_and_only_so_many_are_kept(monkeypatch):
    monkeypatch.setattr(renderer, "LINES_KEPT", 2)
    sounds = SoundRenderer()
    first = sounds.packets(Line("Een.", "nl"))
    assert sounds.packets(Line("Een.", "nl", fleeting=True)) is first

    sounds.packets(Line("Twee.", "nl"))
    sounds.packets(Line("Drie.", "nl"))
    assert sounds.packets(Line("Een.", "nl")) is not first


@needs_engine
def test_half_a_download_falls_back_to_espeak_and_names_the_file(tmp_path, caplog):
    (tmp_path / "nl_BE-half-medium.onnx").write_bytes(b"half")

    assert isinstance(find_engine("nl", tmp_path), Espeak)
    assert "nl_BE-half-medium.onnx" in caplog.text


def test_a_voice_without_piper_says_what_to_install(tmp_path, monkeypatch, caplog):
    (tmp_path / "nl_BE-some-medium.onnx").touch()
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    find_engine("nl", tmp_path)
    assert "[speech]" in caplog.text


def test_without_an_engine_a_line_is_silent(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert SoundRenderer().packets(Line("Hallo.", "nl")) == ()


def test_an_engine_that_crashes_costs_one_line(monkeypatch, caplog):
    crashing = Espeak([sys.executable, "-c", "raise SystemExit('out of breath')"])
    monkeypatch.setattr(renderer, "find_engine", lambda language, voices: crashing)

    assert SoundRenderer().packets(Line("Hallo.", "nl")) == ()
    assert "out of breath" in caplog.text
