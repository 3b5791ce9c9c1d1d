"""The drums, the sting, the ticking, the fanfare and the chime, all made from sines and noise."""

from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import numpy.typing as npt

from companion.voice.lines import Sound

Samples = npt.NDArray[np.float32]
Wave = npt.NDArray[np.floating]
LEVEL = 0.45
LONGEST_SECONDS = 15
BEAT_SECONDS = 0.5
C, E, G, HIGH_C = 523.25, 659.26, 783.99, 1046.5


def resampled(samples: Wave, rate: int, new_rate: int, peak: float) -> Samples:
    places = np.arange(len(samples) * new_rate // rate) * (rate / new_rate)
    return np.asarray(np.interp(places, np.arange(len(samples)), samples * peak / np.abs(samples).max()), np.float32)


def _times(seconds: float, rate: int) -> Wave:
    return np.arange(round(seconds * rate)) / rate


def _struck(partials: dict[float, float], seconds: float, rate: int) -> Wave:
    """`partials` gives the strength of each pitch. It has all but died away at the end."""
    t = _times(seconds, rate)
    tone = np.sum([strength * np.sin(2 * np.pi * pitch * t) for pitch, strength in partials.items()], axis=0)
    return np.asarray(tone * np.minimum(t / 0.002, 1) * np.exp(-5 * t / seconds))


def _brass(pitch: float, seconds: float, rate: int) -> Wave:
    t = _times(seconds, rate)
    phase = 2 * np.pi * pitch * t + 0.35 * t * np.sin(2 * np.pi * 5.5 * t)
    tone = np.sum([np.sin(harmonic * phase) / harmonic**1.3 for harmonic in range(1, 7)], axis=0)
    return np.asarray(tone * np.minimum(t / 0.025, 1) * np.minimum((seconds - t) / (0.35 * seconds), 1))


def _tom(pitch: float, rate: int) -> Wave:
    """The overtones are for laptops, which can't sound the pitch itself."""
    t = _times(0.4, rate)
    phase = 2 * np.pi * pitch * (t + 0.02 * (1 - np.exp(-t / 0.03)))
    tone = np.sin(phase) + 0.5 * np.sin(1.6 * phase) + 0.35 * np.sin(2.3 * phase) * np.exp(-12 * t)
    return np.asarray(tone * np.minimum(t / 0.002, 1) * np.exp(-13 * t))


def _snare(rate: int) -> Wave:
    t = _times(0.11, rate)
    noise = np.convolve(np.random.default_rng(0).normal(size=len(t)), np.hanning(rate // 4000 + 2), "same")
    return np.asarray((noise / np.abs(noise).max() + 0.3 * np.sin(2 * np.pi * 190 * t)) * np.exp(-40 * t))


def _played(notes: Iterable[tuple[float, Wave]], rate: int, peak: float = LEVEL) -> Samples:
    """Each note at its time in seconds."""
    placed = [(round(start * rate), note) for start, note in notes]
    mix = np.zeros(max(start + len(note) for start, note in placed))
    for start, note in placed:
        mix[start : start + len(note)] += note
    return np.asarray(mix * peak / np.abs(mix).max(), np.float32)


def _drums(rate: int) -> Samples:
    """A march that swells for as long as a war takes to lay, then dies away in case nobody flips."""
    low, high, snare = _tom(110, rate), _tom(150, rate), _snare(rate)
    bar = [(0.0, low), (1.0, high), (1.5, high), (2.0, low), (3.0, high)]
    bar += [(beat, snare * (0.7 if beat % 1 == 0 else 0.4)) for beat in np.arange(0, 4, 0.25).tolist()]
    hits = [((4 * number + beat) * BEAT_SECONDS, drum) for number in range(5) for beat, drum in bar]
    return _played([(t, drum * np.interp(t, (0, 5, 7, 10), (0.6, 1, 1, 0.1))) for t, drum in hits], rate)


def _sting(rate: int) -> Samples:
    chord = [(0.11, _brass(pitch, 0.45, rate)) for pitch in (C, E, HIGH_C)]
    return _played([(0, 2 * _brass(G, 0.1, rate)), (0.11, 2 * _tom(130, rate)), *chord], rate)


def _ticking(rate: int) -> Samples:
    tick, tock = (_struck({pitch: 1, 2.7 * pitch: 0.4}, 0.05, rate) for pitch in (1500, 1100))
    return _played([(half / 2, (tock if half % 2 else tick) * (0.5 + half / 40)) for half in range(20)], rate, 0.35)


def _fanfare(rate: int) -> Samples:
    tune = [(0, G / 2, 0.13), (0.15, C, 0.13), (0.3, E, 0.13), (0.45, G, 0.28), (0.75, E, 0.13)]
    notes = [(start, 1.8 * _brass(pitch, seconds, rate)) for start, pitch, seconds in tune]
    return _played(
        [*notes, (0.9, 2 * _tom(130, rate)), *((0.9, _brass(p, 1.0, rate)) for p in (C, E, G, HIGH_C))], rate
    )


@cache
def made(sound: Sound, rate: int) -> Samples:
    return {Sound.DRUMS: _drums, Sound.STING: _sting, Sound.TICKING: _ticking, Sound.FANFARE: _fanfare}[sound](rate)


def chime(rate: int) -> Samples:
    return np.asarray(_struck({528: 0.6, 1056: 0.25, 1584: 0.1}, 1.4, rate), np.float32)


@lru_cache(maxsize=8)
def recorded(file: Path, rate: int) -> Samples | None:
    """The start of it, as loud as ours. None unless the file holds sound."""
    import soundfile  # here, since a browser has none and plays the other sounds

    try:
        with soundfile.SoundFile(file) as opened:
            mono = opened.read(LONGEST_SECONDS * min(opened.samplerate, 192_000), "float32", always_2d=True).mean(
                axis=1
            )
    except (soundfile.SoundFileError, OSError):
        return None
    return resampled(mono, opened.samplerate, rate, LEVEL) if mono.any() and np.isfinite(mono).all() else None
