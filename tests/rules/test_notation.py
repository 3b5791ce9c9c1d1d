import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.rules.notation import UnreadableLine, cleaned, is_heading, parse_plays


def read(line):
    return " ".join("+".join(map(str, play)) for play in parse_plays(cleaned(line)))


@pytest.mark.parametrize(
    "line",
    [
        "KH 7S",
        "kh\t7s",
        "K♥,7♠",
        "K♥️ ; 7♠️",
        "♥K ♠7",
        "K ♥ vs 7 ♠",
        "King of Hearts VS. seven of spades",
        "king hearts, 7 of spades # a comment",
        '"KH","7S",,',
        "KH\u00a07S\u200b",
        "ＫＨ，７Ｓ",
        "KH - 7S",
    ],
)
def test_ways_to_type_one_flip(line):
    assert read(line) == "KH 7S"


@pytest.mark.parametrize(
    ("line", "flip"),
    [
        ("k T", "K 10"),
        ("TH 10s", "10H 10S"),
        ("Jack, Ace", "J A"),
        ("3S + 4H 2D+7C", "3S+4H 2D+7C"),
        ("A AS", "A AS"),
        ("k ♠7", "K 7S"),
    ],
)
def test_other_flips(line, flip):
    assert read(line) == flip


@pytest.mark.parametrize("line", ["KX 5H", "1 5", "11 5", "5H +", "+ 5H", "5H5S", "7 of", "K of cups"])
def test_lines_that_are_not_cards(line):
    with pytest.raises(UnreadableLine):
        read(line)


@pytest.mark.parametrize(
    ("line", "names", "heading"),
    [
        ("Game 2", "AB", True),
        ("Ana, Ben", "AB", True),
        ("War as we played it", "AB", True),
        ("KX 5H", "AB", False),
        ("kx as", "AB", False),
        ("Jack, Ace", ("Ana", "Ben"), False),
        ("Jack, Ace", ("Jack", "Ace"), True),
        ("K", "AB", False),
    ],
)
def test_headings(line, names, heading):
    assert is_heading(cleaned(line), names) is heading


@given(st.text() | st.text("KQ10 +♥of,svſİ#"))
def test_any_text_is_cards_or_a_clear_refusal(text):
    try:
        plays = parse_plays(cleaned(text))
    except UnreadableLine as error:
        assert "Expected" in str(error)
    else:
        assert parse_plays(read(text)) == plays
