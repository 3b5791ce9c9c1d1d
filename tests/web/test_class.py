"""A class in Chromium: the teacher's board, and tablets that have no camera and so tap their cards in."""

import csv
import io
import re
import threading
from concurrent.futures import Future
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from companion.classroom.room import Room
from companion.cli import classroom
from companion.core.warnings import Warnings
from companion.setup.request import GameOptions, Request
from tests.support import PATIENCE_SECONDS, started
from tests.web.gestures import expect_counts, press, tap

TABLET = {"viewport": {"width": 1024, "height": 700}, "has_touch": True}
PAIRS = [("Ana", "Ben"), ("Cy", "Dee"), ("Eli", "Fay"), ("Gus", "<b>Hal")]
FETCH = """async ([path, body]) => {
  const reply = await fetch(`api/${path}`, body ? { method: "POST", body: JSON.stringify(body) } : {});
  return [reply.status, await reply.text()];
}"""


@pytest.fixture
def program():
    """Starts `class` in a process, and gives it with the addresses for tablets and of the board."""
    with ExitStack() as stack:

        def program(port=0):
            process = stack.enter_context(started("class", "--no-browser", "--port", port, "--address", "127.0.0.1"))
            stack.callback(process.kill)
            told = process.stdout.readline() + process.stdout.readline()
            assert "The board is at" in told, process.stderr.read()
            return process, *re.findall(r"https?://\S+", told)

        yield program


@pytest.fixture
def served(home):
    """The same on a thread, which is cheaper."""
    opened, stopped = Future(), threading.Event()

    def serve():
        request = Request(port=0, address="127.0.0.1")
        with Room(home, GameOptions(), Warnings(print)) as room, classroom.serving(room, request) as (site, url):
            opened.set_result((url, site.url))
            room.run(stopped.is_set)

    (thread := threading.Thread(target=serve, daemon=True)).start()
    yield opened.result(PATIENCE_SECONDS)
    stopped.set()
    thread.join()


def sit_down(tablet, names):
    for name in names:
        press(tablet, name)
    press(tablet, "We're ready")
    expect(tablet.get_by_role("heading", name="wait for the teacher")).to_be_visible()


def key_in(tablet, name, number):
    tablet.get_by_label(f"{name}, what is").fill(str(number))
    tablet.keyboard.press("Enter")


def answer(tablet, name, *tries):
    pad = tablet.get_by_role("region", name=f"{name}'s answer")
    for number in tries[:-1]:
        key_in(tablet, name, number)
        expect(pad).to_contain_text("Try again")
    key_in(tablet, name, tries[-1])
    expect(pad).to_contain_text("Right!")


def test_a_lesson_from_a_pasted_list_to_the_report_loses_no_answer(program, browse, inspect):
    process, code, url = program()
    board = browse(url, may_lose_touch=True)
    board.get_by_label("Type or paste").fill("\n".join(f"{one}\n{other}" for one, other in PAIRS))
    press(board, "Save")
    expect(board.get_by_role("dialog")).to_have_count(0)
    board.get_by_label("Tables, like").fill("6")
    board.keyboard.press("Tab")
    press(board, "Tables for one pupil")
    board.get_by_role("dialog").get_by_label("Gus").fill("2")
    press(board, "Close")
    expect(board.locator(".address")).to_have_text(code)
    tablets = []
    for names in PAIRS:
        tablets.append(tablet := browse(code, TABLET, may_lose_touch=True))
        expect(tablet.locator(".face")).to_have_count(10 - 2 * len(tablets))
        sit_down(tablet, names)
    press(board, "Start")
    one, two, three, four = tablets
    for tablet in tablets:
        tap(tablet, "8", "3")

    answer(one, "Ana", 46, 48)
    one.reload()
    answer(one, "Ben", 18)

    two.context.set_offline(True)
    key_in(two, "Cy", 46)
    expect(board.locator(".desk").nth(1)).to_contain_text("Tablet gone")
    two.context.set_offline(False)
    expect(two.get_by_label("Cy, what is")).to_have_value("46")
    two.keyboard.press("Enter")
    expect(two.locator(".marked").first).to_contain_text("Try again")
    answer(two, "Cy", 48), answer(two, "Dee", 18)
    answer(three, "Eli", 54, 48), answer(three, "Fay", 18)
    answer(four, "Gus", 16), answer(four, "<b>Hal", 18)
    press(three, "✋ Help")
    expect(board.locator(".desk").nth(2)).to_contain_text("Wants help")
    inspect(board, "class-board")
    press(board, "Pause")
    expect(one.locator("#desk")).to_contain_text("Cards down")

    process.kill(), process.wait()
    expect(one.locator("#notices")).to_contain_text("comes back by itself")
    assert program(re.search(r":(\d+)/", url)[1])[1:] == (code, url)
    press(board, "Play on")
    for tablet, names, counts in zip(tablets, PAIRS, [(27, 25)] * 3 + [(25, 27)], strict=True):
        expect(tablet.locator(".taps")).to_be_visible()
        expect_counts(tablet, *counts)
        expect(tablet.locator(".meadow")).to_contain_text(names[1])
    tap(one, "7", "2")
    answer(one, "Ana", 42), answer(one, "Ben", 12)
    press(board, "Ring the bell")
    board.get_by_role("dialog").get_by_role("button", name="Ring the bell").click()
    expect(one.locator(".ending h2")).to_contain_text("Ana")

    board.goto(f"{url}class-report")
    expect(board.locator(".findings li")).to_have_text(["6×8 missed by 3 of 3. They said 46 (2), 54"])
    expect(board.locator("td.missed")).to_have_count(3)
    inspect(board, "class-report")
    with board.expect_download() as download:
        board.get_by_role("link", name="CSV").click()
    rows = csv.DictReader(io.StringIO(download.value.path().read_text(encoding="utf-8-sig")))
    assert [" ".join(row[key] for key in ("name", "fact", "right", "wrong_answers")).strip() for row in rows] == [
        *("Ana 6×7 1", "Ana 6×8 0 46", "Ben 2×6 1", "Ben 3×6 1", "Cy 6×8 0 46", "Dee 3×6 1"),
        *("Eli 6×8 0 54", "Fay 3×6 1", "Gus 2×8 1", "<b>Hal 3×6 1"),
    ]
    board.get_by_role("link", name="Worksheets").click()
    expect(board.locator(".worksheet")).to_have_text([f"{name}6 × 8 =8 × 6 =" for name in ("Ana", "Cy", "Eli")])


def test_a_tablet_reaches_only_its_own_table(served, browse):
    code, url = served
    teacher = browse("about:blank").request

    def order(command, **details):
        assert teacher.post(f"{url}api/command", data={"do": command, **details}).json() == {}

    def seen_by_the_teacher():
        room = teacher.get(f"{url}api/state").json()["class"]
        return room["phase"], room["pupils"], room["tables"][0], teacher.get(f"{url}api/players").json()

    order("class_list", names=["Ana", "Ben", "Cy", "Dee"])
    order("class_choose", variant="times-table", tables="6", minutes=0, tournament=0)
    sit_down(theirs := browse(code, TABLET), PAIRS[0])
    ours = browse(code, TABLET, may_lose_touch=True)
    expect(ours.locator(".face")).to_have_text(["Cy", "Dee"])
    assert "Ana is at table 1" in ours.evaluate(FETCH, ["command", {"do": "sit", "pupils": [1, 3]}])[1]
    sit_down(ours, PAIRS[1])
    order("class_start")
    tap(theirs, "8", "3")
    answer(theirs, "Ana", 48), answer(theirs, "Ben", 18)
    order("class_speaks", speaks=False)  # which brings the board up to date
    before, at = seen_by_the_teacher(), theirs.locator(".table").get_attribute("data-at")

    for path in ("state", "state?table=1", "flips/99", "flips/99?table=1", "choices"):
        status, text = ours.evaluate(FETCH, [path, None])
        assert status == 200 and not re.search(r'Ana|Ben|\[\["8', text), path
    for path in ("players", "players/1", "answers/1", "history", "history/1", "tournaments", "class-report"):
        assert ours.evaluate(FETCH, [path, None])[0] == 403, path
    for path in ("codes", "names", "class"):
        assert ours.evaluate(FETCH, [path, {}])[0] in (404, 405), path
    for message in (
        *({"do": name, "table": 1} for name in ("class_bell", "class_clear", "class_remove", "quit")),
        *({"do": name, "at": at, "table": 1} for name in ("undo", "end")),
        {"do": "class_list", "names": []},
        {"do": "delete_player", "name": "Ana"},
        {"do": "add_player", "name": "Zed"},
        {"do": "resume", "game": 1},
        {"do": "start", "options": {"names": "Ana,Ben"}},
    ):
        assert "error" in ours.evaluate(FETCH, ["command", message])[1], message
    assert ours.evaluate(FETCH, ["command", {"do": "end", "table": 1}]) == [200, "{}"]
    expect(ours.locator(".ending")).to_be_visible()
    order("class_speaks", speaks=False)
    assert seen_by_the_teacher() == before
    expect_counts(theirs, 27, 25)

    order("class_remove", table=2)
    expect(ours.locator("#notices")).to_contain_text("not a table now")
    assert teacher.post(code.partition("?")[0] + "api/join").status == 403  # with no code


def test_the_first_screens_button_opens_the_board_where_a_tournament_can_be_begun(browse):
    with started("play", "--setup", "--mute", "--no-browser", "--port", 0, "--address", "127.0.0.1") as process:
        try:
            page = browse(re.search(r"http://\S+", process.stdout.readline())[0], may_lose_touch=True)
            press(page, "A whole class")
            expect(page.get_by_role("dialog", name="The class")).to_be_visible()
            press(page, "Close"), press(page, "Tournaments"), press(page, "New tournament")
            page.get_by_label("The tournament's name").fill("Cup")
            page.locator(".newcomers textarea").fill("Ana, Ben, Cy")
            expect(page.locator(".name-preview li")).to_have_count(3)
            expect(page.locator(".dialog-toast")).to_have_count(0)
            page.locator(".new-tournament > .row > .primary").click()
            page.locator(".play-tie").click()
            expect(page.get_by_role("button", name="Ring the bell")).to_be_visible()
        finally:
            process.kill()
