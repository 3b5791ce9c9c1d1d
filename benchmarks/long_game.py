"""What the histories cost early and late in a very long game, and on resuming it."""

import statistics
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import count
from random import Random

from benchmarks.mishaps import Table
from companion.core.session import Session
from companion.folders import data_folder
from companion.histories.judge import Judge
from companion.rules.game import Game
from companion.rules.inputs import Flip
from companion.rules.piles import Piles
from companion.rules.settings import Rules
from companion.setup.plan import Plan
from companion.setup.style import Style
from companion.store.journal import Journal, Log

RULES = Rules(face_down=0, time_limit=None)  # small wars make long games
FLIPS, TIMED_FLIPS = (300, 3000), 200


def _lasts(seed: int) -> bool:
    game, piles = Game(RULES), Piles(RULES, Random(str(seed)))
    while not game.position.outcome and len(game.steps) <= max(FLIPS):
        piles.follow(game.apply(Flip(0.0, piles.lay(game.position))))
    return not game.position.outcome


def _seconds_to_resume(journal: Journal) -> float:
    began, saved = time.process_time(), journal.last_unfinished("referee")
    assert saved
    session = Session.resumed("referee", saved, None, print)
    Judge(session.match, session.enter).odds_of_next(0)
    return time.process_time() - began


def histories() -> Iterator[str]:
    """Each flip's cost includes its taking, and saving both."""
    with closing(Journal(data_folder())) as journal:
        session = Session(Log("referee", Plan(RULES, ("Ana", "Ben"), (), Style())), journal, print)
        table = Table(RULES, next(filter(_lasts, count())))
        table.match, table.judge = session.match, Judge(session.match, session.enter)
        for flips in FLIPS:
            while len(table.trial.seconds) < flips:
                table.flip()
            cost = 1000 * statistics.mean(table.trial.seconds[-TIMED_FLIPS:])
            yield f"at flip {flips}: {cost:.1f} ms of CPU a flip, and {_seconds_to_resume(journal):.2f} s to resume"
