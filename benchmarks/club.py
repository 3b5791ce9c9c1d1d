"""How long the commands and pages take on the journal of a busy club: python -m benchmarks.club"""

import argparse
import json
import os
import re
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

import psutil
from playwright.sync_api import Page, sync_playwright

from companion.core.session import Session
from companion.rules import facts, inputs
from companion.rules.piles import Piles
from companion.rules.settings import Rules
from companion.setup.plan import Plan
from companion.store import roster, ties, tournaments
from companion.store.answers import Answer, ranks
from companion.store.journal import Journal, Log
from companion.tournament.draw import Format

COMMAND = [sys.executable, "-m", "companion"]
PLAYED_GAMES = 20  # the rest are copies of these, between other players
LESSON = Rules(variant="multiply", faces_ten=True, single_pass=True)
LESSON_EVERY = 10
LIMIT_SECONDS = 1.0
COMMANDS = (
    *("players", "players --json", "players --csv", "players show Child-7", "report", "report --json"),
    *("report Child-7", "history", "history --json", "history 1", "records", "tournament list"),
    *("tournament show League", "tournament show Cup --json"),
)
Timing = tuple[float, float]  # seconds on the clock, and of processor time


def _play(journal: Journal, names: tuple[str, ...], rules: Rules, random: Random) -> None:
    """A whole game, of up to 600 flips. In a lesson both children answer every one."""
    session, piles = Session(Log("play", Plan(rules, names)), None, print), Piles(rules, random)
    while not session.match.is_over and len(session.game.steps) < 600:
        plays = piles.lay(session.game.position)
        piles.follow(session.enter(inputs.Flip(3.0 * len(session.game.steps), plays)))
        for seat in (0, 1):
            if own := facts.sum_for(rules.scoring, seat, plays):
                marked = (own.fact, random.random() < 0.85, round(random.uniform(2, 9), 2))
                session.log.unsaved_answers.append(Answer(1, len(session.game.steps), ranks(plays), seat, *marked))
    if not session.match.is_over:
        session.enter(inputs.Stop(1800))
    journal.save(session.log, session.match)


def _copy(database: sqlite3.Connection, old: int, new: int, players: list[roster.Player], with_inputs: bool) -> None:
    """A match of one game, whose id is also the game's."""
    plan, summary = database.execute(
        "SELECT plan, summary FROM matches JOIN games ON match = matches.id WHERE match = ?", (old,)
    ).fetchone()
    plan, summary = (
        json.dumps(json.loads(text) | {"names": [one.name for one in players]}) for text in (plan, summary)
    )
    database.execute("INSERT INTO matches VALUES (?, 'play', ?, 1)", (new, plan))
    database.execute("INSERT INTO games SELECT ?, ?, 1, started, ? FROM games WHERE id = ?", (new, new, summary, old))
    database.execute("INSERT INTO charts SELECT ?, counts FROM charts WHERE game = ?", (new, old))
    for table in ("answers", "inputs") if with_inputs else ("answers",):
        rest = ", ".join(column[1] for column in database.execute(f"PRAGMA table_info({table})").fetchall()[1:])
        database.execute(f"INSERT INTO {table} SELECT ?, {rest} FROM {table} WHERE match = ?", (new, old))
    for _, _, side, *score in database.execute("SELECT * FROM scores WHERE game = ?", (old,)).fetchall():
        database.execute("INSERT INTO seats VALUES (?, ?, ?)", (new, side, players[side].id))
        database.execute(
            f"INSERT INTO scores VALUES (?, ?, ?{', ?' * len(score)})", (new, players[side].id, side, *score)
        )


def _fill(database: sqlite3.Connection, games: int, random: Random, with_inputs: bool) -> None:
    players = roster.everyone(database)
    for new in range(PLAYED_GAMES + 1, games + 1):
        _copy(database, (new - 1) % PLAYED_GAMES + 1, new, random.sample(players, 2), with_inputs)
    for title, format_ in (("League", Format.ROUND_ROBIN), ("Cup", Format.KNOCKOUT)):
        names = [player.name for player in players[:32]]
        tournament = tournaments.create(database, title, format_, names, Plan(Rules(), ()))
        for number in range(1, len(tournament.draw.ties)):
            winner = random.choice(tournament.names(tournament.tie(number).seats))
            tournament = ties.correct(database, title, number, winner, True, True)


def build(folder: Path, games: int, players: int, with_inputs: bool) -> None:
    random, names = Random(0), [f"Child-{number}" for number in range(players)]
    with closing(Journal(folder)) as journal:
        journal.write(roster.enrol, names)
        for number in range(1, PLAYED_GAMES + 1):
            _play(journal, tuple(random.sample(names, 2)), Rules() if number % LESSON_EVERY else LESSON, random)
        journal.write(_fill, games, random, with_inputs)


def _processor_seconds() -> float:
    """Of every process that this one has started."""
    own = psutil.Process()
    times = [process.cpu_times() for process in own.children(recursive=True)]
    ended = [own.cpu_times(), *times]
    return sum(t.user + t.system for t in times) + sum(t.children_user + t.children_system for t in ended)


def timed(job: Callable[[], object], runs: int) -> Timing:
    """The medians."""
    clock, processor = [], []
    for _ in range(runs):
        used, began = _processor_seconds(), time.perf_counter()
        job()
        clock.append(time.perf_counter() - began)
        processor.append(_processor_seconds() - used)
    return statistics.median(clock), statistics.median(processor)


def time_commands(runs: int) -> Iterator[tuple[str, Timing]]:
    """Each is a new process, so Python's start is included."""
    for command in ("--version", *COMMANDS):
        run = [*COMMAND, *command.split()]
        yield command, timed(partial(subprocess.run, run, check=True, stdout=subprocess.DEVNULL), runs)


def _open_report(page: Page, url: str) -> None:
    page.goto(url)
    page.wait_for_selector("td")


def time_pages(runs: int) -> Iterator[tuple[str, Timing]]:
    """From the call that a tap makes until the frame that shows the screen, in Chromium."""
    screens = {
        "the roster": "(await import('./people.js')).showRoster()",
        "a player's page": "(await import('./people.js')).showPlayer(8)",
        "past games": "(await import('./history.js')).showHistory()",
        "a game's battles": "(await import('./history.js')).showGame(1)",
        "a round robin of 32": "(await import('./tournaments.js')).showTournament(1)",
        "a knockout of 32": "(await import('./tournaments.js')).showTournament(2)",
    }
    shown = "await new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
    command = [*COMMAND, "play", "--setup", "--mute", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, sync_playwright() as playwright:
        try:
            url = next(found[0] for line in server.stdout or () if (found := re.search(r"http://\S+", line)))
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
            page = browser.new_page()
            page.set_default_timeout(300_000)
            page.goto(url)
            page.wait_for_selector(".setup, .home")
            for name, opening in screens.items():
                script = f"async () => {{ await {opening}; {shown}; document.querySelector('dialog').close(); }}"
                yield name, timed(partial(page.evaluate, script), runs)
            for name, query in (("one child's report", "?players=8"), ("the report of 32 children", "")):
                yield name, timed(partial(_open_report, page, f"{url}report.html{query}"), runs)
        finally:
            server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--every-flip", action="store_true", help="copy the games' flips too, which takes about 1 GB")
    parser.add_argument("--folder", type=Path, help="keep the journal there, and use it again")
    parser.add_argument("--only", choices=("commands", "pages"))
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.folder or Path(scratch)
        if not (folder / "games.sqlite3").exists():
            build(folder, options.games, options.players, options.every_flip)
        os.environ |= {"WAR_COMPANION_HOME": str(folder), "HF_HUB_OFFLINE": "1"}
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        subprocess.run([*COMMAND, "history", "1"], check=True, stdout=subprocess.DEVNULL)  # leaves bytecode
        print(f"{(folder / 'games.sqlite3').stat().st_size / 1e6:.0f} MB. Seconds on the clock, and of processor time:")
        slowest = 0.0
        for part, timings in (("commands", time_commands), ("pages", time_pages)):
            for name, (clock, processor) in timings(options.runs) if options.only in (None, part) else ():
                print(f"{clock:6.2f} {processor:6.2f}  {name}", flush=True)
                slowest = max(slowest, clock)
    sys.exit(f"The slowest took over {LIMIT_SECONDS:g} s." if slowest > LIMIT_SECONDS else 0)


if __name__ == "__main__":
    main()
