"""The app as a player has it: at a phone's size, with a film as its camera, in real time and with no network."""

import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.app import browser
from benchmarks.app.browser import Event, Host, by_rank, calls_in, cpu_seconds, largest, query_of, until
from benchmarks.shared import COMMAND, truth

STARTS = 3
RELEASE_MILLISECONDS = 3000  # a camera that is opened again sooner goes on where it was
LAST_CALL_SECONDS = 4
PACE = "import('./app/camera.js').then(({ pace }) => pace()?.perSecond)"
COMMAND_IN_PAGE = "(name) => askReferee('command', { body: JSON.stringify({ do: name }) }).then(() => {})"
IS_LOOKING = "window.askReferee && document.querySelector('video').readyState > 1"


def referees_calls(film: Path) -> list[Event]:
    with tempfile.TemporaryDirectory() as home:
        command = [*COMMAND, "referee", str(film), *truth(film)["flags"], "--json", "--mute"]
        printed = subprocess.check_output(command, env=os.environ | {"WAR_COMPANION_HOME": home})
    return calls_in([*map(json.loads, printed.splitlines())])


@contextmanager
def _installed(site: Path, film: Path, **cut: float) -> Iterator[tuple[Page, str, Path]]:
    """A page, the app's address and the profile. The app has been opened once, and its host is gone."""
    with tempfile.TemporaryDirectory() as scratch, Host(site) as host, sync_playwright() as playwright:
        profile, camera = Path(scratch) / "profile", Path(scratch) / "camera.y4m"
        browser.as_a_camera(film, camera, **cut)
        with browser.phone(playwright, profile, browser.camera_flags(camera)) as context:
            page = context.pages[0]
            page.goto(host.url)
            page.wait_for_selector(".setup")
            host.is_up = False
            page.goto("about:blank")
            page.wait_for_timeout(RELEASE_MILLISECONDS)
            yield page, host.url, profile


def _watched(page: Page, seconds: float) -> float:
    """Gives the looks a second."""
    until(page, IS_LOOKING)
    end, paces = time.monotonic() + seconds, []
    while (left := end - time.monotonic()) > 0:
        page.wait_for_timeout(1000 * min(left, 10))
        paces.append(page.evaluate(PACE) or 0)
    return float(statistics.mean(paces))


def films(site: Path, chosen: Sequence[Path]) -> Iterator[str]:
    """One after another in one browser."""
    with _installed(site, chosen[0], end=1, still_seconds=0) as (page, url, profile):
        for film in chosen:
            story = truth(film)
            browser.as_a_camera(film, profile.with_name("next.y4m"))
            profile.with_name("next.y4m").replace(profile.with_name("camera.y4m"))
            page.goto(url + query_of(story["flags"]))
            until(page, IS_LOOKING)
            before = cpu_seconds(profile)
            pace = _watched(page, seconds := story["seconds"] + LAST_CALL_SECONDS)
            share, calls = (cpu_seconds(profile) - before) / seconds, calls_in(page.evaluate("heard"))
            memory = browser.peak_megabytes(largest(profile))
            page.evaluate(COMMAND_IN_PAGE, "lobby")
            page.goto("about:blank")
            theirs = referees_calls(film)
            odd = next((pair for pair in zip_longest(by_rank(calls), by_rank(theirs)) if pair[0] != pair[1]), None)
            yield (
                f"{film.stem}: {len(calls)} calls, {f'NOT AS from referee: {odd}' if odd else 'as from referee'}; "
                f"{pace:.1f} looks a second on {share:.2f} of a core; at most {memory:.0f} MB"
            )


def start(site: Path, film: Path) -> Iterator[str]:
    """The CPU of all the browser's processes, from the address until the referee has begun the game."""
    yield f"the download is {sum(file.stat().st_size for file in site.rglob('*.*')) / 1e6:.1f} MB"
    with _installed(site, film, end=1) as (page, url, profile):
        for _ in range(STARTS):
            before = cpu_seconds(profile)
            with page.expect_request("**/app/hosting.js"):
                page.goto(url + "?names=Ana,Ben")
            yield f"a later start: {cpu_seconds(profile) - before:.1f} s of CPU"
            until(page, IS_LOOKING)
            page.goto("about:blank")
            page.wait_for_timeout(RELEASE_MILLISECONDS)


def hour(site: Path, film: Path, minutes: int) -> Iterator[str]:
    """The film goes round and round, and each time is a new game."""
    with _installed(site, film, still_seconds=0) as (page, url, profile):
        story = truth(film)
        page.goto(url + query_of(story["flags"]))
        for lap in range(1, 1 + max(1, round(60 * minutes / story["seconds"]))):
            pace, process = _watched(page, story["seconds"]), largest(profile)
            yield (
                f"after {lap * story['seconds'] / 60:.0f} minutes and {len(calls_in(page.evaluate('heard')))} calls: "
                f"{process.memory_info().rss / 1e6:.0f} MB, at most {browser.peak_megabytes(process):.0f}; "
                f"{pace:.1f} looks a second"
            )
            page.evaluate(COMMAND_IN_PAGE, "rematch")
