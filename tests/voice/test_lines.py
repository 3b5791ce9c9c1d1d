from pathlib import Path

import pytest

from companion.core.announcer import Announcer
from companion.core.session import Session
from companion.errors import InputError
from companion.language import LANGUAGES
from companion.rules.events import Foul, Note, TimeWarning, Unsure
from companion.rules.inputs import Flip, TimeUp
from companion.rules.notation import parse_plays, seated
from companion.rules.reasons import Cause, FoulKind, Topic
from companion.setup.plan import new_plan
from companion.store.journal import Log
from companion.voice.lines import CHIME
from companion.voice.theme import THEMES, as_toml, load_theme

NAMES = ("Ana", "Ben", "Cy", "Di")


def session_with(**chosen):
    session, heard = (
        Session(Log("score", new_plan({"names": NAMES[: chosen.get("players", 2)]} | chosen)), None, pytest.fail),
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
        (["K 2"], {}, "Ana wins. | With the king."),
        (["K 2"], {"language": "de"}, "Ana gewinnt. | Mit dem König."),
        (["A 2"], {"language": "fr", "theme": "space"}, "Ana, en plein dans le mille. | Avec trou noir."),
        (["Q 2"], {"language": "es"}, "Ana gana. | Con la reina."),
        (["3+4 2+5"], {"variant": "multiply"}, "Ana wins. | With 12."),
        (["5 5"], {}, "WAR! | 3 down, then flip one. | Here we go!"),
        (["5 5", "6 6"], {}, "WAR! | A double war! | 3 down, then flip one. | 18 cards at stake!"),
        (
            ["5 5", "6 6", "7 7"],
            {"face_down": 0},
            "WAR! | A triple war! Can you believe it? | Just flip one. | This is for 8 cards!",
        ),
        (["5 2 5"], {"players": 3, "face_down": 1}, "WAR! | Ana and Cy: 1 down, then flip one. | Here we go!"),
        (
            ["5 5"],
            {"piles": (9, 3)},
            "WAR! | Ben has 2 cards: 1 down, and flip the last. | Ana: 3 down, then flip one. | Here we go!",
        ),
        (["5 5", "2 9"], {}, "Ben wins the war! 10 cards!"),
        (["A A", "2 9"], {}, "Ben wins the war! 10 cards! | Ouch, Ana. There goes an ace."),
        (["A A", "2 9"], {"variant": "peace"}, "Ana wins the war! 10 cards!"),
        (["5 5", "6 6", "2 9"], {}, "Ben wins the double war! 18 cards! | What a haul!"),
        (["K 2"], {"piles": (50, 2)}, "Ana wins. | Last card, Ben! | With the king."),
        (["2 K"], {"piles": (51, 1)}, "Ben wins. | Still in the game! | With the king."),
        (["K 2"], {"piles": (2, 2), "single_pass": True}, "Ana wins. | Last flip, everyone! | With the king."),
        (
            ["K 2"],
            {"piles": (1, 9), "running_out": "reshuffle", "mood": "calm"},
            "Ana, gently does it. | Ana, shuffle your pile. | With the king.",
        ),
        (
            ["K 2", "5 5"],
            {"piles": (4, 9), "running_out": "reshuffle"},
            "WAR! | Ana, shuffle 2 won cards under your pile. | 3 down, then flip one. | Here we go!",
        ),
        (["2 K 3"], {"players": 3, "piles": (1, 5, 7)}, "Ben wins. | Ana has no more cards to flip. | With the king."),
        (["3+7 5+8"], {"variant": "fraction"}, "Ben wins. | With 5 over 8."),
        (["7 2"], {"variant": "decimal", "language": "de"}, "Ana gewinnt. | Mit 0,54."),
        (["KH 2S"], {"mood": "describe"}, "Ana wins. | King, two."),
        (["KH 2S"], {"mood": "teach"}, "Ana is the winner. | King is more than two."),
        (["A 2"], {"mood": "teach", "variant": "two-beats-ace"}, "Ben is the winner. | Two beats ace."),
        (
            ["3H+4S 2+7"],
            {"mood": "teach", "variant": "multiply"},
            "Ben wins. | 2 times 7 is 14. | 3 times 4 is 12. | 14 is more than 12.",
        ),
        (["K 2"], {"mood": "teach", "variant": "algebra"}, "Ana is the winner. | X plus y is 8. | 8 is more than 2."),
        (["3+4 2+7"], {"think": 5, "variant": "multiply"}, "3 times 4, or 2 times 7? | Who wins?"),
        (["5 5"], {"think": 5}, "WAR! | 3 down, then flip one. | Five equals five."),
        (["A 2"], {"theme": "pirates"}, "Ana takes the loot. | With the kraken."),
        (["K 2 3"], {"players": 3, "forfeit": "hops"}, "Ana wins. | Ben hops. | Cy hops. | With the king."),
        (["5 5"], {"forfeit": "hops"}, "WAR! | Ana hops. | Ben hops. | 3 down, then flip one. | Here we go!"),
        (
            ["5 5"],
            {"piles": (9, 3), "running_out": "lose"},
            "WAR! | Ben has only 2 cards: too few. Into the pot! | Ana wins the war! 4 cards! | "
            "Ana wins the game, with 12 cards! | Three cheers for Ana! | "
            "Thank you for playing, Ben. It was only the luck of the cards.",
        ),
        (
            ["K 2 3 4", "time"],
            {"players": 4, "teams": True},
            "Time is up! | Ana and Cy win the game, with 28 cards! | Three cheers for Ana and Cy! | "
            "So close, Ben and Di: only 4 cards in it!",
        ),
        (
            ["K 2", "time"],
            {"stakes": "does the dishes", "ante": 2},
            "Time is up! | Ana wins the game, with 27 cards! | Three cheers for Ana! | "
            "So close, Ben: only 2 cards in it! | Ana is up 2 tokens and Ben is down 2 tokens. | Ben does the dishes!",
        ),
        (
            ["2 K", "time"],
            {"best_of": 3, "stakes": "sings"},
            "Time is up! | Ben wins the game, with 27 cards! | Three cheers for Ben! | "
            "So close, Ana: only 2 cards in it! | Games won: Ana 0, Ben 1. | Shuffle and deal for game 2.",
        ),
        (["time"], {"tie_break": "draw"}, "Time is up! | The game is a draw. | Ana has 26, Ben has 26."),
        (
            ["K 2", "2 K"],
            {"preset": "little-kids", "cards": 4},
            "Ben wins. | King is more than two. | That was the last card. | The game is a draw. | "
            "Ana has 2, Ben has 2. | That calls for a play-off, with 5 cards each.",
        ),
    ],
)
def test_what_is_said(flips, rules, lines):
    assert " | ".join(said_after(*flips, **rules)) == lines


def test_the_opening_gives_the_rules_in_force():
    session, heard = session_with(players=3, running_out="lose", time_limit=5400, face_down=1, stakes="sings")
    session.announcer.begin(0.0, resumed=False)
    assert [line.text for line in heard[0]] == [
        "Let's play War. Set aside one two. Deal 17 cards each.",
        "High card wins. A tie is war: 1 face down.",
        "Short of cards in a war? You lose it.",
        "After one hour and 30 minutes, the biggest pile wins.",
        "The loser sings.",
    ]


def test_warnings_and_questions_with_a_name_that_looks_like_a_template():
    session, heard = session_with(names=("{name}", "Ben"))
    session.announce([TimeWarning(60), Unsure(0, "covered")], 0.0)
    assert [line.text for line in heard[0]] == [
        "One minute left.",
        "{name}'s card is covered. Slide it out, and take your hands away.",
    ]


def test_every_note_and_cause_has_words():
    session, heard = session_with()
    session.announce([*map(Note, Topic), *(Unsure(0, cause) for cause in Cause)], 0.0)
    assert len({line.text for line in heard[0]}) == len(Topic) + len(Cause)


@pytest.mark.parametrize(("fouls", "said"), [("on", ["Oops! Those are Ana's."]), ("off", [])])
def test_a_foul_is_named_unless_that_is_turned_off(fouls, said):
    session, heard = session_with(fouls=fouls)
    session.announce([foul := Foul(1, FoulKind.WRONG_TAKER, owner=0)], 0.0)
    assert [line.text for line in heard[0]] == said
    assert foul.to_json() == {"event": "foul", "player": 1, "kind": "wrong-taker", "owner": 0}


def test_speed_speaks_only_wars_lead_changes_and_the_end():
    heard = lines_for("K 2", "K 3", "5 5", "2 9", "2 8", "time", mood="speed")
    assert [line.speech for lines in heard for line in lines if line.speech] == [
        "Ana in front!",
        "WAR!",
        "3 down, then flip one.",
        "Ben, in the lead!",
        "Time is up!",
        "Ben wins the game, with 30 cards!",
        "Three cheers for Ben!",
        "And well played, Ana: you won 2 battles.",
    ]


def test_calm_chimes_for_a_war_and_has_no_time_limit():
    assert lines_for("5 5", mood="calm")[0][0].speech == CHIME
    assert (
        new_plan({"mood": "calm"}).rules.time_limit,
        new_plan({"mood": "calm", "time_limit": 60}).rules.time_limit,
    ) == (None, 60)


def test_dramatic_tells_of_streaks_and_stakes():
    heard = lines_for(*(f"K {rank}" for rank in "2345"), "5 5", mood="dramatic")
    assert {"That's 4 wins in a row!", "10 cards at stake!"} <= {line.text for lines in heard for line in lines}


def test_a_respelt_name_is_said_one_way_and_shown_the_other():
    line = lines_for("K 2", names=("zoë", "Ben"), say=("Zo-ee", ""))[0][0]
    assert (line.text, line.speech) == ("zoë wins.", "Zo-ee wins.")


@pytest.mark.parametrize(
    ("chosen", "deal"),
    [
        ({"cards": 40}, "Take out every two, three and four. Deal 20 cards each."),
        ({"cards": 50}, "Take out 2 cards of this kind: two. Deal 25 cards each."),
        ({"cards": 26}, "The red cards make a good half deck. Deal 13 cards each."),
    ],
)
def test_a_short_deck_is_explained(chosen, deal):
    session, heard = session_with(**chosen)
    session.announcer.begin(0.0, False)
    assert heard[0][0].text == f"Let's play War. {deal}"


def test_each_moment_has_its_sound_unless_they_are_off():
    def sounds(**chosen):
        heard = lines_for("K 2", "5 5", "2 9", **chosen)
        session, ending = session_with(**chosen)
        session.announce([TimeWarning(60), TimeWarning(10)], 0.0)
        heard += ending + lines_for("K 2", "time", **chosen)
        return [line.cue.sound for lines in heard for line in lines if line.cue]

    assert sounds() == sounds(mood="speed") == ["drums", "sting", "ticking", "fanfare"]
    assert sounds(sounds=False) == sounds(mood="calm") == []


def test_the_last_call_and_the_score_can_be_asked_for_but_give_no_secret_away():
    session, heard = session_with(think=5)
    announcer = session.announcer
    announcer.repeat(0.0)
    session.submit(Flip(0, parse_plays("K 2")), 0.0)
    for ask in (announcer.say_score, announcer.repeat, announcer.reveal, announcer.say_score, announcer.repeat):
        ask(1.0)
    question, answer = "King, or two? Who wins?", "Ana wins. King beats two."
    assert [" ".join(line.text for line in lines) for lines in heard] == [
        "Nothing has been called yet.",
        *(question, "Ana has 26, Ben has 26.", question),
        *(answer, "Ana has 27, Ben has 25.", answer),
    ]
    session, heard = session_with(mood="calm")
    session.announcer.say_score(0.0)
    assert heard[0][0].text == "The score is a secret until the end."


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
    assert said_after("K 2", theme=str(tmp_path / "saved.toml")) == ["Ana! Big café for Ana!", "With the big café."]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('wni = "x"', "line 2: there is no 'wni'. Did you mean win"),
        ('win = "{name.__class__}"', r"line 2: this line has no \{name.__class__\}"),
        ('win = "{name:>999999999}"', "line 2: this line has no"),
        ("win = []", "line 2: give some text"),
        (f'win = "{"x" * 201}"', "at most 200"),
        ("version = 3", "newer"),
        ('drums = "lost.wav"', "line 2: there is no file 'lost.wav'"),
    ],
)
def test_a_bad_theme_is_refused_with_its_line(tmp_path, line, message):
    (tmp_path / "theme.toml").write_text(f"[lines]\n{line}\n")
    with pytest.raises(InputError, match=message):
        load_theme(str(tmp_path / "theme.toml"))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", THEMES)
def test_a_printed_theme_loads_again(tmp_path, name, language):
    (file := tmp_path / "ours.toml").write_text(as_toml(name, language), encoding="utf-8")
    copy = load_theme(str(file))
    if name == "plain":
        assert len(copy.lines["win"]) >= 30
    else:
        assert (copy.cards, len(copy.cards)) == (load_theme(name, language).cards, 14)
        assert copy.lines.keys() == load_theme(name, language).lines.keys() == load_theme(name).lines.keys()


def test_a_theme_of_the_first_format_loads_with_every_line_that_it_could_have():
    theme = load_theme(str(Path(__file__).with_name("theme_format_1.toml")))
    assert (len(theme.lines), theme.lines["takes"][1]) == (38, "They go to {name}.")
