import json
import shutil
from contextlib import closing

from playwright.sync_api import expect

from app.building.fetching import checksum
from benchmarks.app.browser import as_a_camera, calls_in, camera_flags, query_of, until
from companion.store.journal import Journal
from tests.support import ROOT

HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).last.click()


def tap(page, *ranks):
    before = len(calls_in(page.evaluate("heard")))
    for rank in ranks:
        page.keyboard.press(rank)
    until(page, f"heard.filter((event) => event.counts).length > {before}")


def counts(page):
    return until(page, "window.askReferee?.('state').then((reply) => reply.json()).then(({ game }) => game?.counts)")


def test_the_download_is_at_most_25_megabytes(site):
    assert 10e6 < sum(file.stat().st_size for file in site.rglob("*.*")) <= 25e6


def test_a_film_is_called_with_no_network_and_a_reload_in_mid_game(host, device, tmp_path):
    film, camera, rest = ROOT / "datasets/demo.mp4", tmp_path / "camera.y4m", tmp_path / "rest.y4m"
    story = json.loads(film.with_suffix(".json").read_text())
    cut = story["events"][1]["t"] + 0.5  # the second battle's cards still lie there
    as_a_camera(film, camera, story["events"][0]["t"] - 5, cut)
    as_a_camera(film, rest, cut)
    page = device(*camera_flags(camera))
    page.goto(host.url + "index.html" + query_of(story["flags"]))
    expect(page.locator(".game")).to_be_visible()
    host.is_up = False
    until(page, "heard.filter((event) => event.event === 'battle').length > 1")
    before = page.evaluate("heard")
    rest.replace(camera)
    page.reload()
    until(page, "heard.some((event) => event.event === 'game_over')")
    assert calls_in(before + page.evaluate("heard")) == calls_in(story["events"])
    said = page.evaluate("said")
    assert [True, "War!"] in said
    assert all(is_local for is_local, _ in said)
    refusal = (
        "(url) => new Promise((done) => {"
        " onsecuritypolicyviolation = (event) => done(event.effectiveDirective); fetch(url).catch(() => {}); })"
    )
    assert page.evaluate(refusal, f"http://127.0.0.1:{host.server_port}/") == "connect-src"
    assert page.workers[0].evaluate(
        "fetch = WorkerGlobalScope.prototype.fetch; fetch('data:,x').then(() => 0, () => 1)"
    )


def test_a_tapped_game_through_a_call_a_lock_a_full_disk_a_second_tab_and_an_export(host, device, tmp_path):
    page = device("--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream=deny")
    page.goto(host.url + "?names=Ana,Ben&cards=26&running-out=lose")
    expect(page.locator("#notices")).to_contain_text("The camera is not allowed")
    press(page, "More")
    page.locator("[name=camera]").select_option("none")
    expect(page.locator(".taps")).to_be_visible()
    tap(page, "k", "2")

    for is_hidden, label in ((True, "Play on"), (False, "Pause")):
        page.evaluate(HIDE, is_hidden)
        expect(page.locator(".controls")).to_contain_text(label)

    press(page, "More", "Lock the screen's buttons")
    box = page.locator(".unlock input").bounding_box()
    left, right, y = box["x"] + 5, box["x"] + box["width"] - 2, box["y"] + box["height"] / 2
    page.touchscreen.tap(right, y)
    page.keyboard.press("u")
    expect(page.locator(".controls")).to_be_hidden()
    page.mouse.move(left, y)
    page.mouse.down()
    page.mouse.move(right, y, steps=12)
    page.mouse.up()
    expect(page.locator(".controls")).to_be_visible()
    assert counts(page) == [14, 12]

    page.workers[0].evaluate("""() => {
      self.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    tap(page, "q", "3")
    expect(page.locator("#notices")).to_contain_text("The device is full")
    page.workers[0].evaluate("() => { IDBObjectStore.prototype.put = self.put; }")
    expect(page.locator("#notices")).not_to_contain_text("The device is full")

    first, page = page, page.context.new_page()
    page.goto(host.url)
    press(page, "Use it here instead")
    expect(first.get_by_role("alert").first).to_contain_text("another tab")
    assert counts(page) == [15, 11]

    press(page, "More", "Leave for set-up", "Export or import")
    with page.expect_download() as download:
        press(page, "Export these games")
    download.value.save_as(file := tmp_path / "computer" / download.value.suggested_filename)
    with closing(Journal(file.parent)) as journal:
        assert [game["counts"] for game in journal.history()] == [[15, 11]]
        journal.write(lambda database: database.execute("UPDATE players SET name = 'ANA' WHERE name = 'Ana'"))
    page.set_input_files("[type=file]", ROOT / "README.md")
    expect(page.locator(".dialog-toast")).to_contain_text("nothing has changed")
    page.set_input_files("[type=file]", file)
    with page.expect_event("load"):
        press(page, "Replace them")
    press(page, "Players")
    expect(page.locator("dialog")).to_contain_text("ANA")
    pasted = "askReferee('names', { body: JSON.stringify({ text: 'Cy\\nZoÃ«' }) }).then((reply) => reply.text())"
    assert "Cy" in page.evaluate(pasted)
    page.evaluate(
        "document.body.insertAdjacentHTML('beforeend', '<a id=report href=report.html target=_blank>'); report.click()"
    )
    expect(page.frame_locator("iframe").locator("h1")).to_be_visible()


def test_an_update_fetches_only_what_changed_and_waits_for_the_game_to_end(site, host, device, tmp_path):
    page = device()
    page.goto(host.url + "?names=Ana,Ben&mute")
    expect(page.locator("#notices")).to_contain_text("camera")
    page.evaluate("askReferee('command', { body: JSON.stringify({ do: 'flip', cards: [['K'], ['2']] }) })")
    host.site = shutil.copytree(site, tmp_path / "newer")
    (host.site / "index.html").write_bytes(
        newer := (site / "index.html").read_bytes().replace(b"</title>", b" 2</title>")
    )
    listing = json.loads((site / "site.json").read_bytes()) | {"version": "2"}
    listing["files"]["index.html"] = {"size": len(newer), "checksum": checksum(newer)}
    (host.site / "site.json").write_text(json.dumps(listing))
    host.asked.clear()
    page.evaluate("import('./app/files.js').then((files) => files.lookForUpdate())")
    assert {path.partition("?")[0].rpartition("/")[2] for path in host.asked} - {"sw.js"} == {"site.json", "index.html"}
    page.reload()
    assert (counts(page), page.title()) == ([27, 25], "War Companion")
    press(page, "More", "Leave for set-up", "Use it now")
    expect(page).to_have_title("War Companion 2")
    expect(page.locator("main")).to_contain_text("27")


def test_an_old_browser_is_told_in_its_language(host, device):
    page = device()
    page.add_init_script(
        "delete window.DecompressionStream; Object.defineProperty(navigator, 'language', { value: 'de' })"
    )
    page.goto(host.url)
    assert page.inner_text("main").startswith("Dieser Browser ist zu alt")
