"""Renders a sentence with Piper, minding its first word: that is the winner's name. Only for the engine's process."""

import json
import os
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import numpy.typing as npt
import soundfile

Wave = npt.NDArray[np.float32]
WORDS_PER_MINUTE = 175
# This voice gives a sentence's first consonant a third of its length, so that Mia is heard as Bia. After another word
# it says it in full, so such a sentence is rendered after "now...", which is then cut off at the pause.
TUNED_VOICE, CLIPPED_SOUNDS, RUN_UP = "en_US-ljspeech-medium", "mnlbd\u0261v\u0279jw", "n\u02c8a\u028a... "
PAUSE_BEGINS_SECONDS, PAUSE_SECONDS, PAUSE_LEVEL = (0.25, 0.62), 0.04, 0.02
# Piper's noise now and then slurs a name, which the cache would keep. Without it this voice's pitch varies as much.
TUNED_NOISE = 0.0
MOST_PHONEMES = 45
NAME_GAP_SECONDS, COMMA_SECONDS = 0.06, 0.12
SILENCE_LEVEL, FAINTEST = 0.01, 1e-6
WEAK_VOWELS, CUP, VOWEL_ENDS = "\u0259\u0250\u028c", "\u028c", "\u026a\u028a\u02d0"
LONG, SECOND_STRESS, LINKING_R = "\u02d0", "\u02cc", "\u0279"


@lru_cache(maxsize=1)
def _loaded(file: str) -> Any:
    try:
        import onnxruntime
        from piper import PiperConfig, PiperVoice
        from piper.phonemize_espeak import ESPEAK_DATA_DIR
    except ImportError:
        raise LookupError("That voice needs Piper, which can't be loaded on this computer.") from None
    # One thread leaves the other cores to the camera. An arena would keep the memory of the longest line for good.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.enable_cpu_mem_arena, options.enable_mem_pattern = 1, False, False
    try:
        config = PiperConfig.from_dict(json.loads(Path(f"{file}.json").read_bytes()))
        session = onnxruntime.InferenceSession(file, options, providers=["CPUExecutionProvider"])
    except Exception:  # ONNX Runtime's errors have no common base
        raise LookupError(f"{file} is not a Piper voice. Give the .onnx file, with its .onnx.json beside it.") from None
    # eSpeak can't open a long path, nor on Windows one with an accent.
    os.chdir(ESPEAK_DATA_DIR.parent)
    return PiperVoice(session, config, espeak_data_dir=Path(ESPEAK_DATA_DIR.name))


def without_glides(phonemes: str) -> str:
    """The voices never learned eSpeak's glide between vowels, and say it as a consonant: Lido for Leo."""
    return phonemes.replace("\N{MODIFIER LETTER SMALL J}", "")


def with_open_endings(phonemes: str, text: str, phonemes_of: Callable[[str], str]) -> str:
    """Gives each word that ends in a the vowel of "cup".

    The American voice learned from British phonemes, in which Mia ends as "mere" does, so it would add an r. After a
    consonant the vowel is stressed a little too, or the syllable is swallowed.
    """
    for word in set(re.findall(r"\w+ah?\b", text)):
        if ending := re.fullmatch(f"(.+?)(i?)[{WEAK_VOWELS}]", alone := phonemes_of(word)):
            stem = ending[1] + (ending[2] and f"i{LONG}")
            mended = stem + ("" if stem[-1] in VOWEL_ENDS else SECOND_STRESS) + CUP
            phonemes = re.sub(rf"(?<!\S){re.escape(alone)}{LINKING_R}?(?=z?(?!\w))", mended, phonemes)
    return phonemes


def clauses(phonemes: str) -> list[str]:
    """A long sentence is rendered in parts, since each second of it takes Piper 20 MB."""
    return re.split(r"(?<=[,:;]) (?=.)", phonemes) if len(phonemes) > MOST_PHONEMES else [phonemes]


def phrases(phonemes: str) -> list[tuple[str, float]]:
    """Each with the seconds of silence after it.

    An opening name that ends in a is said by itself. Run into the next word, "Mia takes it" is "me, it takes it".
    """
    if opening := re.fullmatch(rf"(\S+{CUP})(,?) (.+)", phonemes):
        name, comma, rest = opening.groups()
        return [(f"{name}.", COMMA_SECONDS if comma else NAME_GAP_SECONDS), *phrases(rest)]
    return [(clause, COMMA_SECONDS) for clause in clauses(phonemes)]


def after_the_run_up(samples: Wave, rate: float) -> Wave | None:
    """None if there is no pause where it should be."""
    (earliest, latest), length = (round(t * rate) for t in PAUSE_BEGINS_SECONDS), round(PAUSE_SECONDS * rate)
    is_loud = np.abs(samples[earliest : latest + length]) > PAUSE_LEVEL * np.abs(samples).max()
    if len(is_loud) < length:
        return None
    quiet = np.flatnonzero(np.convolve(is_loud, np.ones(length), "valid") == 0)
    if not len(quiet):
        return None
    rest = samples[earliest + quiet[0] :]
    # A breath in the pause would keep the rest of it from being trimmed, and the call would come late.
    return rest[max(0, int(np.argmax(np.abs(rest) > 3 * PAUSE_LEVEL * np.abs(rest).max())) - length) :]


def _spoken(voice_file: str, phonemes: str, stretch: float, noise: float | None = None) -> Wave:
    from piper import SynthesisConfig

    voice, config = _loaded(voice_file), SynthesisConfig(length_scale=stretch, noise_scale=noise, noise_w_scale=noise)
    return np.ravel(voice.phoneme_ids_to_audio(voice.phonemes_to_ids(list(phonemes)), config))


@lru_cache(maxsize=16)  # a name opens many sentences
def _spoken_in_full(voice_file: str, phonemes: str, stretch: float) -> Wave:
    """By the tuned voice, with its first consonant whole and no silence at either end."""
    samples, rate = None, _loaded(voice_file).config.sample_rate * stretch
    if phonemes[0] in CLIPPED_SOUNDS:
        samples = after_the_run_up(_spoken(voice_file, RUN_UP + phonemes, stretch, TUNED_NOISE), rate)
    samples = _spoken(voice_file, phonemes, stretch, TUNED_NOISE) if samples is None else samples
    peak = max(np.abs(samples).max(), FAINTEST)
    is_loud = np.abs(samples) > SILENCE_LEVEL * peak
    return np.asarray(samples[np.argmax(is_loud) : len(samples) - np.argmax(is_loud[::-1])] / peak, np.float32)


def _sentences(voice: Any, text: str) -> list[str]:
    sentences = filter(None, map("".join, voice.phonemize(text)))
    return list(map(without_glides, sentences) if voice.config.espeak_voice.startswith("en") else sentences)


def _tuned_parts(voice_file: str, text: str, stretch: float) -> Iterator[Wave]:
    voice = _loaded(voice_file)
    for sentence in _sentences(voice, text):
        mended = with_open_endings(sentence, text, lambda word: "".join(_sentences(voice, word)))
        for phonemes, pause in phrases(mended):
            yield _spoken_in_full(voice_file, phonemes, stretch)
            yield np.zeros(round(pause * stretch * voice.config.sample_rate), np.float32)


def render(text: str, words_per_minute: int, voice_file: str, file: str) -> None:
    voice, stretch = _loaded(voice_file), WORDS_PER_MINUTE / words_per_minute
    if Path(voice_file).stem == TUNED_VOICE:
        parts = list(_tuned_parts(voice_file, text, stretch))
    else:
        parts = [_spoken(voice_file, clause, stretch) for each in _sentences(voice, text) for clause in clauses(each)]
    whole = np.concatenate([np.zeros(1, np.float32), *parts])
    soundfile.write(file, whole / max(np.abs(whole).max(), FAINTEST), voice.config.sample_rate, "PCM_16", format="WAV")
