"""Whole journeys, in real Chromium."""

import json
import zipfile

from playwright.sync_api import expect

from tests import film_clock
from tests.support import COMMAND, calls, records, run
from tests.web.conftest import PHONE
from tests.web.filmed_phone import CAMERA_FLAGS, FilmedPhone
from tests.web.gestures import expect_counts, from_the_menu, press, tap, tapped_game


def test_from_set_up_to_the_end_screen_on_a_film(play, browse, inspect, short_war, home):
    film, _, events = short_war
    served = play(film, "--setup")
    page = browse(served.url)
    expect(page.locator(".camera-view .read")).to_have_count(2)
    page.get_by_label("A webcam overhead").check()
    inspect(page, "1-camera")
    press(page, "Next")
    page.get_by_label("Player 1's name").fill("<script>")
    page.get_by_label("Player 2's name").fill("Zoë")
    page.get_by_label("Say it like").last.fill("Zo-ee")
    inspect(page, "2-players")
    press(page, "Next")
    page.get_by_label("5 min").check()
    expect(page.locator(".advice").last).to_contain_text("until the time limit: 5 minutes")
    inspect(page, "3-rules")
    page.get_by_text("House rules").click()
    page.get_by_label("Cards in the deck").fill("6")
    page.get_by_label("Face down in a war").fill("1")
    page.get_by_text("Voice and mood").click()
    expect(page.locator(".advice").last).to_contain_text("takes about 1 minute")
    inspect(page, "3-more-rules")
    press(page, "Next")
    expect(page.locator(".seat-list")).to_contain_text("at the right of the picture")
    inspect(page, "4-seats")
    press(page, "Start the game")
    expect(page.locator(".seat h2")).to_contain_text(["<script>", "Zoë"])
    expect(page.locator(".war")).to_have_text("WAR!")
    expect(page.locator(".ending h2")).to_have_text(f"{('<script>', 'Zoë')[events[-1]['winner']]} wins!")
    expect(page.locator(".captions")).to_contain_text("Three cheers for <script>!")
    assert "wins the game, with 6 cards" in str(served.ask("state")["captions"])
    assert calls(served.events) == calls(events)
    assert not (home / "reports").exists()
    from_the_menu(page, "Report a problem")
    with zipfile.ZipFile(page.locator("dialog .address").inner_text()) as report:
        assert len(json.loads(report.read("log.json"))["log"]) >= 3
    press(page, "Close")
    inspect(page, "6-ending")

    press(page, "Fix a card")
    expect(page.locator(".battles .crop")).to_have_count(6)
    page.wait_for_function("() => [...document.querySelectorAll('.crop')].every((crop) => crop.naturalWidth === 96)")
    inspect(page, "7-battles")
    press(page, "Close")
    press(page, "More")
    inspect(page, "8-menu")
    press(page, "Close")
    press(page, "Set up a new game")
    inspect(page, "0-home")
    press(page, "Past games")
    expect(page.locator(".past-games polyline").first).to_be_attached()
    inspect(page, "9-history")
    press(page, "Close")
    page.get_by_role("button", name="Play again").click()
    expect_counts(page, 3, 3)
    assert json.loads((home / "table.json").read_text())["seats"] == ["left", "right"]


def test_a_game_by_taps_alone_with_a_correction_and_a_reload(play, browse, inspect):
    served = play("--setup", "--names", "=1+1,Ben", "--cards", "8", "--face-down", "1")
    page = browse(served.url, PHONE)
    page.get_by_role("combobox", name="Camera").select_option("none")
    expect(page.locator(".progress li")).to_have_count(3)
    for button in ("Next", "Next", "Start the game"):
        press(page, button)
    tap(page, "king", "2")
    expect_counts(page, 5, 3)
    page.keyboard.type("93")
    expect_counts(page, 6, 2)
    inspect(page, "5-taps")

    press(page, "Fix a card")
    press(page, "Ben's 2: change it")
    inspect(page, "7-picker")
    press(page, "ace")
    expect(page.locator(".battles strong")).to_have_text(["=1+1 won", "Ben won"])
    press(page, "Close")
    expect_counts(page, 4, 4)
    expect(page.locator(".captions")).to_have_text("Corrected. =1+1 has 4, Ben has 4.")

    tap(page, "5", "5")
    expect(page.locator(".next")).to_have_text("1 down, then flip one.")
    page.reload()
    expect_counts(page, 3, 3)
    expect(page.locator(".pot")).to_have_text("2 cards in the pot")
    press(page, "Pause")
    expect(page.locator(".clock")).to_contain_text("paused")
    press(page, "Play on")
    tap(page, "queen", "4")
    expect_counts(page, 7, 1)
    press(page, "Undo")
    expect_counts(page, 3, 3)
    tap(page, "queen", "4")
    press(page, "More")
    press(page, "Flip that one again")
    expect_counts(page, 3, 3)
    press(page, "More")
    press(page, "Set the counts")
    page.get_by_role("spinbutton").first.fill("4")
    page.get_by_role("spinbutton").last.fill("2")
    inspect(page, "7-counts")
    press(page, "Save the counts")
    expect_counts(page, 4, 2)
    tap(page, "queen", "4")
    expect(page.locator(".ending h2")).to_have_text("=1+1 wins!")
    assert "'=1+1; Ben" in run("history", "--csv").stdout
    press(page, "Rematch")
    expect_counts(page, 4, 4)


def test_think_gives_nothing_away_on_the_page_or_in_speech(play, browse, inspect):
    served = tapped_game(play, preset="classroom", piles="2,6")
    page = browse(served.url)
    tap(page, "3", "4", "2", "7")
    expect(page.locator(".next")).to_have_text("Who wins?")
    expect_counts(page, 2, 6)
    inspect(page, "5-think")
    state, (flip,) = served.ask("state"), served.ask("flips/99")["flips"]
    sent = json.dumps([page.inner_text("body"), [line["text"] for line in state["captions"]]])
    assert [word for word in ("12", "14", "akes", "wins the", "Ben wins") if word in sent] == []
    assert (state["game"]["ending"], state["game"]["chart"], "winner" in flip) == (None, [[2, 6]], False)
    assert served.ask("history")["games"] == []
    press(page, "Show the answer")
    expect(page.locator(".ending h2")).to_have_text("Ben wins!")


def test_the_working_teams_and_a_match_are_shown(play, browse, inspect):
    served = tapped_game(play, variant="multiply")
    page = browse(served.url)
    tap(page, "3", "4", "2", "7")
    expect(page.locator(".working")).to_have_text(["3 × 4 = 12", "2 × 7 = 14"])
    inspect(page, "5-working")
    served.do(
        "start", options={"names": "Ana,Ben,Cy,Wolfeschlegelsteinhausen", "teams": "true", "best_of": "3", "ante": "2"}
    )
    served.do("flip", cards=[["KH"], ["2S"], ["3D"], ["9C"]])
    expect(page.locator(".extra").first).to_have_text("Team 1 · Games won: 0 · Tokens: 0")
    inspect(page, "5-four")
    served.do("start", options={"names": "Ana,Ben", "mood": "calm"})
    expect(page.locator(".seat")).to_have_count(2)
    expect(page.locator(".count strong")).to_have_count(0)


def test_a_phone_is_the_camera_and_the_speaker_and_comes_back(play, browse, inspect, short_war):
    film, flags, events = short_war
    served = play("--phone", *flags, program=film_clock.PROGRAM)
    laptop = browse(served.url)
    expect(laptop.locator(".qr .address")).to_have_text(served.phone_url)
    laptop.get_by_text("The phone won't connect").click()
    inspect(laptop, "8-phone")
    laptop.close()
    phone = browse("about:blank", PHONE, CAMERA_FLAGS)
    camera = FilmedPhone(phone, served.phone_url, film)
    with phone.expect_response(lambda answer: "api/speech" in answer.url, timeout=300_000) as speech:
        press(phone, "Play the voice here")
        camera.show_the_film()
    assert (speech.value.status, speech.value.headers["content-type"]) == (200, "audio/wav")
    expect(phone.locator(".ending h2")).to_contain_text("wins")
    assert calls(served.events) == calls(events)
    with zipfile.ZipFile(served.ask("report", {})["file"]) as report:
        assert len(report.read("last-20-seconds.mp4")) > 10_000
    camera.run_on()
    other = browse(served.phone_url, PHONE)
    expect(other.locator("#notices")).to_contain_text("This phone is a scoreboard.")
    press(other, "Rematch")
    expect(phone.locator(".seat")).to_have_count(2)
    served.wait_for(lambda state: state["camera"]["has_phone"])
    phone.goto("about:blank")
    gone = served.wait_for(lambda state: film_clock.skip_a_second() or state["game"]["blind"] == "gone")
    assert not gone["game"]["clock"]["running"]
    phone.goto(served.phone_url)
    served.wait_for(lambda state: not state["game"]["blind"])


def test_after_a_crash_the_page_offers_the_game_as_it_stood(play, browse):
    served = play("--setup", program=COMMAND)
    served.do("start", options={"names": "Ana,Ben", "time_limit": "10m"})
    served.do("flip", cards=[["K"], ["2"]])
    served.kill()
    page = browse(play("--setup").url)
    page.get_by_role("button", name="Ana 27, Ben 25").click()
    expect_counts(page, 27, 25)
    expect(page.locator(".clock")).to_have_text("10:00 left")
    assert len(records(run("history", "--json").stdout)) == 1
