import numpy as np
import pytest

from core.settings.layers import SETTINGS
from render.sound.cue import Effect, Line, Sound
from render.sound.renderer import SoundRenderer
from render.sound.synthesis.samples import CEILING, amplify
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


def test_no_sound_is_rendered_twice_and_volumes_that_sound_alike_share_one():
    renderer = SoundRenderer()
    renderer.render_ahead()
    assert all(renderer.ready(Sound(effect)) for effect in Effect)
    assert renderer.ready(Sound(Effect.ROLL, 12))
    bids = [Sound(Effect.BID, 0, volume) for volume in SETTINGS["table.volume"].numbers[1:]]
    rendered = [renderer.packets(bid) for bid in bids]
    assert all(renderer.packets(bid) is first for bid, first in zip(bids, rendered, strict=True))
    assert len(set(map(id, rendered))) <= 36


def test_rendering_ahead_ends_when_the_renderer_is_stopped(monkeypatch):
    renderer, rendered = SoundRenderer(), []
    monkeypatch.setattr(renderer, "packets", lambda sound: rendered.append(sound) or renderer.stop())
    renderer.render_ahead()
    assert len(rendered) == 1
