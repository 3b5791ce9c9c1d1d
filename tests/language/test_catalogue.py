import re

import pytest
from fluent.syntax import ast

from companion.language import LANGUAGES
from companion.language import catalogue as catalogues
from companion.language.catalogue import Catalogue, catalogue, resource
from companion.language.page import for_page, messages

OTHERS = [language for language in LANGUAGES if language != "en"]
GRAMMAR = {"count", "rank", "people", "initial"}  # given even where English has no use for them


def blanks_in(parts, everything):
    """Also those of the messages that it refers to, which must be in the same file."""
    found = set()
    for part in (part for part in parts if isinstance(part, dict)):
        inner = [everything[part["message"]]] if "message" in part else part.get("variants", {}).values()
        found |= {part["blank"]} if "blank" in part else set()
        found = found.union(*(blanks_in(parts, everything) for parts in inner))
    return found


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_entry_parses_and_no_key_comes_twice(language):
    body = resource(language).body
    assert [entry.content for entry in body if isinstance(entry, ast.Junk)] == []
    keys = [entry.id.name for entry in body if isinstance(entry, ast.Message)]
    assert sorted(keys) == sorted(messages(language))


@pytest.mark.parametrize("language", OTHERS)
def test_no_key_is_missing_and_every_blank_is_one_that_english_fills(language):
    english, theirs = messages("en"), messages(language)
    assert sorted(set(english) - set(theirs)) == []
    for key, parts in english.items():
        if not key.startswith("error-"):  # test_errors.py holds those to the blanks that they are given
            assert blanks_in(theirs[key], theirs) - GRAMMAR == blanks_in(parts, english) - GRAMMAR, key


@pytest.mark.parametrize("language", OTHERS)
def test_no_sentence_is_left_in_english(language):
    english, theirs = messages("en"), messages(language)
    wordy = [key for key, parts in english.items() if re.search(r"[a-z]+ [a-z]+ [a-z]+", str(parts))]
    assert len(wordy) > 100
    assert [key for key in wordy if theirs[key] == english[key]] == []


@pytest.mark.parametrize(
    ("language", "one", "many", "time"),
    [
        ("en", "one card", "21 cards", "one hour, one minute and 1.5 seconds"),
        ("es", "una carta", "veintiuna cartas", "una hora, un minuto y 1,5 segundos"),
        ("fr", "une carte", "vingt et une cartes", "une heure, une minute et 1,5 seconde"),
        ("de", "eine Karte", "21 Karten", "eine Stunde, eine Minute und 1,5 Sekunden"),
    ],
)
def test_plurals_genders_and_number_words(language, one, many, time):
    words = catalogue(language)
    assert (words.counted(1, "cards"), words.counted(21, "cards"), words.duration(3661.5)) == (one, many, time)


def test_lists():
    assert catalogue("en").listed(["Ana", "Ben", "Cy"]) == "Ana, Ben and Cy"
    assert catalogue("es").listed(["Ana", "inés"]) == "Ana e inés"


def test_a_fifth_language_is_one_file_and_what_it_lacks_comes_in_english(tmp_path, monkeypatch):
    catalogue("en")
    (tmp_path / "it.ftl").write_text("war = GUERRA!\r\nout = {$nome} ha finito.\r\n", encoding="utf-8-sig")
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    italian = Catalogue("it")
    assert [italian.text(key, name="Ana") for key in ("war", "out", "draw")] == [
        "GUERRA!",
        "Ana has no more cards to flip.",
        "The game is a draw.",
    ]


def test_a_blank_is_only_text_and_must_be_given():
    assert catalogue().wordings("win-name", name="{$x}\n<b>") == ["{$x} <b>!"]
    with pytest.raises(LookupError, match="name"):
        catalogue().text("win-name")


def test_the_page_gets_every_message_and_the_names_of_the_languages():
    handed = for_page("de")
    assert handed["languages"] == {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français"}
    assert handed["messages"]["time-left"] == ["Noch ", {"blank": "time"}, "."]
