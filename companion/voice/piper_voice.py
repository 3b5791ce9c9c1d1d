"""Renders a sentence with Piper, minding its first word: that is the winner's name. Only for the engine's process."""

import json
import re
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
CLIPPING_VOICE, CLIPPED_SOUNDS, RUN_UP = "en_US-ljspeech-medium", "mnlbd\u0261v\u0279j", "n\u02c8a\u028a... "
PAUSE_BEGINS_SECONDS, PAUSE_SECONDS, PAUSE_LEVEL = (0.25, 0.62), 0.04, 0.02
MOST_PHONEMES = 45
STEADY_NOISE = 0.3  # half the usual: a short sentence is less often slurred


@lru_cache(maxsize=1)
def _loaded(file: str) -> Any:
    try:
        import onnxruntime
        from piper import PiperConfig, PiperVoice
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
    return PiperVoice(session, config)


def mended_english(phonemes: str, text: str) -> str:
    """Today's eSpeak marks a glide between vowels, which the voices never learned and say as a consonant: Lido for Leo.

    And it spells the end of Mia as that of "mere", which an American voice says with an r.
    """
    phonemes = phonemes.replace("\N{MODIFIER LETTER SMALL J}", "")
    if re.match(r"\w+a\b", text):
        return re.sub(
            r"^(\S*?)(i?)\u0259\u0279?(?=[ ,.!?])", lambda end: end[1] + (end[2] and "i\u02d0") + "\u0250", phonemes
        )
    return phonemes


def clauses(phonemes: str) -> list[str]:
    """A long sentence is rendered in parts, since each second of it takes Piper 20 MB."""
    return re.split(r"(?<=[,:;]) ", phonemes) if len(phonemes) > MOST_PHONEMES else [phonemes]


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


def render(text: str, words_per_minute: int, voice_file: str, file: str) -> None:
    voice = _loaded(voice_file)
    from piper import SynthesisConfig

    is_clipping, stretch = Path(voice_file).stem == CLIPPING_VOICE, WORDS_PER_MINUTE / words_per_minute
    config = SynthesisConfig(length_scale=stretch, noise_scale=STEADY_NOISE if is_clipping else None)

    def spoken(phonemes: str) -> Wave:
        return np.ravel(voice.phoneme_ids_to_audio(voice.phonemes_to_ids(list(phonemes)), config))

    parts = [np.zeros(1, np.float32)]
    for sentence in filter(None, map("".join, voice.phonemize(text))):
        mended = mended_english(sentence, text) if voice.config.espeak_voice.startswith("en") else sentence
        for clause in filter(None, clauses(mended)):
            needs_run_up = is_clipping and clause[0] in CLIPPED_SOUNDS and len(parts) == 1
            samples = (
                after_the_run_up(spoken(RUN_UP + clause), voice.config.sample_rate * stretch) if needs_run_up else None
            )
            parts.append(spoken(clause) if samples is None else samples)
    whole = np.concatenate(parts)
    soundfile.write(file, whole / max(np.abs(whole).max(), 1e-6), voice.config.sample_rate, "PCM_16", format="WAV")
