"""In German, whose words are longest: what must be read or tapped is on the screen, whole, and large enough."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from companion.language.catalogue import catalogue
from tests.web.conftest import PHONE
from tests.web.gestures import flip, press

SIZES = [(320, 568), (375, 667), (667, 375), (1280, 720)]
FOUR = "Alexander,Charlotte,Anna Lena,Bo"
text = catalogue("de").text
FAULTS = """() => {
  const root = [...document.querySelectorAll("dialog")].pop() ?? document.body;
  const shown = (selector) => [...root.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const faults = [], note = (fault, e) => faults.push(`${fault}: ${e.className} ${e.textContent.slice(0, 40)}`);
  for (const e of shown(".next, .helpers button, .key, .tool, .answers button, .again, .why, .step, .primary.big")) {
    const { right, bottom } = e.getBoundingClientRect();
    if (bottom > innerHeight || right > innerWidth) note("off the screen", e);
  }
  for (const e of [document.documentElement, root, ...shown(".scrolls, button, h2, bdi, .person")]) {
    if (e.clientWidth && e.scrollWidth > e.clientWidth + 1) note("too wide", e);
  }
  for (const e of shown(".seat h2, .extra, .played .card, .count strong, .result > :not(.unseen), .step")) {
    const [own, meadow] = [e, e.closest(".meadow")].map((part) => part.getBoundingClientRect());
    const overs = [meadow.left - own.left, own.right - meadow.right, meadow.top - own.top, own.bottom - meadow.bottom];
    if (own.height && Math.max(...overs) > 1) note("outside the meadow", e);
  }
  for (const e of shown(":not(svg *, .unseen, .unseen *, option)")) {
    for (const node of [...e.childNodes].filter((node) => node.data?.trim())) {
      if (parseFloat(getComputedStyle(e).fontSize) < 10) note("under 10 px", e);
      for (const word of node.data.matchAll(/\\p{L}+/gu)) {
        const range = new Range();
        range.setStart(node, word.index), range.setEnd(node, word.index + word[0].length);
        if (range.getClientRects().length > 1) note(`${word[0]} is broken`, e);
      }
    }
  }
  return faults;
}"""
# The referee asks these only of a camera's picture.
ASKED = """async (asked) => {
  const { shared, tellListeners } = await import("./link.js");
  Object.assign(shared.state.game, asked);
  shared.state.camera.choice = "camera:0";
  tellListeners();
}"""


@pytest.fixture
def phone(play, browse):
    served = play("--phone", "--setup", "--language", "de")
    served.do("camera", choice="none")
    page, faults = browse(served.phone_url, PHONE), {}

    def check(name, sign, page=page):
        expect(page.locator(sign).first).to_be_visible()
        expect(page.locator(".war")).to_be_hidden()
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            if found := page.evaluate(FAULTS):
                faults[f"{name} {width}"] = found
            if folder := os.environ.get("SCREENSHOTS"):
                page.screenshot(path=Path(folder) / f"small-{name}-{width}.png")

    def start(names="Alexander,Charlotte", **options):
        assert served.do("start", options={"names": names, "language": "de"} | options) == {}

    yield served, page, start, check
    assert not faults, "\n".join(f"{screen}: {found}" for screen, found in faults.items())


def test_a_game_fits(phone, browse):
    served, page, start, check = phone
    start(jokers="high", ante="2")
    check("deal", ".keypad")
    flip(served, "K 2", "9 9", "3 4")
    served.do("undo")
    check("war", ".controls :text-is('Vor')")
    page.evaluate(ASKED, {"question": {"takers": [0, 1]}, "next": text("page-next-missed")})
    check("question", ".helpers button")
    served.do("end")
    check("ending", ".final")
    start(FOUR, best_of="3", ante="2")
    flip(served, "K 2 3 4", "10 Q 3 4")
    check("four", ".of-4 .verdict")
    press(page, text("page-fix"))
    check("fix", "dialog .card")
    press(page, text("page-close"))
    page.evaluate(ASKED, {"question": {"takers": [0, 1, 2, 3]}, "next": text("page-next-missed")})
    check("four-question", ".helpers button")
    assert served.do("end") == served.do("end_match") == {}
    check("four-ending", ".final li:nth-child(4)")
    computer = browse(served.url)
    press(computer, text("page-more"))
    check("menu", "dialog", computer)
    press(computer, text("page-past-games"))
    computer.get_by_role("button", name=text("history-battles")).first.click()
    check("battles", ".calls", computer)
    served.do("lobby")
    check("home", ".home")
    served.do("new_tournament", title="Liga", format="round-robin", names=FOUR.split(","), options={})
    served.do("tie_result", title="Liga", tie=1, winner="Alexander")
    press(computer, text("tournament-title"))
    computer.locator(".tournaments button").click()
    check("standings", ".standings", computer)
    computer.reload()
    computer.get_by_role("button", name=text("page-set-up-detail")).click()
    check("no-camera", "[name=deck]", computer)


def test_a_lesson_fits(phone):
    served, _, start, check = phone
    start(preset="classroom")
    assert served.do("flip", cards=[["7", "8"], ["10", "9"]]) == {}
    check("sums", ".digits")
    assert served.do("sum", seat=0, answer="56") == served.do("sum", seat=1, answer="9") == {}
    assert served.do("sum", seat=1, answer="9") == {}
    check("marked", ".working")
    start(variant="race-multiply")
    flip(served, "7 8")
    check("race", ".race")
    start(think="sweep")
    flip(served, "7 8")
    check("who-wins", ".pad .row")
