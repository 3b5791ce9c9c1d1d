"""The page claims nothing untrue, hides no rule, and forgets no choice."""

import re
import time
from dataclasses import dataclass

import pytest
from playwright.sync_api import expect

from companion.desktop.sources import cameras
from tests.support import COMMAND
from tests.web.conftest import PHONE
from tests.web.gestures import expect_counts, flip, from_the_menu, press, tap, tapped_game

needs_no_camera = pytest.mark.skipif(bool(cameras()), reason="this machine has a camera")
COUNT_SOUNDS = """
window.sounds = 0;
const fetched = window.fetch;
window.fetch = (url, ...rest) => ((window.sounds += String(url).includes("speech")), fetched(url, ...rest));
"""


def test_mute_silences_a_phone_and_a_report_claims_no_video(play, browse):
    served = tapped_game(play)
    served.do("mute", muted=False)
    page = browse(served.url, PHONE)
    page.evaluate(f"() => {{ {COUNT_SOUNDS} }}")
    from_the_menu(page, "Play the voice on this device")
    flip(served, "K 2")
    page.wait_for_function("() => sounds > 0")
    served.do("mute", muted=True)
    expect(page.get_by_role("button", name="Unmute")).to_be_visible()
    heard = page.evaluate("sounds")
    flip(served, "K 3")
    expect_counts(page, 28, 24)
    assert page.evaluate("sounds") == heard
    from_the_menu(page, "Report a problem")
    expect(page.locator("dialog")).to_contain_text("There was no picture to save.")


@pytest.mark.parametrize("options", [{"time_limit": "off"}, {"think": "sweep"}])
def test_the_clock_on_the_page_stops_where_the_referees_does(play, browse, options):
    served = tapped_game(play, **options)
    page = browse(served.url)
    page.clock.install()
    page.reload()
    tap(page, "king", "2")
    served.wait_for(lambda state: state["game"]["flip"])
    expect(page.locator(".played .rank")).to_have_count(2)
    expect(page.locator(".next")).not_to_contain_text("Deal")
    page.clock.fast_forward(200_000)
    expect(page.locator(".clock strong")).to_have_text(re.compile("0:4[45]|29:1[56]"))


def test_all_the_rules_are_shown_and_the_keypad_fits_a_small_laptop(play, browse, inspect):
    served = tapped_game(play, names="Ana,Ben,Cy,Di", teams="true", best_of="3", ante="2", stakes="sings")
    page = browse(served.url, {"viewport": {"width": 1366, "height": 640}})
    expect(page.locator(".captions")).to_contain_text("13 cards each")
    expect(page.get_by_role("button", name="ace", exact=True)).to_be_in_viewport(ratio=1)
    flip(served, "K 2 3 4")
    from_the_menu(page, "The rules of this game")
    expect(page.locator("dialog")).to_contain_text("best of 3")
    inspect(page, "8-rules")
    served.do("lobby")
    expect(page.get_by_role("button", name="Play again")).to_contain_text("Ana and Cy against Ben and Di")
    served.do("start", options={"names": "Ana,Ben", "variant": "multiply"})
    flip_of_two = [["5", "3"], ["3", "5"]]
    served.do("flip", cards=flip_of_two)
    expect(page.locator(".pot")).to_contain_text("4")
    expect(page.get_by_role("button", name="ace", exact=True)).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


@needs_no_camera
def test_set_up_loses_no_choice_in_silence(play, browse, inspect):
    served = play("--setup")
    page = browse(served.url)
    expect(page.locator("h1")).to_have_text("Playing without a camera")
    expect(page.get_by_text("Choose a place for it")).to_be_hidden()
    inspect(page, "1-no-camera")
    press(page, "Next")
    page.get_by_label("Player 1's name").fill("\u200b\u3164")
    press(page, "Next")
    expect(page.locator("#toast")).to_contain_text("can be seen")
    page.get_by_label("Player 1's name").fill("Ana")
    expect(onward := page.get_by_role("button", name="Next")).to_be_enabled()
    page.clock.pause_at(time.time() + 600)  # so that the second click is a quick one on any machine
    onward.dblclick(delay=60)
    expect(page.locator("h1")).to_have_text("Choose the rules")
    page.clock.resume()

    page.get_by_label("Or your own limit").fill("7.5")
    page.get_by_text("House rules").click()
    page.get_by_label("Jokers").select_option("high")
    page.get_by_label("The loser…").fill("sings")
    page.keyboard.press("Tab")
    page.get_by_label("What wins").select_option("add")
    expect(page.locator(".others")).to_have_text("To suit that, I also changed: “Jokers”.")
    page.get_by_label("What wins").select_option("classic")
    expect(page.get_by_label("Jokers")).to_have_value("high")
    page.get_by_label("Quick").check()
    expect(page.locator(".others")).to_have_text("To suit that, I also changed: “Time limit”.")
    page.get_by_label("Little kids").check()
    expect(page.get_by_label("Or your own limit")).to_have_value("7.5")

    page.get_by_label("Head start").fill("30")
    page.keyboard.press("Tab")
    expect(page.locator(".advice").last).to_contain_text("“Head start: each one's cards”")
    page.get_by_label("Head start").fill("")
    page.keyboard.press("Tab")
    page.reload()
    expect(page.locator("h1")).to_have_text("Choose the rules")
    press(page, "Start the game")
    assert served.wait_for(lambda state: state["game"])["lobby"]["options"] == {
        "names": "Ana,Player 2",
        "jokers": "high",
        "stakes": "sings",
        "time_limit": "450s",
        "face_down": "1",
        "single_pass": "true",
        "mood": "teach",
    }


@needs_no_camera
def test_a_described_game_is_played_without_a_camera_and_can_be_quit(play, browse):
    served = play("--names", "Ana,Ben", "--time-limit", "1m", program=COMMAND)
    page = browse(served.url, may_lose_touch=True)
    expect(page.locator(".clock")).to_have_text("1:00 left")
    tap(page, "king", "2")
    expect_counts(page, 27, 25)
    from_the_menu(page, "Quit")
    expect(page.locator("h1")).to_have_text("Goodbye")
    assert served.process.wait(30) == 0


def test_play_says_why_it_ends_when_no_page_is_left(play):
    served = play("--names", "Ana,Ben", program=COMMAND)
    flip(served, "K 2")
    served.do("end")
    assert served.process.wait(60) == 0
    assert "no page is open" in served.process.stderr.read()


@dataclass(frozen=True)
class AsTheReferee:
    act: object

    def __call__(self, core):
        self.act(core.keeper)


def test_a_question_is_answered_with_one_tap_and_hard_cards_bring_an_offer(play, browse, inspect):
    from companion.rules.events import Unsure
    from companion.rules.inputs import Unseen
    from companion.rules.reasons import Cause

    served = tapped_game(play)
    desktop, page = served.desktop, browse(served.url)
    ask = AsTheReferee(lambda keeper: keeper.ask_who_took_it(Unseen(0, Cause.PICTURE_GAP, (0.5, 0.5))))
    tap(page, "5", "5")
    expect_counts(page, 25, 25)
    desktop.send(ask).result(30)
    press(page, "Nothing was played")
    expect(page.locator(".helpers button")).to_have_count(0)
    desktop.send(ask).result(30)
    expect(page.locator(".helpers button")).to_have_text(["Ana took it", "Ben took it", "Nothing was played"])
    inspect(page, "5-question")
    press(page, "Ben took it")
    expect(page.locator(".count")).to_have_text(["21 cards", "31 cards"])
    press(page, "Fix a card")
    expect(page.locator(".battles li").first).to_have_text("Cards not seenBen won")
    inspect(page, "5-unseen-battle")
    page.keyboard.press("Escape")

    for _ in range(3):
        assert not desktop.snapshot.game.offers_learning
        desktop.send(AsTheReferee(lambda keeper: keeper.session.announce([Unsure(0, Cause.UNCLEAR)], 0))).result(30)
    press(page, "Teach me your deck")
    press(page, "Begin")
    expect(page.locator(".clock")).to_contain_text("paused")
    press(page, "Done")
    expect(page.locator(".clock")).to_contain_text("left")
    assert (desktop.snapshot.game.plan.deck, desktop.snapshot.game.offers_learning) == ("my deck", False)
