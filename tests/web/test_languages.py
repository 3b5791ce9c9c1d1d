"""The page in other languages: nothing left in English, nothing unfilled, and nothing too wide for a phone."""

import os
import re
import socket
from pathlib import Path

import pytest
from playwright.sync_api import expect

from companion.classroom.routes import STATIC as CLASS_STATIC
from companion.desktop.sources import open_source
from companion.errors import CompanionError, InputError, worded
from companion.language import LANGUAGES
from companion.language.catalogue import catalogue
from companion.language.page import messages
from companion.setup.style import Style
from companion.web.messages import plan_from
from companion.web.page import STATIC
from tests.web.conftest import PHONE
from tests.web.gestures import expect_counts, flip, press

OTHERS = [language for language in LANGUAGES if language != "en"]
NOT_WORDS = {"War Companion", "Player ${seat + 1}"}  # the last is stored, and never shown
ALL_THAT_IS_TOLD = """() => [...document.querySelectorAll("body :not(noscript, .address, [lang])")].flatMap((e) => [
  ...[...e.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
  ...["aria-label", "title", "placeholder", "alt"].map((name) => e.getAttribute(name) ?? ""),
]).join(" ")"""
TOO_WIDE = """() => [
  ...[document.documentElement, ...document.querySelectorAll("dialog, button, .tile-body, .progress li, .notice")]
    .filter((e) => e.scrollWidth > e.clientWidth + 1),
  ...[...document.querySelectorAll(".seat > *, .name > *, .result > *, .step, .ending h2")].filter((e) => {
    const [own, meadow] = [e, e.closest(".meadow")].map((part) => part.getBoundingClientRect());
    return own.height && (own.left < meadow.left - 1 || own.right > meadow.right + 1 || own.top < meadow.top - 1);
  }),
].map((e) => e.outerHTML.slice(0, 200))"""


def texts_in(parts):
    for part in parts:
        if isinstance(part, str):
            yield part
        else:
            for variant in part.get("variants", {}).values():
                yield from texts_in(variant)


def words_in(text):
    return set(re.findall(r"[^\W\d_]{3,}", text.casefold()))


def vocabulary(language):
    return words_in(" ".join(text for parts in messages(language).values() for text in texts_in(parts)))


def english_in(text, language):
    return words_in(text) & (vocabulary("en") - vocabulary(language))


def test_the_scripts_hold_no_sentence_and_ask_for_no_key_that_is_missing():
    keys = set()
    for file in (*STATIC.glob("*.js"), *CLASS_STATIC.glob("*.js")):
        code = re.sub(r"(?m)(^| )//.*|/\*\*(?s:.*?)\*/", "", file.read_text(encoding="utf-8"))
        keys |= set(re.findall(r'\bt\("([\w-]+)"', code)) | set(re.findall(r'"(page-[\w-]+)"', code))
        assert set(re.findall(r'["`]([A-Z][a-z]+(?:[ ,.!?…][^"`\n]*)?)["`]', code)) <= NOT_WORDS, file.name
    assert len(keys) > 150
    assert sorted(keys - set(messages("en"))) == []


@pytest.mark.parametrize("language", OTHERS)
def test_what_a_form_can_get_wrong_is_told_in_the_language(language):
    slips = [
        {"cards": "500"},
        {"cards": "2.5"},
        {"cards": "2", "players": "3"},
        {"piles": "x"},
        {"piles": "52,0"},
        {"piles": "90,90"},
        {"piles": "9,9,9", "names": "A,B"},
        {"time_limit": "90000s"},
        {"time_limit": "-5"},
        {"late": "-1"},
        {"think": "500"},
        {"best_of": "2"},
        {"teams": "true", "players": "3"},
        {"variant": "add", "x": "2"},
        {"single_pass": "true", "running_out": "reshuffle"},
        {"names": "Ana,ana"},
        {"rate": "5"},
        {"stakes": "x" * 300},
    ]
    for options in slips:
        with pytest.raises(InputError) as refusal:
            plan_from(options, Style())
        assert english_in(re.sub(r"--[a-z-]+", "", worded(refusal.value, language)), language) == set()
        assert worded(refusal.value, "en") == str(refusal.value)


def test_a_dead_stream_is_told_of_in_the_players_language():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{unheard.getsockname()[1]}/video"
        with pytest.raises(CompanionError) as failure:
            open_source(address)
    assert worded(failure.value, "de") == catalogue("de").text("error-dead-stream", address=address)


def test_every_screen_follows_the_browsers_language_and_fits_a_phone(play, browse):
    served = play("--setup")
    served.do("camera", choice="phone")
    page = browse(served.url, PHONE, locale="de-AT")
    text = catalogue("de").text

    def check(name, sign, language="de"):
        expect(page.locator(sign).first).to_be_visible()
        told = page.evaluate(ALL_THAT_IS_TOLD).replace("War Companion", "")
        assert (english_in(told, language), re.findall(r"\{\S*|undefined|NaN", told)) == (set(), []), name
        assert page.evaluate(TOO_WIDE) == [], name
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder) / f"{language}-{name}.png", full_page=not sign.startswith("dialog"))

    def check_dialog(*keys, sign="dialog"):
        for key in keys:
            press(page, text(key))
        check(keys[-1], sign)
        press(page, text("page-close"))

    expect(page.locator("html")).to_have_attribute("lang", "de")
    check("camera", ".qr img")
    press(page, text("page-deck-choose"))
    check_dialog("page-teach")
    press(page, text("page-next"))
    check("players", ".player")
    press(page, text("page-next"))
    for key in ("page-house-rules", "page-voice-and-mood"):
        page.get_by_text(text(key)).click()
    check("rules", ".advice .sign")
    press(page, text("page-next"))
    check("seats", ".seat-list li")
    served.do("camera", choice="none")
    press(page, text("page-start"))
    check("deal", ".meadow")
    expect(page.locator(".key").last).to_have_text("A")
    page.keyboard.type("bb")
    expect(page.locator(".played .rank")).to_have_text(["B", "B"])
    check("war", ".war-pot")
    check_dialog("page-fix", sign="dialog .card")
    check_dialog("page-more")
    for item in ("page-rules", "page-lead", "page-counts", "page-missed", "page-end-game"):
        check_dialog("page-more", item)

    four = {"names": "Ana,Bo,Cy,Wolfeschlegelsteinhausen", "teams": "true", "best_of": "3", "ante": "2"}
    served.do("start", options=four | {"language": "de"})
    flip(served, "KH 2S 3D 9C", "2H KS 3H 9D")
    served.do("undo")
    check("four", ".controls :text-is('Vor')")
    assert served.do("end") == served.do("end_match") == {}
    for language, then in (("de", "es"), ("es", "fr"), ("fr", "de")):
        text = catalogue(language).text
        check("ending", ".final", language)
        press(page, text("page-more"))
        check("menu", "dialog", language)
        page.locator("dialog [name=language]").select_option(then)
        expect(page.locator("html")).to_have_attribute("lang", then)
    text = catalogue("de").text
    assert served.do("reflip", at="0:0") == {"error": text("error-moved-on")}
    press(page, text("page-new-game"))
    check("home", ".home")
    check_dialog("page-past-games", sign=".past-games")
    served.do("new_tournament", title="Liga", format="round-robin", names=["Ana", "Bo", "Cy", "Di"], options={})
    served.do("tie_result", title="Liga", tie=1, winner="Bo")
    press(page, text("tournament-title"))
    page.locator(".tournaments button").click()
    check("standings", "dialog .standings")


def test_a_language_that_was_chosen_outranks_the_browsers(play, browse):
    served = play("--setup", "--language", "en")
    page = browse(served.url, locale="fr-FR")
    page.get_by_label("For players who can't see").check()
    expect(page.get_by_role("status").filter(has_text="every card aloud")).to_be_attached()
    assert served.ask("state")["language"] == "en"
    served.do("camera", choice="none")
    page.get_by_label("Language").select_option("es")
    for button in ("Siguiente", "Siguiente", "Empezar la partida"):
        press(page, button)
    expect_counts(page, 26, 26)
    options = served.ask("state")["lobby"]["options"]
    assert (options["language"], options["mood"]) == ("es", "describe")
