"""No game is lost or miscounted by what players do on the page."""

import json
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support import calls, records, run
from tests.web.gestures import expect_counts, flip, from_the_menu, press, tap, tapped_game


def test_an_unfinished_game_stays_on_offer_and_any_can_be_resumed(play, browse):
    crashed = tapped_game(play)
    flip(crashed, "K 2", "K 3", "K 4")
    crashed.kill()
    served = play("--names", "Cy,Di")
    served.do("camera", choice="none")
    page = browse(served.url, may_lose_touch=True)
    flip(served, "2 K")
    press(page, "Pause")
    expect(page.locator(".clock")).to_contain_text("paused")
    expect(page.locator("#notices")).to_contain_text("Ana 29, Ben 23")
    press(page, "Go on with it")
    expect_counts(page, 29, 23)
    from_the_menu(page, "Past games")
    expect(page.locator(".past-games li")).to_contain_text(["Cy 25, Di 27"])
    press(page, "Go on with this game")
    expect_counts(page, 25, 27)
    served.kill()
    assert calls(records(run("score", "--resume", "--game", "1", "--json", typed="K 2").stdout))[0]["counts"] == [
        30,
        22,
    ]


def test_undo_takes_back_the_last_thing_done_and_can_itself_be_taken_back(play, browse):
    served = tapped_game(play)
    flip(served, "K 2", "9 3")
    page = browse(served.url)
    press(page, "Fix a card")
    flip(served, "8 4")
    expect(page.locator(".battles li")).to_have_count(3)
    press(page, "Ben's 2: change it")
    press(page, "ace")
    expect(page.locator(".battles strong").last).to_have_text("Ben won")
    press(page, "Close")
    expect_counts(page, 27, 25)
    press(page, "Undo")
    expect_counts(page, 29, 23)
    expect(page.locator(".captions")).to_contain_text("fix")
    press(page, "Undo")
    expect_counts(page, 28, 24)
    press(page, "Redo")
    expect_counts(page, 29, 23)
    press(page, "Redo")
    expect_counts(page, 27, 25)
    expect(page.get_by_role("button", name="Redo")).to_have_count(0)


def test_what_was_begun_for_one_position_is_never_applied_to_another(play, browse):
    served = tapped_game(play)
    page = browse(served.url)
    before = served.ask("state")["game"]
    tap(page, "king")
    flip(served, "K 2")
    expect_counts(page, 27, 25)
    expect(page.locator(".whose")).to_contain_text("Ana")
    assert "moved on" in served.do("flip", cards=[["K"], ["2"]], at=before["at"])["error"]
    page.keyboard.type("3949")
    expect_counts(page, 25, 27)

    from_the_menu(page, "Set the counts")
    flip(served, "2 K")
    expect(page.get_by_role("spinbutton").first).to_have_value("24")
    press(page, "Save the counts")
    expect(page.locator("dialog")).to_have_count(0)
    expect_counts(page, 24, 28)

    from_the_menu(page, "Enter a missed battle")
    press(page, "king")
    flip(served, "2 K")
    press(page, "2")
    expect(page.locator("#toast")).to_contain_text("moved on")
    expect_counts(page, 23, 29)


def test_half_a_flip_does_not_outlive_a_timed_game(play, browse):
    served = tapped_game(play, time_limit="3s")
    page = browse(served.url)
    expect_counts(page, 26, 26)
    page.keyboard.type("k29")
    expect(page.locator(".ending h2")).to_have_text("Ana wins!")
    assert served.do("undo") == served.do("undo") == {}
    expect_counts(page, 26, 26)
    expect(page.locator(".whose")).to_contain_text("Ana")


def test_counts_that_lose_cards_are_queried_and_set_no_record(play, browse):
    served = tapped_game(play)
    flip(served, "K 2")
    page = browse(served.url)
    from_the_menu(page, "Set the counts")
    page.get_by_role("spinbutton").first.fill("1")
    page.get_by_role("spinbutton").last.fill("22")
    press(page, "Save the counts")
    expect(page.locator("dialog")).to_contain_text("That makes 23 cards, but I count 52.")
    assert served.ask("state")["game"]["counts"] == [27, 25]
    press(page, "Yes, save these counts")
    expect_counts(page, 1, 22)
    flip(served, "2 K")
    titles = [record["title"] for record in served.ask("history")["records"]]
    assert ("longest game" in titles, "fastest game" in titles) == (True, False)


def test_set_up_keeps_the_saved_seats_and_a_respelling_stays_with_its_name(play, browse, home):
    first = tapped_game(play, seats="right,left", say="Ah-nah,Benn")
    first.kill()
    served = play("--setup")
    served.do("camera", choice="phone")
    page = browse(served.url)
    page.get_by_role("button", name="Set up a game").click()
    press(page, "Next")
    page.get_by_label("Player 1's name").fill("Cy")
    expect(page.get_by_label("Say it like").first).to_have_value("")
    for button in ("Next", "Next", "Start the game"):
        press(page, button)
    options = served.wait_for(lambda state: state["game"])["lobby"]["options"]
    assert (options["names"], options["say"], options["seats"]) == ("Cy,Ben", ",Benn", "right,left")
    served.do("start", options={"names": "A,B,C"})
    assert json.loads((home / "table.json").read_text())["seats"] == ["right", "left"]


def test_ending_a_game_and_ending_a_match_are_two_things(play, browse, inspect):
    served = tapped_game(play, best_of="5", stakes="does the dishes")
    page = browse(served.url)
    for game, cards in enumerate(("K 2", "2 K"), start=2):
        flip(served, cards)
        from_the_menu(page, "End the game")
        press(page, "End it")
        expect(page.locator(".next")).to_contain_text(f"game {game}")
    flip(served, "K 2")
    from_the_menu(page, "End the match")
    press(page, "End it")
    expect(page.locator(".ending h2")).to_have_text("The match ends level")
    expect(page.locator(".final strong")).to_have_text(["1", "1"])
    press(page, "Undo")
    expect_counts(page, 27, 25)
    assert served.do("end") == served.do("end_match") == {}
    expect(page.locator(".ending h2")).to_have_text("Ana wins the match!")
    expect(page.locator(".final strong")).to_have_text(["2", "1"])
    expect(page.locator(".ending")).to_contain_text("Ben does the dishes!")
    inspect(page, "6-match")


def test_a_game_with_no_flips_is_not_saved(table):
    assert table.start().do("pause", paused=True) == table.do("end") == table.do("rematch") == {}
    flip(table, "K 2")
    assert table.do("undo") == table.do("end") == {}
    assert table.ask("history")["games"] == []
    assert table.state["game"]["ending"]["title"] == "No cards were played"


def test_a_phone_is_told_to_scan_again_after_a_restart(play, browse):
    served = play("--phone", "--setup")
    served.do("camera", choice="none")
    phone = browse(served.phone_url, may_lose_touch=True)
    expect(phone.locator(".home")).to_be_visible()
    served.kill()
    expect(phone.locator("#notices")).to_contain_text("scan the new code")
    again = play("--phone", "--setup", "--port", urlsplit(served.url).port)
    phone.goto(again.phone_url.partition("?")[0] + "?" + urlsplit(served.phone_url).query)
    expect(phone.locator("main p")).to_have_text("This link is out of date. Scan the QR code on the computer again.")
