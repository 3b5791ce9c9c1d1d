from itertools import pairwise

import pytest

from companion.errors import InputError
from companion.live.announcer import Announcer
from companion.rules.events import Foul, Note, TimeWarning, Unsure
from companion.rules.inputs import Flip, TimeUp
from companion.rules.notation import parse_plays, seated
from companion.rules.reasons import Cause, FoulKind, Topic
from companion.session import Session
from companion.setup.plan import new_plan
from companion.store.journal import Log
from companion.voice.lines import CHIME
from companion.voice.theme import load_theme

NAMES = ("Ana", "Ben", "Cy", "Di")


def session_with(**chosen):
    session, heard = (
        Session(Log("score", new_plan({"names": NAMES[: chosen.get("players", 2)]} | chosen)), None, print),
        [],
    )
    session.announcer = Announcer(session)
    session.announcer.listeners.append(lambda said: heard.append(said.lines))
    return session, heard


def lines_for(*flips, **chosen):
    session, heard = session_with(**chosen)
    for text in flips:
        due = session.match.ahead.cards_to_flip(session.plan.rules)
        session.submit(
            TimeUp(0) if text == "time" else Flip(0, seated(parse_plays(text), due, session.plan.names)), None
        )
    return heard


def said_after(*flips, **chosen):
    return [line.text for line in lines_for(*flips, **chosen)[-1]]


@pytest.mark.parametrize(
    ("flips", "rules", "lines"),
    [
        (["K 2"], {}, ["King, Ana."]),
        (["3+4 2+5"], {"variant": "multiply"}, ["12, Ana."]),
        (["5 5"], {}, ["WAR!", "3 down, then flip one."]),
        (["5 2 5"], {"players": 3, "face_down": 1}, ["WAR!", "Ana and Cy: 1 down, then flip one."]),
        (
            ["5 5"],
            {"piles": (9, 3)},
            ["WAR!", "Ben has 2 cards: 1 down, and flip the last.", "Ana: 3 down, then flip one."],
        ),
        (["5 5", "2 9"], {}, ["Nine, Ben.", "Ben takes all 10 cards!", "Ana has 21, Ben has 31."]),
        (
            ["5 5"],
            {"piles": (9, 3), "running_out": "lose"},
            [
                "WAR!",
                "Ben has only 2 cards: too few. Into the pot!",
                "Ana takes all 4 cards!",
                "Ana wins the game, with 12 cards!",
            ],
        ),
        (["K 2"], {"piles": (1, 9), "running_out": "reshuffle"}, ["King, Ana.", "Ana, shuffle your pile."]),
        (
            ["K 2", "5 5"],
            {"piles": (4, 9), "running_out": "reshuffle"},
            ["WAR!", "Ana, shuffle 2 won cards under your pile.", "3 down, then flip one."],
        ),
        (["2 K 3"], {"players": 3, "piles": (1, 5, 5)}, ["King, Ben.", "Ana has no more cards to flip."]),
        (["3+7 5+8"], {"variant": "fraction"}, ["5 over 8, Ben."]),
        (["7 2"], {"variant": "decimal"}, ["0.54, Ana."]),
        (["K 2 3 4", "time"], {"players": 4, "teams": True}, ["Time is up! Ana and Cy win the game, with 28 cards!"]),
        (["KH 2S"], {"mood": "describe"}, ["King, two.", "Ana takes them."]),
        (
            ["A 2"],
            {"mood": "teach", "variant": "two-beats-ace"},
            ["Ana has the ace.", "Ben has the two.", "Two beats ace.", "Ben takes them."],
        ),
        (
            ["3H+4S 2+7"],
            {"mood": "teach", "variant": "multiply"},
            [
                "Ana has the three of hearts and the four of spades.",
                "Ben has the two and the seven.",
                "Ana: 3 times 4 is 12.",
                "Ben: 2 times 7 is 14.",
                "14 is more than 12.",
                "Ben takes them.",
            ],
        ),
        (["5 5", "2 9"], {"mood": "calm"}, ["Nine, Ben.", "Ben takes all 10 cards!"]),
        (["A 2"], {"theme": "pirates"}, ["Kraken, Ana."]),
        (["K 2 3"], {"players": 3, "forfeit": "hops"}, ["King, Ana.", "Ben hops.", "Cy hops."]),
        (["5 5"], {"forfeit": "hops"}, ["WAR!", "Ana hops.", "Ben hops.", "3 down, then flip one."]),
        (
            ["K 2", "time"],
            {"stakes": "does the dishes", "ante": 2},
            [
                "Time is up! Ana wins the game, with 27 cards!",
                "Ana is up 2 tokens and Ben is down 2 tokens.",
                "Ben does the dishes!",
            ],
        ),
        (
            ["K 2", "time"],
            {"best_of": 3, "stakes": "sings"},
            [
                "Time is up! Ana wins the game, with 27 cards!",
                "Games won: Ana 1, Ben 0.",
                "Shuffle and deal for game 2.",
            ],
        ),
        (["2 K", "time"], {}, ["Time is up! Ben wins the game, with 27 cards!"]),
        (["time"], {"tie_break": "draw"}, ["Time is up! The game is a draw. Ana has 26, Ben has 26."]),
    ],
)
def test_what_is_said(flips, rules, lines):
    assert said_after(*flips, **rules) == lines


def test_the_opening_gives_the_rules_in_force():
    session, heard = session_with(players=3, running_out="lose", time_limit=5400, face_down=1, stakes="sings")
    session.announcer.begin(0.0, resumed=False)
    assert [line.text for line in heard[0]] == [
        "Let's play War. Set aside 1 two. Deal 17 cards each.",
        "High card wins. A tie is war: 1 face down.",
        "Short of cards in a war? You lose it.",
        "After 1 hour and 30 minutes, the biggest pile wins.",
        "The loser sings.",
    ]


def test_warnings_and_questions_with_a_name_that_looks_like_a_template():
    session, heard = session_with(names=("{name}", "Ben"))
    session.announce([TimeWarning(60), Unsure(0, "covered")], 0.0)
    assert [line.text for line in heard[0]] == ["1 minute left.", "{name}'s card is covered. Let me see all of it."]


def test_every_note_and_cause_has_words():
    session, heard = session_with()
    session.announce([*map(Note, Topic), *(Unsure(0, cause) for cause in Cause)], 0.0)
    assert len({line.text for line in heard[0]}) == len(Topic) + len(Cause)


@pytest.mark.parametrize(("fouls", "said"), [("on", ["Those are Ana's."]), ("off", [])])
def test_a_foul_is_named_unless_that_is_turned_off(fouls, said):
    session, heard = session_with(fouls=fouls)
    session.announce([foul := Foul(1, FoulKind.WRONG_TAKER, owner=0)], 0.0)
    assert [line.text for line in heard[0]] == said
    assert foul.to_json() == {"event": "foul", "player": 1, "kind": "wrong-taker", "owner": 0}


def test_speed_speaks_only_wars_lead_changes_and_the_end():
    heard = lines_for("K 2", "K 3", "5 5", "2 9", "2 8", "time", mood="speed")
    assert [line.speech for lines in heard for line in lines if line.speech] == [
        "The lead goes to Ana!",
        "WAR!",
        "3 down, then flip one.",
        "Ben in front!",
        "Time is up! Ben wins the game, with 30 cards!",
    ]


def test_calm_chimes_for_a_war_and_has_no_time_limit():
    assert lines_for("5 5", mood="calm")[0][0].speech == CHIME
    assert (
        new_plan({"mood": "calm"}).rules.time_limit,
        new_plan({"mood": "calm", "time_limit": 60}).rules.time_limit,
    ) == (None, 60)


def test_dramatic_tells_of_streaks_big_pots_and_comebacks():
    heard = lines_for(*(f"K {rank}" for rank in "23456"), "5 5", "6 6", "2 9", mood="dramatic")
    told = [line.text for lines in heard for line in lines]
    wanted = [
        "That's 4 in a row for Ana!",
        "Again! That's 2 wars in a row!",
        "What a haul!",
        "What a comeback! Ben, from 10 cards behind!",
    ]
    assert [text for text in told if text in wanted] == wanted


def test_the_same_battle_is_never_called_the_same_way_twice_running():
    calls = [lines[0].text for lines in lines_for(*["K 2"] * 25)]
    assert len(set(calls)) == 7
    assert all(first != second for first, second in pairwise(calls))


def test_a_respelt_name_is_said_one_way_and_shown_the_other():
    (line,) = lines_for("K 2", names=("Zoë", "Ben"), say=("Zo-ee", ""))[0]
    assert (line.text, line.speech) == ("King, Zoë.", "King, Zo-ee.")


THEME = '[cards]\nK = "big café"\n\n[lines]\nwin = ["{card} for {name}!", "Yes, {name}."]\nbig_win = "Wow."\n'


@pytest.mark.parametrize(
    "content",
    [
        THEME.encode("utf-8-sig"),
        THEME.replace("\n", "\r\n").encode("utf-16"),
        THEME.encode("cp1252"),
        ("My own theme\n\n" + THEME).encode(),
        "[Cards]\nKing: big café\n[LINES]\n"
        "Win = [\n  “{card} for {name}!”,\n  “Yes, {name}.”,\n]\nBig Win = Wow.\n".encode(),
    ],
)
def test_themes_as_people_save_them(tmp_path, content):
    (tmp_path / "clean.toml").write_text(THEME, encoding="utf-8")
    (tmp_path / "saved.toml").write_bytes(content)
    assert load_theme(str(tmp_path / "saved.toml")) == load_theme(str(tmp_path / "clean.toml"))
    assert said_after("K 2", theme=str(tmp_path / "saved.toml")) == ["Big café for Ana!"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('wni = "x"', "line 2: there is no 'wni'. Did you mean win"),
        ('win = "{name.__class__}"', r"line 2: this line has no \{name.__class__\}"),
        ('win = "{name:>999999999}"', "line 2: this line has no"),
        ("win = []", "line 2: give some text"),
        (f'win = "{"x" * 201}"', "at most 200"),
        ("version = 2", "newer"),
    ],
)
def test_a_bad_theme_is_refused_with_its_line(tmp_path, line, message):
    (tmp_path / "theme.toml").write_text(f"[lines]\n{line}\n")
    with pytest.raises(InputError, match=message):
        load_theme(str(tmp_path / "theme.toml"))
