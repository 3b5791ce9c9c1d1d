"""What a player does on the page."""

from playwright.sync_api import expect


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def tap(page, *ranks):
    for rank in ranks:
        expect(page.locator(".whose")).to_contain_text("Tap")
        press(page, rank)


def expect_counts(page, *counts):
    expect(page.locator(".count strong")).to_have_text([*map(str, counts)])


def tapped_game(play, **options):
    served = play("--setup")
    assert served.do("camera", choice="none") == served.do("start", options={"names": "Ana,Ben"} | options) == {}
    return served


def from_the_menu(page, item):
    press(page, "More")
    press(page, item)


def flip(served, *plays):
    """As another device would."""
    for cards in plays:
        assert served.do("flip", cards=[[card] for card in cards.split()]) == {}
