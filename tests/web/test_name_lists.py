import pytest
from playwright.sync_api import expect

from tests.support import assert_clear_error, records, run
from tests.web.gestures import press

FIVE = ["Tom", "Sue", "Raj", "Kim", "Lou"]


def roster():
    return sorted(player["name"] for player in records(run("players", "--json").stdout))


def paste(page, field, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    field.press("ControlOrMeta+v")


@pytest.fixture
def page(play, browse):
    served = play("--setup")
    served.do("camera", choice="none")
    served.do("start", options={"names": "Ana,Ben"})
    served.do("lobby")
    return browse(served.url, permissions=["clipboard-read", "clipboard-write"])


def test_a_pasted_class_is_shown_first_and_saved_whole_or_not_at_all(page, inspect):
    run("players", "add", "Kim")
    press(page, "Tournaments")
    press(page, "New tournament")
    paste(page, field := page.get_by_label("More names"), "Class 3B\r\nTom\r\nSam\r\nRaj\r\nKim\r\nsam\r\n")
    expect(page.locator(".name-preview bdi")).to_have_text(["Tom", "Sam", "Raj", "Kim", "sam"], timeout=10_000)
    expect(page.locator(".name-preview")).to_contain_text("Kimalready a player")
    expect(page.locator(".name-preview")).to_contain_text("Left out: Class 3B")
    press(page, "Add them")
    expect(page.get_by_role("alert").last).to_contain_text("Sam: twice in the list")
    inspect(page, "name-list")
    assert roster() == ["Kim"]

    field.fill("\n".join(FIVE))
    press(page, "Add them")
    expect(page.locator(".face[aria-pressed=true]")).to_have_count(5)
    assert roster() == sorted(FIVE)


def test_a_list_that_is_pasted_for_one_name_is_still_a_list(page):
    press(page, "Players")
    press(page, "Somebody new")
    paste(page, page.locator("[name=name]"), "Brown, Amelia\nLi, Tom")
    expect(page.locator(".name-preview bdi")).to_have_text(["Amelia Brown", "Tom Li"], timeout=10_000)
    page.get_by_label("Each line holds").select_option("players")
    expect(page.locator(".name-preview bdi")).to_have_text(["Brown", "Amelia", "Li", "Tom"])
    page.get_by_label("Each line holds").select_option("family-first")
    assert roster() == []
    page.get_by_role("dialog", name="Add a list").get_by_role("button", name="Save").click()
    expect(page.locator(".face bdi")).to_have_count(2)
    assert roster() == ["Amelia Brown", "Tom Li"]

    press(page, "Close")
    page.get_by_role("button", name="Set up").click()
    press(page, "Next")
    paste(page, page.locator("[name=name]").first, "Sue\nRaj")
    press(page, "Save")
    for seat, name in enumerate(["Sue", "Raj"]):
        expect(page.locator("[name=name]").nth(seat)).to_have_value(name)


def test_a_list_past_the_limit_or_with_a_name_that_cannot_be_is_told_of(play):
    served = play("--setup")
    assert "up to 100 names" in served.ask("names", {"text": "Sam\n" * 101})["error"]
    found = served.ask("names", {"text": f"Ana\n{'x' * 41}\n\ud800\n<b>", "layout": []})
    assert [name["state"] for name in found["names"]] == ["new", "bad", "bad", "new"]


def test_on_the_command_line_names_may_come_one_to_a_line():
    assert_clear_error(run("players", "add", "Tom\nSue"), 2, "name")
    assert_clear_error(run("tournament", "new", "Cup", "--names", "Brown, Amelia\nLi, Tom"), 2, "one name to a line")
    assert run("tournament", "new", "Cup", "--names", "1. Tom\r\n2. Sue\r\n\r\nRaj\nKim\nLou\n").returncode == 0
    assert roster() == sorted(FIVE)
