import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.errors import InputError
from companion.setup.config import read_config
from companion.setup.options import OPTIONS
from companion.setup.plan import new_plan
from companion.voice.theme import Theme, load_theme
from tests.support import assert_clear_error, calls, records

CLEAN = """names = ["Zoë", "Ben"]
face-down = 1
running-out = "last-card"
time-limit = "10m"
single-pass = true
no-browser = true
"""
MEANT = {
    "names": ("Zoë", "Ben"),
    "face_down": 1,
    "running_out": "last-card",
    "time_limit": 600,
    "single_pass": True,
    "browser": False,
}


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        f"```toml\n{CLEAN}```",
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("\n", "\r").encode("cp1252"),
        "Our house rules, Christmas 2026\n====\n[rules]\n" + CLEAN,
        "Names: Zoë, Ben\nFace Down: 1\nRUNNING_OUT = Last Card\n"
        "time limit = 10 min # short\nSingle pass = Yes\nbrowser = off",
        "names = [“Zoë”, # the [elder]\n “Ben”\n]\n'face_down' = 1\nrules.running-out = ‘last-card’\n"
        'time-limit = """\n600s"""\nmore = {single-pass = true, browser = false}',
    ],
)
def test_files_as_people_save_them(tmp_path, content):
    (tmp_path / "war.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
    assert read_config(tmp_path / "war.toml") == MEANT


@pytest.mark.parametrize(
    ("content", "phrases"),
    [
        ("cards = 26\n\nface-dwon = 1", ["line 3", "Did you mean face-down?"]),
        ("runing_out = lose", ["line 1", "running-out"]),
        ("players two", ["line 1", "key = value"]),
        ("Players two\ncards = 26", ["line 1", "key = value"]),
        ("time limit ten minutes", ["line 1", "key = value"]),
        ("face-down 1", ["line 1", "key = value"]),
        ("--names Zoë,Ben --cards 26", ["line 1", "key = value"]),
        ("cards;26", ["line 1", "key = value"]),
        ("cards = 26\nvariant = bingo", ["line 2", "peace"]),
        ('cards = 26\nstakes = "sings', ["line 2", "not closed"]),
        ("cards = 26\nCards = 28", ["line 2", "twice"]),
        ("#" * 70_000, ["64 kB"]),
        ("{\\rtf1 cards = 26}", ["plain text"]),
    ],
    ids=range(13),
)
def test_a_bad_file_names_the_line_and_the_cure(score, tmp_path, content, phrases):
    (tmp_path / "war.toml").write_text(content)
    assert_clear_error(score("K 2", "--config", tmp_path / "war.toml"), 2, *phrases)


@pytest.mark.parametrize("start", ["[", "a", "cards = 1", "cards = [", 'cards = ["', "cards = {a", 'cards = """'])
@pytest.mark.parametrize("filler", [" ", "\n", '\\"', "]", "a.", ",", "a b c: [\n"])
def test_the_longest_file_of_any_one_thing_is_soon_refused(tmp_path, start, filler):
    """A pattern that backtracks takes hours over some of these."""
    (tmp_path / "war.toml").write_text(f"{start}{filler * (63_000 // len(filler))}x\nno such = 1")
    with pytest.raises(InputError, match="line"):
        read_config(tmp_path / "war.toml")


def test_a_first_line_that_begins_with_a_key_is_never_dropped_in_silence(tmp_path):
    (tmp_path / "war.toml").write_text("Cards at Grandma's house\nStakes: does the dishes\n")
    assert read_config(tmp_path / "war.toml", (warnings := []).append) == {"stakes": "does the dishes"}
    assert ["line 1, is skipped as a title" in warning for warning in warnings] == [True]


def test_flags_outrank_the_file_and_a_theme_is_found_beside_it(score, tmp_path):
    (tmp_path / "mine.toml").write_text('welcome = "Hello."')
    (tmp_path / "war.toml").write_text("cards = 10\nvariant = peace\ntheme = mine.toml\nport = 9000")
    events = records(score("K 2", "--config", tmp_path / "war.toml", "--cards", "20").stdout)
    assert (events[0]["text"], calls(events)[0]["counts"]) == ("Hello. Deal 10 cards each.", [9, 11])


PIECES = [
    *OPTIONS,
    "win",
    "K",
    *"=:,;\t\n\n\n[]{}\"'#\\. -09é",
    '"""',
    "1e999",
    "nan",
    "{name}",
    "true",
    "sweep",
    "9" * 5000,
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=20).map("".join).map(str.encode) | st.binary())
def test_any_file_is_read_or_clearly_refused(tmp_path_factory, content):
    file = tmp_path_factory.getbasetemp() / "fuzz.toml"
    file.write_bytes(content)
    for read in (lambda: new_plan(read_config(file)).names, lambda: isinstance(load_theme(str(file)), Theme)):
        try:
            assert read()
        except InputError as error:
            assert len(str(error).splitlines()) == 1
