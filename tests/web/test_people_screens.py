"""The roster and the draw ask before they lose anything, hide nobody in silence, and keep the keyboard's place."""

from playwright.sync_api import expect

from tests import people
from tests.web.gestures import press, tapped_game
from tests.web.test_people import face, top


def opened(play, browse, screen, **options):
    served = tapped_game(play, **options)
    served.do("lobby")
    press(page := browse(served.url), screen)
    return page


def by_keyboard(page, name):
    top(page).get_by_role("button", name=name).first.press("Enter")


def test_a_large_roster_shows_those_who_have_played_and_says_how_many_are_hidden(play, browse):
    people.play(people.FIRST_WINS, "--names", "Isla,Noah")
    for number in range(40):
        people.cli("players", "add", f"Pupil {number}")
    page = opened(play, browse, "Players")
    expect(page.locator(".face", has_text="Isla")).to_be_visible()
    expect(top(page)).to_contain_text("Shown: 38 of 42.")
    press(page, "Show everyone")
    expect(page.locator(".face")).to_have_count(42)
    expect(page.locator(".face:focus")).to_have_count(1)
    expect(page.get_by_role("button", name="Show everyone")).to_be_hidden()


def test_deleting_asks_which_texts_mean_the_child(play, browse, inspect):
    for title in ("May Cup", "May's cup"):
        people.cli("tournament", "new", title, "--names", "May,Kit,Lu")
    page = opened(play, browse, "Players")
    face(page, "May")
    press(page, "Delete")
    page.get_by_label("May Cup").uncheck()
    inspect(page, "people-delete")
    press(page, "Yes, delete")
    expect(page.locator(".face")).to_have_count(2)
    expect(page.locator("dialog :focus")).to_have_count(1)
    assert [row["name"] for row in people.rows("tournament", "list")] == ["May Cup", "…'s cup #2"]


def test_playing_a_tie_again_asks_first_and_the_focus_stays_in_the_draw(play, browse, inspect):
    people.cli("tournament", "new", "Cup", "--names", "Ana,Ben,Cy,Di,Ed", "--format", "round-robin")
    people.play(people.FIRST_WINS, "--tournament", "Cup")
    page = opened(play, browse, "Tournaments")
    by_keyboard(page, "Cup")
    for answer, winners in (("No, leave it", 1), ("Yes, play it again", 0)):
        if winners:
            page.locator("button.tie").first.press("Enter")
        by_keyboard(page, "Play it again")
        by_keyboard(page, answer)
        expect(page.locator(".entrant.winner")).to_have_count(winners)
    expect(page.locator("button.tie").first).to_be_focused()

    page.get_by_text("Somebody leaves").click()
    by_keyboard(page, "Ben leaves")
    expect(page.get_by_role("button", name="Ben comes back")).to_be_focused()
    by_keyboard(page, "Take Ed out")
    by_keyboard(page, "Take Ed out")
    expect(page.locator(".standings tbody tr")).to_have_count(4)
    expect(page.locator("dialog details :focus")).to_have_count(1)
    inspect(page, "people-round-robin")


def test_a_new_tournament_has_nothing_of_the_last_lesson(play, browse):
    page = opened(play, browse, "Tournaments", think="10s", stakes="tidies up")
    press(page, "New tournament")
    page.get_by_label("The tournament's name").fill("Cup")
    page.get_by_label("More names").fill("Ana, Ben, Cy")
    press(page, "Make the draw")
    expect(page.locator(".bracket")).to_be_visible()
    expect(page.locator("dialog :focus")).to_have_count(1)
    heard = people.said(people.play("", "--tournament", "Cup"))
    assert heard[1:] == people.said(people.play("", "--names", "Ben,Cy"))
