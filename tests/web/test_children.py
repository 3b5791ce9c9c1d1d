"""What the page shows children who can't read, and the taps that set their game up."""

from playwright.sync_api import expect

from companion.rules.events import Foul
from companion.rules.reasons import FoulKind


def test_a_foul_is_a_picture_on_its_player_until_the_next_flip_and_can_be_waved_off(play, browse, inspect):
    served = play("--setup")
    served.do("camera", choice="none")
    served.do("start", options={"names": "Ana,Ben"})
    page = browse(served.url)
    fouls = {
        "Ben, give those cards to Ana.": Foul(1, FoulKind.WRONG_TAKER, owner=0),
        "Ana, in a war lay 3 face down.": Foul(0, FoulKind.FACE_DOWN, laid=2, due=3),
        "Ana, put won cards under your pile.": Foul(0, FoulKind.REPLAYED),
    }
    for prompt, foul in fouls.items():
        served.do("flip", cards=[["K"], ["2"]])
        expect(page.locator(".next")).to_have_text("Flip!")
        expect(page.locator(".to-do:visible")).to_have_count(0)
        served.desktop.send(lambda core, foul=foul: core.session.announce([foul], core.keeper.when)).result()
        expect(page.locator(".next")).to_have_text(prompt)
        expect(page.locator(f".seat-{foul.player} .to-do")).to_be_visible()
        expect(page.locator(".seat.glad")).to_have_count(0)
        inspect(page, f"foul-{foul.offence}")
    page.get_by_role("button", name="That's not what happened").click()
    expect(page.locator(".to-do:visible")).to_have_count(0)
    expect(page.locator(".captions")).to_contain_text("Sorry, Ana.")


def test_a_head_start_number_cards_and_ten_minutes_are_a_tap_each(play, browse, inspect):
    served = play("--setup")
    served.do("camera", choice="none")
    served.do("start", options={"names": "Ana,Ben"})
    served.do("flip", cards=[["K"], ["2"]])
    served.do("lobby")
    page = browse(served.url)
    page.get_by_role("button", name="Set up").click()
    page.get_by_role("button", name="Next").click()
    page.locator(".head-start").get_by_role("button", name="Ben").click()
    expect(page.locator(".head-start [aria-pressed=true]")).to_have_text("Ben")
    inspect(page, "head-start")
    page.get_by_role("button", name="Next").click()
    page.get_by_label("Number cards only").check()
    page.get_by_label("Play for ten minutes").check()
    inspect(page, "ten-minutes")
    page.get_by_role("button", name="Start").click()
    expect(page.locator(".count strong")).to_have_text(["17", "23"])
    expect(page.locator(".clock strong")).to_have_text("10:00")
    served.do("flip", cards=[["A"], ["2"]])
    served.desktop.send(lambda core: setattr(core.keeper.sitting, "left", 0)).result()
    expect(page.locator(".ending h2")).to_have_text("Ben wins today!")
    inspect(page, "sitting-result")
