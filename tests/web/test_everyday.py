"""Small things that a family meets every day: what is kept, what is told, and where the focus goes."""

import re

import pytest
from playwright.sync_api import expect

from companion.language import LANGUAGES
from companion.language.catalogue import catalogue
from companion.rules.reasons import Ending
from tests.support import run, started
from tests.web.conftest import PHONE
from tests.web.gestures import expect_counts, flip, from_the_menu, press, tapped_game


def test_the_same_players_in_the_other_order_keep_their_sides(play, browse):
    served = tapped_game(play, seats="right,left")
    assert served.do("lobby") == served.do("camera", choice="phone") == {}
    page = browse(served.url)
    page.get_by_role("button", name="Set up a game").click()
    press(page, "Next")
    page.get_by_label("Player 1's name").fill("Ben")
    page.get_by_label("Player 2's name").fill("Ana")
    press(page, "Next")
    press(page, "Next")
    expect(page.locator(".seat-list li")).to_have_text([re.compile("Ben.*left"), re.compile("Ana.*right")])
    press(page, "Start the game")
    expect(page.locator(".seating")).to_have_text("Ben at the left of the picture · Ana at the right of the picture")


def test_the_language_is_kept_for_the_next_start_and_the_demo_speaks_it(play, browse):
    first = play("--setup")
    assert first.do("restyle", language="de") == {}
    first.kill()
    with started("play", "--mute", "--no-browser", "--port", "0", "--address", "127.0.0.1") as second:
        try:
            url = next(found[0] for line in second.stdout if (found := re.search(r"http://\S+", line)))
            page = browse(url, may_lose_touch=True)
            expect(page.locator(".seat h2")).to_have_text(["Links", "Rechts"])
        finally:
            second.kill()
    assert "Ana" in (told := run("score", "--names", "Left,Ana", "--language", "fr", typed="K 2\n").stdout)
    assert ("Gauche" in told, "Left" in told) == (True, False)


def test_a_game_goes_on_in_the_language_chosen_on_the_first_screen_where_older_ones_are_offered_too(play, browse):
    served = tapped_game(play)
    flip(served, "K 2")
    served.do("start", options={"names": "Cy,Di"})
    flip(served, "2 K")
    served.do("lobby")
    page = browse(served.url)
    page.get_by_label("Language").select_option("de")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.get_by_role("button", name="Ana 27, Ben 25").click()
    expect_counts(page, 27, 25)
    assert served.ask("state")["language"] == "de"


def test_a_deck_can_be_chosen_with_no_camera_in_set_up_and_in_a_game(play, browse):
    served = play("--setup")
    served.do("camera", choice="none")
    page = browse(served.url)
    page.get_by_label("Deck").select_option("german")
    for button in ("Next", "Next", "Start the game"):
        press(page, button)
    expect(page.locator(".key").nth(9)).to_have_text("B")
    press(page, "More")
    page.get_by_label("Deck").select_option("french")
    expect(page.locator(".key").nth(9)).to_have_text("V")


def test_two_children_each_tap_their_own_card(play, browse, inspect):
    served = tapped_game(play)
    anas, bens = browse(served.url), browse(served.url, PHONE)
    press(anas, "king")
    expect(bens.locator(".played .rank")).to_have_text(["K"])
    press(bens, "2")
    expect_counts(anas, 27, 25)

    press(bens, "Only mine")
    inspect(bens, "5-own-seat")
    press(bens, "Ben")
    bens.keyboard.type("99")
    expect(bens.locator(".whose")).to_have_text("Waiting for Ana")
    expect(anas.locator(".played .rank")).to_have_text(["9"])
    assert "in already" in served.do("tap", seat=1, card="4")["error"]
    press(anas, "Undo")
    expect(bens.locator(".whose")).to_have_text("Tap Ben's card")
    press(bens, "ace")
    expect(anas.locator(".played .rank")).to_have_text(["A"])
    press(anas, "3")
    expect_counts(bens, 26, 26)


def test_the_end_screen_says_why_and_the_tokens_and_the_focus_is_never_lost(play, browse):
    served = tapped_game(play, piles="1,1", ante="3")
    page = browse(served.url)
    press(page, "king")
    press(page, "2")
    expect(page.locator(".ending")).to_contain_text("The winner took every card.")
    expect(page.locator(".ending")).to_contain_text("Ana is up 3 tokens and Ben is down 3 tokens.")
    expect(page.locator(".ending")).to_be_focused()
    press(page, "Rematch")
    expect(page.locator(".table")).to_be_focused()

    served.do("start", options={"names": "Ana,Ben", "preset": "classroom"})
    expect_counts(page, 26, 26)
    press(page, "7")
    press(page, "Score")  # a button that stays
    for seat, card in ((0, "8"), (1, "6"), (1, "9")):
        served.do("tap", seat=seat, card=card)
    expect(page.locator(".sum input").first).to_be_focused()
    page.keyboard.type("56\n")
    expect(page.locator(".sum input").last).to_be_focused()
    page.keyboard.type("54\n")
    expect(page.locator(".table")).to_be_focused()


def test_set_up_keeps_the_focus(play, browse):
    served, text = play("--setup"), catalogue("en").text
    served.do("camera", choice="none")
    page = browse(served.url)
    press(page, "Next")
    (add := page.locator(".players:has(.player) > button")).click()
    expect(page.locator(".player")).to_have_count(3)
    expect(add).to_be_focused()
    press(page, text("players-remove-seat", number=3))
    expect(page.locator(".setup :focus")).to_have_count(1)
    press(page, "Next")
    press(page, "Start the game")
    expect(page.locator(".table")).to_be_focused()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_ending_has_its_reason(language):
    told = {catalogue(language).text(f"page-why-{reason}") for reason in Ending if reason is not Ending.ABANDONED}
    assert len(told) == len(Ending) - 1 and all(text.endswith(".") for text in told)


def test_enter_twice_saves_the_counts_once_and_never_answers_the_query(play, browse):
    served = tapped_game(play)
    flip(served, "K 2")
    page, sent = browse(served.url), []
    from_the_menu(page, "Set the counts")
    page.on("request", lambda request: request.post_data and sent.append(request.post_data_json["counts"]))
    page.get_by_role("spinbutton").first.fill("30")
    page.keyboard.type("\n\n")
    expect(page.locator("dialog")).to_contain_text("That makes 55 cards")
    page.get_by_role("spinbutton").last.fill("22")
    page.locator("dialog form").evaluate("(form) => (form.requestSubmit(), form.requestSubmit())")
    expect_counts(page, 30, 22)
    assert sent == [["30", "22"]]


@pytest.mark.parametrize("signs", ["×", "×+", "×+−"])
def test_a_childs_report_is_one_sheet(play, browse, signs):
    served = tapped_game(play, preset="classroom", language="de")
    served.do("flip", cards=[["7", "8"], ["6", "9"]])
    served.do("sum", seat=0, answer="56")

    def at_its_longest(route):
        (child,) = route.fetch().json()["children"]
        fact = {"fact": "12×13", "right": 10, "wrong": 12, "median_seconds": 12.5}
        child["picked_out"] = [fact | {"status": status} for status in ("missed", "slow", "improved")] * 20
        child["progress"] = [{"right": 100, "answers": 120, "median_seconds": 12.5}] * 2
        child |= {"taken_rightly": 100, "takings": 120}
        cells = [[row, column, "missed", True] for row in range(1, 14) for column in range(1, 14)]
        route.fulfill(json={"children": [child | {"grids": dict.fromkeys(signs, cells)}] * 2})

    page = browse("about:blank")
    page.route("**/api/answers/*", at_its_longest)
    page.goto(f"{served.url}report.html")
    expect(page.locator("table")).to_have_count(2 * len(signs))
    for paper in ("A4", "Letter"):
        sheets = page.pdf(format=paper, margin=dict.fromkeys(("top", "bottom", "left", "right"), "12mm"))
        assert len(re.findall(rb"/Type /Page\b", sheets)) == 2, paper
