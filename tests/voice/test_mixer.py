"""With steady tones for sentences, so that every sample can be told from every other."""

import numpy as np
import pytest

from companion.sound import sounds
from companion.sound.mixer import Mixer
from companion.voice.lines import Cue, Line, Sound, Urgency

RATE = 8000
CALL = Line("Ana wins.", Urgency.CALL)
WAR = Line("WAR!", Urgency.SHOUT, cue=Cue(Sound.DRUMS))


class Ear:
    """Each sentence lasts a second."""

    def __init__(self, voice=0.5):
        self.reports, self.unrendered = [], set()
        self.mixer = Mixer(
            lambda line: None if line.text in self.unrendered else np.full(RATE, voice, np.float32),
            lambda cue: sounds.made(cue.sound, RATE),
            RATE,
            lambda line, was_said: self.reports.append((line.text, was_said)),
        )

    def hear(self, seconds, *lines):
        self.mixer.say(lines)
        sound = self.mixer.read(round(seconds * RATE))
        return np.pad(sound, (0, round(seconds * RATE) - len(sound)))


def test_each_line_is_reported_once_as_said_or_overtaken():
    ear = Ear()
    ear.hear(1.5, CALL, Line("By a whisker!", Urgency.ASIDE), Line("Shuffle. Now."), Line("Shown.", spoken=""))
    ear.hear(9, WAR, Line("Three down."))
    assert ear.reports == [
        ("Shown.", True),
        ("Ana wins.", True),
        ("Shuffle. Now.", True),
        ("By a whisker!", False),
        ("WAR!", True),
        ("Three down.", True),
    ]


def test_a_call_starts_while_its_second_sentence_is_still_being_rendered():
    ear = Ear()
    ear.unrendered.add("10 cards!")
    sound = ear.hear(3, Line("Ana wins the war! 10 cards!", Urgency.CALL))
    assert (sound[:RATE].all(), sound[RATE:].any(), ear.mixer.lacks_a_sentence) == (True, False, True)
    ear.unrendered.clear()
    assert ear.hear(1).all()


def test_a_reminder_gives_way_to_one_call_and_is_then_heard_whole():
    ear = Ear()
    ear.hear(0.5, Line("Count your piles.", Urgency.REMINDER))
    ear.hear(0.01, CALL)
    assert ear.reports[-1] == ("Ana wins.", True)
    ear.hear(1.5)
    ear.hear(0.5, Line("Ben wins.", Urgency.CALL))
    assert ear.reports[-1] == ("Ana wins.", True)
    ear.hear(2)
    assert (ear.reports[-1], ear.mixer.busy) == (("Ben wins.", True), False)


@pytest.mark.parametrize("sound", [Sound.DRUMS, Sound.TICKING, Sound.STING, Sound.FANFARE])
def test_no_sound_masks_speech(sound):
    heard = Ear(voice=0.5).hear(5, Line("One. Two. Three.", Urgency.CALL, cue=Cue(sound)))
    under = Ear(voice=0).hear(5, Line("One. Two. Three.", Urgency.CALL, cue=Cue(sound)))
    is_speech = np.isclose(heard - under, 0.5)
    assert is_speech.sum() == 3 * RATE
    assert np.abs(under[is_speech]).max() < 0.08 < 0.2 < np.abs(under[~is_speech]).max()


def test_the_drums_go_on_until_the_war_is_called_even_in_silence():
    ear = Ear()
    assert np.abs(ear.hear(5, WAR)[4 * RATE :]).max() > 0.2
    assert not ear.hear(1, Line("Ana wins.", Urgency.CALL, spoken="")).any()


def test_the_ticking_outlasts_a_call_but_not_a_pause():
    ear = Ear(voice=0)
    ear.hear(2, Line("10 seconds left.", Urgency.REMINDER, cue=Cue(Sound.TICKING)))
    assert np.abs(ear.hear(3, CALL)[2 * RATE :]).max() > 0.1
    assert not ear.hear(3, Line("Paused.", cue=Cue(Sound.SILENCE))).any()
