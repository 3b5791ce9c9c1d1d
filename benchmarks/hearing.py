"""Whether a speech recogniser can follow the calls: `python -m benchmarks.hearing`.

It fetches whisper-base and the English voice. The transcripts go to standard error.
"""

import argparse
import os
import re
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import accumulate
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
import torch
from scipy.signal import resample_poly
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from benchmarks.shared import SHARED, tool, truth, use_the_natural_voice
from companion.core.announcer import Announcer
from companion.core.session import Session
from companion.language import ENGLISH
from companion.rules.cards import Card
from companion.rules.inputs import Flip
from companion.setup.options import OPTIONS, parsed_all
from companion.setup.plan import new_plan
from companion.sound import natural
from companion.sound import speech as speaking
from companion.sound.soundtrack import SAMPLE_RATE, Soundtrack
from companion.sound.speech import Speech
from companion.store.journal import Log
from companion.voice.lines import Line

RECOGNISER, RECOGNISER_RATE = "openai/whisper-base", 16000
FILMS, NAMES = ("plain", "quick", "laptop"), (("Mia", "Leo"),) * 3
# One pair for each film. The speech was never adjusted to these, so keep them out of any such work.
OTHER_NAMES = (("Jack", "Olivia"), ("Ava", "Henry"), ("Julia", "Sam"))
PARTS = {
    "normal": ("natural", "normal", NAMES),
    "teach": ("natural", "teach", NAMES),
    "other-names": ("natural", "normal", OTHER_NAMES),
    "system-normal": ("system", "normal", NAMES),
    "system-teach": ("system", "teach", NAMES),
}
WINDOW_SECONDS, LONE_CALL_SECONDS = 28.0, 4.0  # Whisper hears 30 s at a time
HOMOPHONES = {"wore": "war"}
Transcriber = Callable[[Any], list[str]]


@dataclass
class Call:
    """`said` has the words of the lines that were begun, up to the next call. `sound` is that stretch of audio."""

    opening: str
    t: float
    said: list[str] = field(default_factory=list)
    sound: Any = None


def words_in(text: str) -> list[str]:
    return [HOMOPHONES.get(word, word) for word in re.findall(r"[a-z0-9]+", text.lower())]


def recogniser() -> Transcriber:
    """It is told nothing of the names, nor of what it heard before."""
    processor = WhisperProcessor.from_pretrained(RECOGNISER)
    model = WhisperForConditionalGeneration.from_pretrained(RECOGNISER)

    def transcribe(sound: Any) -> list[str]:
        samples = resample_poly(sound, RECOGNISER_RATE, SAMPLE_RATE)
        features = processor(samples, sampling_rate=RECOGNISER_RATE, return_tensors="pt").input_features
        most = 8 + 6 * len(samples) // RECOGNISER_RATE
        tokens = model.generate(features, language="en", task="transcribe", max_new_tokens=most)
        return words_in(processor.batch_decode(tokens, skip_special_tokens=True)[0])

    return transcribe


def narrated(film: str, mood: str, players: tuple[str, str], home: Path) -> list[Call]:
    """As --audio-out writes it, with the flips at the film's true times."""
    story = truth(SHARED / f"games/{film}.mp4")
    names = [flag[2:].replace("-", "_") for flag in story["flags"][::2]]
    plan = new_plan(
        parsed_all(dict(zip(names, story["flags"][1::2], strict=True)), OPTIONS) | {"names": players, "mood": mood}
    )
    session, calls = Session(Log("referee", plan), None, print), list[Call]()

    def note(line: Line, was_said: bool) -> None:
        if was_said and calls:
            calls[-1].said += words_in(line.text)

    with closing(Speech(home, plan.style, sys.exit)) as speech:
        announcer, soundtrack = Announcer(session), Soundtrack(home / "film.wav", speech, sys.exit, note)
        announcer.listeners.append(lambda announcement: soundtrack.say(announcement.lines, announcement.t))
        announcer.begin(0.0, resumed=False)
        for event in (event for event in story["events"] if "cards" in event):
            t, plays = event["t"], tuple(tuple(map(Card.from_code, play)) for play in event["cards"])
            session.submit(Flip(t, plays), t)
            calls.append(Call("war" if event["event"] == "war" else players[event["winner"]].lower(), t))
        soundtrack.close(finish=True)
    sound = soundfile.read(home / "film.wav", dtype="float32")[0]
    for call, until in zip(calls, [*(call.t for call in calls[1:]), calls[-1].t + LONE_CALL_SECONDS], strict=True):
        call.sound = sound[round(call.t * SAMPLE_RATE) : round(until * SAMPLE_RATE)]
    return calls


def heard_in_play(calls: list[Call], transcribe: Transcriber) -> Iterator[tuple[Call, bool]]:
    """The soundtrack is heard in windows, and each transcript is aligned, word by word, with what was said."""
    while calls:
        ends = accumulate(len(call.sound) / SAMPLE_RATE for call in calls)
        count = max(1, sum(end <= WINDOW_SECONDS for end in ends))
        window, calls = calls[:count], calls[count:]
        said = [word for call in window for word in call.said]
        heard = transcribe(np.concatenate([call.sound for call in window]))
        blocks = SequenceMatcher(None, said, heard, autojunk=False).get_matching_blocks()
        matched = {block.a + offset for block in blocks for offset in range(block.size)}
        print(*heard, file=sys.stderr)
        for call, start in zip(window, accumulate((len(call.said) for call in window), initial=0), strict=False):
            yield call, call.said[:1] == [call.opening] and start in matched


def heard_alone(calls: list[Call], transcribe: Transcriber) -> Iterator[tuple[Call, bool]]:
    for call in calls:
        heard = transcribe(call.sound[: round(LONE_CALL_SECONDS * SAMPLE_RATE)])
        print(*heard, file=sys.stderr)
        yield call, heard[:1] == [call.opening]


def report(title: str, results: Iterable[tuple[Call, bool]]) -> None:
    wins, wars = list[bool](), list[bool]()
    for call, was_heard in results:
        (wars if call.opening == "war" else wins).append(was_heard)
    print(f"{title}: the winner first in {sum(wins)} of {len(wins)}, WAR! in {sum(wars)} of {len(wars)}", flush=True)


def measure(part: str, every: int, transcribe: Transcriber, home: Path) -> None:
    voice, mood, pairs = PARTS[part]
    if voice == "natural":
        use_the_natural_voice()
    else:
        natural.voice_file(ENGLISH).unlink(missing_ok=True)
    films = [narrated(film, mood, players, home) for film, players in zip(FILMS, pairs, strict=True)]
    report(f"{part}, in play", (each for calls in films for each in heard_in_play(calls, transcribe)))
    if every:
        report(f"{part}, alone", heard_alone([call for calls in films for call in calls][::every], transcribe))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--alone", type=int, default=0, metavar="N", help="also try every Nth call by itself")
    options = parser.parse_args()
    tool("score_games")  # says so if ../shared is missing
    speaking.RENDER_TIMEOUT_SECONDS = 600  # on a busy machine, Piper would give way to the system's voice
    torch.set_num_threads(1)
    transcribe = recogniser()
    with tempfile.TemporaryDirectory() as home:
        os.environ["WAR_COMPANION_HOME"] = home
        for part in options.only:
            measure(part, options.alone, transcribe, Path(home))


if __name__ == "__main__":
    main()
