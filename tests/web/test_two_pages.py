"""Two pages at one game, doing things at random."""

from contextlib import closing
from random import Random
from urllib.parse import urlsplit

from playwright.sync_api import expect

from companion.core.session import Session
from companion.rules.inputs import Flip
from companion.store.journal import Journal
from tests.support import calls
from tests.web.conftest import PHONE
from tests.web.gestures import expect_counts, press, tapped_game

RANKS = "2359"  # few, so that there are wars
DEEDS = ["tap"] * 6 + ["half a tap"] * 2 + ["fix"] * 3 + ["undo"] * 4 + ["redo"] * 3 + ["reload", "restart"]


def replayed(home):
    with closing(Journal(home)) as journal:
        game = Session.resumed("play", journal.last_unfinished("play"), None, print).game
    flips = [step.entry.plays for step in game.steps if isinstance(step.entry, Flip)]
    return game.position.counts, ["".join(str(play[0]) for play in plays) for plays in flips]


def test_both_show_what_the_journal_replays_to_and_no_battle_goes_missing(play, browse, home):
    dice, served = Random(0), tapped_game(play, cards="104", face_down="1", time_limit="off")
    options = {"may_lose_touch": True}
    pages = [browse(served.url, **options), browse(served.url, PHONE, **options)]
    # Each version is the list of flips that should stand. Undo and redo step between them.
    versions, undone, done = [[]], [], set()

    def tap(page, first):
        """`first` is the page that taps the first card."""
        cards, announced = "".join(dice.choices(RANKS, k=2)), len(calls(served.events))
        first.keyboard.type(cards[0])
        if first is not page:
            expect(page.locator(".whose")).to_contain_text("Ben")
        page.keyboard.type(cards[1])
        served.wait_for(lambda _: len(calls(served.events)) > announced)
        assert calls(served.events)[-1]["cards"] == [[cards[0]], [cards[1]]]
        return [*versions[-1], cards]

    def fix(page):
        flips, rank = [*versions[-1]], dice.choice(RANKS)
        back = dice.randrange(min(len(flips), 4))
        press(page, "Fix a card")
        page.locator(".battles li").nth(back).get_by_role("button").first.click()
        press(page, rank)
        press(page, "Close")
        flips[-1 - back] = rank + flips[-1 - back][1]
        return flips

    for page in pages:
        expect_counts(page, 52, 52)
    for deed in ["tap", *dice.sample(DEEDS, len(DEEDS))]:
        page, other = dice.sample(pages, 2)
        before = served.ask("state")["game"]["at"]
        if deed in ("tap", "half a tap") or (deed == "fix" and versions[-1]):
            versions.append(fix(page) if deed == "fix" else tap(page, other if deed == "half a tap" else page))
            undone.clear()
        elif deed == "undo" and len(versions) > 1:
            press(page, "Undo")
            undone.append(versions.pop())
        elif deed == "redo" and undone:
            press(page, "Redo")
            versions.append(undone.pop())
        elif deed == "reload":
            page.reload()
        elif deed == "restart":
            served.kill()
            served = play("--resume", "--port", urlsplit(served.url).port)
        else:
            continue
        done.add(deed)
        now = served.wait_for(lambda state, before=before, deed=deed: deed == "reload" or state["game"]["at"] != before)
        counts, flips = replayed(home)
        assert flips == versions[-1]
        for shown in pages:
            expect(shown.locator(".table")).to_have_attribute("data-at", now["game"]["at"])
            expect_counts(shown, *counts)
            expect(shown.locator(".played .rank")).to_have_text([*"".join(flips[-1:])])
    assert done == set(DEEDS)


def test_no_key_is_lost_or_doubled_as_a_dialog_closes(play, browse):
    page = browse(tapped_game(play).url)
    keys = """(keys) => [...keys].forEach((key) =>
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })))"""
    press(page, "More")
    expect(page.locator(".dialog-head button")).to_be_visible()
    page.evaluate(f"() => (document.querySelector('.dialog-head button').click(), ({keys})('k2'))")  # within one frame
    expect_counts(page, 27, 25)
    press(page, "Ben's 2: change it")
    page.evaluate(keys, "a")
    expect_counts(page, 25, 27)
    page.keyboard.type("39")
    expect_counts(page, 24, 28)
