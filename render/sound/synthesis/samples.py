"""Audio as arrays at Discord's rate: mono is `(n,)`, stereo is `(2, n)`, and full scale is 1."""

from collections.abc import Iterable

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

RATE = 48_000
# Opus does not give back the same peaks that it was given, so leave it 4 dB.
CEILING = 0.63
# The limiter works in blocks of 2 ms, and spreads a change of gain over this many on either side.
LIMITER_BLOCK = RATE // 500
LIMITER_REACH = 2

Samples = NDArray[np.float64]


def timeline(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def silence(seconds: float) -> Samples:
    return np.zeros((2, round(seconds * RATE)))


def pan(mono: Samples, position: float = 0.0) -> Samples:
    """Place a sound between left (-1) and right (1), equally loud everywhere."""
    angle = (position + 1) * np.pi / 4
    return np.stack([mono * np.cos(angle), mono * np.sin(angle)])


def mix(parts: Iterable[tuple[float, Samples]]) -> Samples:
    """Lay sounds over each other, each starting at its own second."""
    placed = [(round(start * RATE), sound) for start, sound in parts]
    length = max(offset + sound.shape[-1] for offset, sound in placed)
    mixed = np.zeros((*placed[0][1].shape[:-1], length))
    for offset, sound in placed:
        mixed[..., offset : offset + sound.shape[-1]] += sound
    return mixed


def in_a_room(stereo: Samples, wet: float) -> Samples:
    """Add the echo of a small room, different for each ear."""
    t = timeline(0.4)
    echo = np.random.default_rng(0).standard_normal((2, t.size)) * np.exp(-t / 0.07) * (t > 0.008)
    length = stereo.shape[1] + t.size
    size = 1 << length.bit_length()
    # Walls and people swallow the highs.
    damping = (1 + (np.fft.rfftfreq(size, 1 / RATE) / 4000) ** 2).astype(np.float32)
    heard = np.empty((2, length))
    for ear in range(2):  # One at a time and in single precision, which takes a quarter of the memory.
        response = np.fft.rfft(echo[ear].astype(np.float32), size) / damping
        response *= wet / np.sqrt(np.mean(np.abs(response) ** 2)) / 2
        spectrum = np.fft.rfft(stereo[ear].astype(np.float32), size)
        heard[ear] = np.fft.irfft(spectrum * (1 + response), size)[:length]
    return heard


def resample(mono: Samples, rate: int) -> Samples:
    # A whole number of seconds makes the ratio exact and the transform quick.
    seconds = mono.size // rate + 1
    spectrum = np.fft.rfft(mono, seconds * rate)
    return np.fft.irfft(spectrum, seconds * RATE)[: mono.size * RATE // rate] * (RATE / rate)


def master(stereo: Samples, decibels: float) -> Samples:
    """Trim the silence, and bring the loudest fifth of a second to this level, as far as the peaks allow."""
    envelope = np.abs(stereo).max(axis=0, initial=0)
    peak = envelope.max(initial=0)
    if peak == 0:
        return silence(0)
    audible = np.flatnonzero(envelope > peak / 300)
    trimmed = stereo[:, audible[0] : audible[-1] + 1]
    window = RATE // 5
    energy = np.cumsum(np.pad(np.mean(trimmed**2, axis=0), window))
    loudness = np.sqrt((energy[window:] - energy[:-window]).max() / window)
    gain = min(10 ** (decibels / 20) / loudness, CEILING / peak)
    fade = np.minimum(1, np.arange(trimmed.shape[1])[::-1] / (RATE / 100))
    mastered: Samples = trimmed * gain * fade
    return mastered


def amplify(stereo: Samples, gain: float) -> Samples:
    """Louder or softer. Around a peak that would pass the ceiling the gain dips, so nothing clips."""
    loud = stereo * gain
    envelope = np.abs(loud).max(axis=0, initial=0)
    if gain <= 1 or envelope.max(initial=0) <= CEILING:
        return loud
    starts = np.arange(0, envelope.size, LIMITER_BLOCK)
    allowed = CEILING / np.maximum(np.maximum.reduceat(envelope, starts), CEILING)
    # The minimum looks one block further than the mean, so that interpolating never exceeds what is allowed.
    padded = np.pad(allowed, 2 * LIMITER_REACH + 1, mode="edge")
    held = sliding_window_view(padded, 2 * LIMITER_REACH + 3).min(axis=1)
    smooth = sliding_window_view(held, 2 * LIMITER_REACH + 1).mean(axis=1)
    limited: Samples = loud * np.interp(np.arange(envelope.size), starts, smooth)
    return limited
