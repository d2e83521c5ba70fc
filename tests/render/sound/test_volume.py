import numpy as np
import pytest

from core.settings.layers import SETTINGS
from render.perudo.sound import SHAKES
from render.sound.cue import Effect, Line, Sound
from render.sound.renderer import SoundRenderer
from render.sound.samples import CEILING, amplify
from tests.render.sound.ears import decode, likeness
from tests.render.sound.test_speech import needs_engine


def decibels(heard, normal):
    return 10 * np.log10(np.sum(heard**2) / np.sum(normal**2))


@pytest.mark.parametrize("effect", Effect)
def test_the_loudest_volume_is_louder_and_neither_clips_nor_distorts(effect):
    renderer = SoundRenderer()
    normal, loud = (decode(renderer.packets(Sound(effect, volume=volume))) for volume in (100, 200))
    assert 4 < decibels(loud, normal) < 6.5
    assert np.abs(loud).max() < 0.9
    assert likeness(loud, normal) > 0.9


@needs_engine
def test_speech_follows_the_volume():
    renderer = SoundRenderer()
    soft, normal, loud = (
        decode(renderer.packets(Line("Bo drinks 5.", "en", volume=volume))) for volume in (50, 100, 200)
    )
    assert decibels(soft, normal) == pytest.approx(-6, abs=0.5)
    assert decibels(loud, normal) > 3
    assert np.abs(loud).max() < 0.9


@pytest.mark.parametrize("length", [0, 1, 96, 97, 5000])
def test_no_peak_passes_the_ceiling(length):
    spikes = CEILING * np.random.default_rng(length).uniform(-1, 1, (2, length)) ** 101
    spikes[:, -1:] = CEILING
    assert np.abs(amplify(spikes, 2)).max(initial=0) <= CEILING + 1e-9


def test_servers_with_every_volume_push_no_sound_out_of_the_cache(monkeypatch):
    made = []
    monkeypatch.setattr(SoundRenderer, "_encode", lambda self, cue: made.append(cue) or ())
    takes = {Effect.SHAKE: range(SHAKES), Effect.ROLL: range(13)}
    renderer = SoundRenderer()
    for _ in range(2):
        for volume in SETTINGS["table.volume"].numbers[1:]:
            for effect in Effect:
                for take in takes.get(effect, [0]):
                    renderer.packets(Sound(effect, take, volume))
    assert len(made) == len(set(made))
