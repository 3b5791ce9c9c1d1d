"""Players, lessons and tournaments, on the page."""

import re

from playwright.sync_api import expect

from tests import people
from tests.web.conftest import PHONE
from tests.web.gestures import expect_counts, flip, from_the_menu, press, tap, tapped_game

MARKUP = "<img src=x>"


def top(page):
    return page.locator("dialog").last


def face(page, name):
    page.locator(".face", has_text=name).last.click()


def finish(served, *flips):
    flip(served, *flips)
    assert served.do("end") == {}


def heard(served, text):
    served.wait_for(lambda _: any(event.get("text") == text for event in served.events))


def test_a_rivalry_over_three_games(play, browse, inspect):
    for name in ("Leo", "Cy", MARKUP):
        people.cli("players", "add", name)
    served = play("--setup")
    served.do("camera", choice="none")
    page = browse(served.url)
    press(page, "Next")
    face(page, "Leo")
    face(page, MARKUP)
    expect(page.get_by_label("Player 2's name")).to_have_value(MARKUP)
    inspect(page, "people-1-faces")
    press(page, "Next")
    press(page, "Start the game")
    tap(page, "king", "2")
    expect_counts(page, 27, 25)
    finish(served)
    heard(served, "Leo takes the lead, one game to none.")
    press(page, "Rematch")
    expect(page.locator(".occasion")).to_have_text("Leo leads one game to none.")
    finish(served, "5 5", "2 K")
    expect(page.locator(".afterword .rivalry")).to_have_text(f"Leo and {MARKUP} are level, at one game each.")
    press(page, "Rematch")
    expect(page.locator(".occasion")).to_contain_text("level")
    finish(served, "5 5", "7 7", "2 K")
    heard(served, f"{MARKUP} takes the lead, 2 games to one.")
    heard(served, "A new best for Leo! Most wars survived: 2 wars.")

    from_the_menu(page, "Players")
    face(page, "Leo")
    expect(page.locator(".figures strong")).to_have_text(["1", "2", "0"])
    expect(page.locator(".rivals li")).to_have_text([f"{MARKUP}Won 1, lost 2, drawn 0"])
    inspect(page, "people-2-player")
    page.get_by_role("button", name="Most wars survived").click()
    expect(page.locator(".calls tbody td:nth-child(4)")).to_have_text(["WAR!", "WAR!", f"{MARKUP} +18", "The end"])
    inspect(page, "people-3-battles")
    assert page.locator("img[src=x]").count() == 0


def test_players_are_renamed_merged_and_deleted_in_the_pages_language(play, browse, inspect, home):
    for names in ("Quixote,Ben", "Kishot,Ben"):
        people.play("K 2\ntime\n", "--names", names)
    served = tapped_game(play, names="Ben,Quixote", language="de")
    flip(served, "K 2")
    assert served.do("delete_player", name="Quixote")["error"].startswith("Es läuft gerade ein Spiel")
    served.do("lobby")
    page = browse(served.url, PHONE, locale="de")
    press(page, "Mitspielende")
    face(page, "Quixote")
    press(page, "Name und Bild")
    top(page).get_by_label("Name", exact=True).fill("ben")
    press(page, "Speichern")
    expect(top(page).get_by_role("alert")).to_contain_text("Es gibt schon jemanden namens Ben")
    top(page).get_by_label("Name", exact=True).fill("Sancho")
    face(page, "Pinguin")
    inspect(page, "people-4-edit")
    press(page, "Speichern")
    expect(top(page).locator("h2")).to_have_text("Sancho")
    expect(page.locator(".home")).to_contain_text("Ben 27, Sancho 25")
    press(page, "Zusammenführen")
    expect(top(page).locator(".face")).to_have_count(2)
    face(page, "Kishot")
    press(page, "Ja, zusammenführen")
    expect(page.locator(".face")).to_have_text(["Ben0 von 2 gewonnen", "Kishot2 von 2 gewonnen"])
    face(page, "Kishot")
    press(page, "Löschen")
    press(page, "Ja, löschen")
    expect(page.locator(".face")).to_have_text(["Ben0 von 2 gewonnen"])
    expect(page.locator(".home")).not_to_contain_text("Kishot")
    everything = b"".join(file.read_bytes() for file in home.rglob("*") if file.is_file())
    assert not re.search(b"(?i)quixote|sancho|kishot", everything + str(served.ask("state")).encode())


def key_in(page, name, digits):
    pad = page.get_by_role("region", name=f"{name}'s answer")
    for key in [*digits, "That's my answer"]:
        pad.get_by_role("button", name=key, exact=True).click()


def test_a_child_misses_seven_times_eight_twice_and_the_report_shows_just_that(play, browse, inspect):
    served = tapped_game(play, preset="classroom")
    page = browse(served.url)
    lesson = [("78", "54", "34", "12"), ("29", "18", "78", "56"), ("87", "58", "55", "25")]
    for anas, her_answer, bens, his_answer in lesson:
        assert served.do("flip", cards=[[*anas], [*bens]]) == {}
        expect(page.get_by_label(f"Ana, what is {' × '.join(anas)}?")).to_be_visible()
        key_in(page, "Ana", her_answer)
        expect(page.locator(".marked")).to_have_text(["✓ Right!" if her_answer == "18" else "✗ Try again", ""])
        if her_answer != "18":
            key_in(page, "Ana", "1")
            expect(page.locator(".marked")).to_have_text(["✗ Not quite", ""])
        assert served.ask("state")["game"]["thinking"]
        page.get_by_label("Ben, what is").press_sequentially(his_answer + "\n")
        served.wait_for(lambda state: not state["game"]["thinking"])
    heard(served, "Ana, not quite.")
    served.do("flip", cards=[["6", "7"], ["9", "Q"]])
    expect(page.get_by_label("Ben, what is 9 × 10?")).to_be_visible()
    inspect(page, "people-5-pads")

    page.goto(served.url + "report.html")
    ana, ben = (page.locator("article", has_text=name) for name in ("Ana", "Ben"))
    expect(ana.locator(".list-missed li")).to_have_text([re.compile("^7×8 2 of 2 wrong")])
    expect(ana.locator("td.missed")).to_have_text(["56✗", "56✗"])
    expect(ben.locator("header")).to_contain_text("3 of 3 right")
    expect(ben.locator("td.missed, .list-missed li")).to_have_count(0)
    expect(page.locator("option")).to_have_text(["Everyone", "Ana", "Ben"])
    inspect(page, "people-6-report")
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 2
    assert [(row["name"], row["fact"], row["wrong"]) for row in people.rows("report") if row["wrong"]] == [
        ("Ana", "7×8", 2)
    ]


def test_a_tap_says_who_was_first_in_a_race(play, browse, inspect):
    served = tapped_game(play, variant="race-multiply")
    page = browse(served.url)
    tap(page, "2", "9")
    expect(page.locator(".next")).to_have_text("Who was first?")
    inspect(page, "people-7-race")
    press(page, "Ana was first")
    expect_counts(page, 27, 25)
    assert served.ask("state")["game"]["flip"]["winner"] == 0
    tap(page, "7", "8")
    page.get_by_label("Key in the answers").check()
    key_in(page, "Ben", "56")
    expect_counts(page, 26, 26)


def play_tie(page, served, label, *flips):
    before = (served.ask("state")["game"] or {}).get("id")
    press(page, label)
    now = served.wait_for(lambda state: state["game"] and state["game"]["id"] != before)["game"]
    expect(page.locator(".table")).to_have_attribute("data-at", now["at"])
    finish(served, *flips)


def test_a_knockout_of_five_with_a_bye_a_drawn_tie_a_restart_and_a_correction(play, browse, inspect):
    served = tapped_game(play)
    served.do("lobby")
    page = browse(served.url)
    press(page, "Tournaments")
    press(page, "New tournament")
    page.get_by_label("The tournament's name").fill("Club night")
    page.get_by_label("More names").fill("Ana, Ben, Cy, Di, Ed")
    press(page, "Add them")
    expect(page.locator(".face[aria-pressed=true]")).to_have_count(5)
    inspect(page, "people-8-new-tournament")
    press(page, "Make the draw")
    expect(page.locator(".bye .person")).to_have_text(["Ana", "Ben", "Cy"])
    served.wait_for(lambda state: "Di and Ed, come to the table!" in str(state["captions"]))
    play_tie(page, served, "Play: Di against Ed", "K 2", "2 K")
    heard(served, "A drawn tie is played again. Di and Ed, shuffle and deal!")
    play_tie(page, served, "Play: Di against Ed", "K 2")
    heard(served, "Ana and Ben, come to the table! Semi-final.")
    press(page, "Play: Ana against Ben")
    expect(page.locator(".occasion")).to_have_text("Club night · Semi-final")
    flip(served, "2 K")

    page.close()
    served.kill()
    served = play("--setup")
    page = browse(served.url)
    press(page, "Tournaments")
    page.get_by_role("button", name="Club night").click()
    play_tie(page, served, "Go on: Ana against Ben")
    play_tie(page, served, "Play: Cy against Di", "2 K")

    press(page, "The draw")
    first_tie = page.locator("button.tie").first
    first_tie.click()
    press(page, "Ed won")
    expect(top(page)).to_contain_text("a later tie, which has begun or been played: Cy – Di")
    press(page, "No, leave it")
    assert [tie["winner_name"] for tie in people.rows("tournament", "show", "Club night")] == ["Di", "Ben", "Di", None]
    press(page, "Ed won")
    press(page, "Yes, change them")
    expect(page.locator(".tie.is-next .person")).to_have_text(["Cy", "Ed"])
    inspect(page, "people-9-bracket")
    play_tie(page, served, "Play: Cy against Ed", "2 K")
    play_tie(page, served, "Play: Ben against Ed", "2 K")
    heard(served, "Ed is the champion of Club night!")
    press(page, "The draw")
    expect(page.locator(".champions")).to_have_text("Ed is the champion of Club night!")
    expect(page.locator(".entrant.winner .person")).to_have_text(["Ed", "Ben", "Ed", "Ed"])
