"""Whole games with real piles, as they would be heard."""

import re
from functools import cache
from itertools import chain, pairwise, product
from random import Random

import pytest

from companion.core.announcer import Announcer
from companion.core.session import Session
from companion.language import LANGUAGES
from companion.language.page import messages
from companion.rules import events
from companion.rules.cards import DECK
from companion.rules.inputs import Claim, Flip, TimeUp
from companion.rules.reasons import Cause, Deed, FoulKind, Topic
from companion.rules.variants import VARIANTS
from companion.setup.plan import new_plan, play_off, rematch
from companion.setup.style import MOODS
from companion.store.journal import Log
from companion.store.records import RECORDS
from companion.voice import orders
from companion.voice.calls import likely_calls
from companion.voice.theme import THEMES
from tests.voice.test_lines import lines_for, said_after

NAMES = ("Mia", "Leo", "Zoë", "Kim")


def begun(**chosen):
    plan = new_plan({"names": NAMES[: chosen.get("players", 2)]} | chosen)
    session, heard = Session(Log("score", plan), None, pytest.fail), []
    announcer = Announcer(session)
    announcer.listeners.append(heard.append)
    announcer.begin(0.0, False)
    return session, announcer, heard


def played(seed, pace=3.0, battles=300, **chosen):
    session, announcer, heard = begun(**chosen)
    rules, random, t, pot = session.plan.rules, Random(seed), 0.0, []
    deck = [card for card in random.sample(DECK, len(DECK)) if card.rank in rules.held_ranks]
    piles = [deck[seat :: rules.players][:count] for seat, count in enumerate(rules.deal)]
    while not session.match.is_over:
        position, plays = session.game.position, []
        if position.battles >= battles and not position.time_is_up:
            session.submit(TimeUp(t), t)
            continue
        for pile, down, up in zip(piles, position.cards_face_down(rules), position.cards_to_flip(rules), strict=True):
            plays.append(tuple(pile[down : down + up]))
            pot += pile[: down + up]
            del pile[: down + up]
        session.submit(Flip(t := t + pace, tuple(plays)), t)
        if session.game.position.race:
            session.submit(Claim(t, random.choice([0, 1] * 6 + [None])), t)
        announcer.tick(t)
        announcer.swept(t, 0)
        for battle in (event for event in session.log.entries[-1][1] if isinstance(event, events.Battle)):
            piles[battle.winner] += random.sample(pot, len(pot))
            pot = []
    return announcer.script, heard


def calls_in(heard):
    """Each battle that was not called with a war, and its lines."""
    return [(said.told[0], said.lines) for said in heard if said.told and isinstance(said.told[0], events.Battle)]


@cache
def words_of(language):
    def texts(parts):
        for part in parts:
            inner = [] if isinstance(part, str) else part.get("variants", {}).values()
            yield from [part] if isinstance(part, str) else (text for each in inner for text in texts(each))

    return set(re.findall(r"[^\W\d]+", " ".join(texts(chain(*messages(language).values()))).lower()))


def assert_well_worded(heard, language):
    text = " ".join(line.text for said in heard for line in said.lines)
    assert not re.search(r"[{}$]|None|  | [.,]|\.\.", text)
    ours = {*map(str.lower, NAMES), "x", "y", "zzz"}
    assert set(re.findall(r"[^\W\d]+", text.lower())) - ours - words_of(language) == set()


@pytest.mark.parametrize(("language", "mood"), [*product(LANGUAGES, MOODS)])
def test_whole_games_in_every_variant_have_no_english_and_no_blank_and_open_with_the_winner(language, mood):
    for seed, variant in enumerate(VARIANTS):
        chosen = {"language": language, "mood": mood, "variant": variant, "theme": THEMES[seed % 4]}
        chosen |= {"ranks": "A-5"} if VARIANTS[variant].ranks else {"cards": 20}
        chosen |= {"players": 2 + seed % 3, "face_down": 1, "think": 2.0 if mood == "teach" and seed % 2 else None}
        chosen |= {"players": 2} if VARIANTS[variant].race else {}
        _, heard = played(seed, pace=(1.5, 3, 7)[seed // 3 % 3], battles=12, **chosen)
        assert_well_worded(heard, language)
        assert calls_in(heard)
        assert all(lines[0].text.lstrip("¡").startswith(NAMES[call.winner]) for call, lines in calls_in(heard))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_question_and_notice_is_in_the_language(language):
    chosen = {"players": 4, "teams": True, "jokers": "low", "cards": 41, "ante": 1, "best_of": 3, "late": 1.5}
    chosen |= {"war_between": "everyone", "stakes": "zzz", "forfeit": "zzz", "running_out": "reshuffle"}
    session, announcer, heard = begun(language=language, **chosen)
    happenings = [*map(events.Note, Topic), *(events.Unsure(seat, cause) for cause in Cause for seat in (0, None))]
    happenings += [events.Foul(1, kind, 0, 2, 3) for kind in FoulKind]
    happenings += [events.TakenBack(deed, restored=back) for deed in Deed for back in (True, False)]
    happenings += [events.NewRecord(name, 21, record.title, record.unit) for name, record in RECORDS.items()]
    happenings += [events.DropOut(0, 0), events.DropOut(0, 1), events.Reshuffle(0, 1), events.Loop(4)]
    happenings += [events.TimeWarning(60), events.Tokens((1, -1, 1, -1)), events.MatchOver(0, (2, 1))]
    seats = orders.seating(announcer.script, tuple((card,) for card in DECK[36::4]), ("left", "top", "right", "bottom"))
    happenings += map(events.Notice, [*seats, orders.stray(announcer.script, DECK[0], 1)])
    session.announce(happenings, 0.0)
    teams = played(0, 7, 25, language=language, players=4, teams=True, countdown=True)[1]
    assert_well_worded(heard + teams + played(0, language=language, preset="little-kids")[1], language)


@pytest.mark.parametrize(
    "chosen", [*({"language": code} for code in LANGUAGES), {"theme": "pirates"}, {"mood": "teach"}], ids=str
)
def test_a_long_game_has_thirty_wordings_for_a_win_and_none_twice_running(chosen):
    script, heard = played(7, pace=6, battles=90, **chosen)
    calls = [(call, lines[0]) for call, lines in calls_in(heard)]
    wordings = [line.text.replace(NAMES[call.winner], "") for call, line in calls]
    assert len({wording for wording, (call, _) in zip(wordings, calls, strict=True) if call.won == 2}) >= 30
    assert all(first != second for first, second in pairwise(wordings))
    assert {line.sentences[0] for _, line in calls} <= set(likely_calls(script))


def test_a_theme_with_one_wording_adds_to_the_variety(tmp_path):
    (tmp_path / "one.toml").write_text('win = "{name} gets a biscuit."')
    _, heard = played(7, pace=6, battles=60, theme=str(tmp_path / "one.toml"))
    wordings = [lines[0].text[3:] for call, lines in calls_in(heard) if call.won == 2]
    assert (wordings.count(" gets a biscuit.") >= 3, len(set(wordings)) >= 30) == (True, True)


def test_lines_shorten_as_play_quickens():
    def seconds(pace):
        script, heard = played(7, pace, battles=60)
        plain = [lines for call, lines in calls_in(heard)[5:-1] if call.won == 2]
        return sorted(sum(script.seconds(line.text) for line in lines) for lines in plain)

    quick, usual, slow = seconds(1.6), seconds(3), seconds(6)
    assert sum(quick) < 0.85 * sum(usual) < 0.65 * sum(slow)
    assert (quick[-6] < 1.6, usual[-6] < 3) == (True, True)  # only news may overrun


@pytest.mark.parametrize(("variant", "pace", "lines"), [("classic", 1.5, 1), ("classic", 2.5, 2), ("multiply", 1.5, 2)])
def test_teaching_leaves_out_a_comparison_that_would_be_cut_off_but_never_a_sum(variant, pace, lines):
    _, heard = played(7, pace, battles=8, mood="teach", variant=variant)
    assert {len(said) for call, said in calls_in(heard)[2:-1] if call.won <= 4} == {lines}


def test_a_score_is_never_read_twice_running():
    heard = lines_for(*["K 2", "2 K"] * 20)
    scores = [line.text for lines in heard for line in lines if re.search(r"\d\d|level|ahead| by \d|neck", line.text)]
    assert scores[0] == "Ana has 27, Ben has 25."
    assert all(("27" in a or " 2" in a) != ("27" in b or " 2" in b) for a, b in pairwise(scores))


def hails(*flips, **chosen):
    texts = (line.text for lines in lines_for(*flips, **chosen) for line in lines)
    return [text for text in texts if "comeback" in text or "back from" in text]


def test_a_comeback_is_hailed_once_and_only_when_it_is_one():
    down, up = ["2 K"] * 9, ["K 2"] * 10
    assert hails(*down, *up[:-1]) == []
    assert hails(*down, *up) == ["Ana, what a comeback! From 18 cards behind!"]
    assert len(hails(*down, *up, *down, "2 K", *up, mood="dramatic")) == 1
    assert hails("5 5", "2 K", *up) == []


@pytest.mark.parametrize(
    ("flips", "word"),
    [
        (["5 5", "2 K", "5 5", "2 K", *["K 2"] * 14], "you won the most wars, 2 in all."),
        (["5 5", "6 6", "2 K", *["5 5", "K 2"] * 3], "the biggest pot of the game was yours, 18 cards."),
        (["2 K"] * 4 + ["K 2"] * 9, "you won 4 battles in a row."),
        (["5 5", "2 K", *["5 5", "K 2"] * 2], "you won one war."),
    ],
)
def test_the_loser_hears_something_true(flips, word):
    last = said_after(*flips, "time")[-1]
    assert "Ben" in last and last.endswith(word)


def test_only_those_who_drew_play_off_and_a_rematch_is_the_whole_game():
    plan = new_plan({"preset": "little-kids", "players": 3})
    short = play_off(plan, events.GameOver(None, events.Ending.SINGLE_PASS, (21, 9, 21)))
    assert (short.rules.deal, rematch(short)) == ((5, 0, 5), plan)
    assert play_off(plan, events.GameOver(0, events.Ending.SINGLE_PASS, (22, 9, 20))) is None
