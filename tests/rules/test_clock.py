from companion.rules.game import Game
from companion.rules.inputs import Lull, Pause, TimeUp, TimeWarningDue, Undo, Unpause
from companion.rules.settings import Rules
from tests.support import flip


def run_clock(game, start, end, flip_every=None):
    """Tick once a second, and return the inputs that fell due."""
    due = []
    for t in range(start, end):
        while entry := game.due(t, t):
            game.apply(entry)
            due.append(entry)
        if flip_every and (t - start) % flip_every == 0 and not game.position.outcome:
            flip(game, "K 2" if game.position.counts[0] < 31 else "2 K", t)
    return due


def test_the_clock_starts_with_the_first_flip_and_warns_three_times():
    game = Game(Rules(time_limit=400))
    assert run_clock(game, 0, 100) == []
    warnings = [TimeWarningDue(200, 300), TimeWarningDue(440, 60), TimeWarningDue(490, 10)]
    assert run_clock(game, 100, 600, flip_every=20) == [*warnings, TimeUp(500)]


def test_no_warning_as_long_as_the_limit():
    assert run_clock(Game(Rules(time_limit=60)), 0, 70, flip_every=7) == [TimeWarningDue(50, 10), TimeUp(60)]


def test_the_clock_stops_after_45_idle_seconds_until_the_next_flip():
    game = Game(Rules(time_limit=200))
    flip(game, "K 2", 0)
    assert run_clock(game, 1, 900) == [Lull(45)]
    flip(game, "K 2", 900)
    assert game.clock.left(905) == 150


def test_a_pause_stops_the_clock():
    game = Game(Rules(time_limit=100))
    flip(game, "K 2", 0)
    game.apply(Pause(10))
    assert run_clock(game, 10, 500) == []
    game.apply(Unpause(500))
    assert game.clock.left(520) == 70


def test_unpausing_before_the_first_flip_does_not_start_it():
    game = Game(Rules(time_limit=100))
    game.apply(Pause(1))
    game.apply(Unpause(2))
    assert game.clock.left(30) == 100


def test_reshuffle_at_the_limit_starts_the_clock_and_its_warnings_again():
    due = run_clock(Game(Rules(time_limit=30, at_limit="reshuffle")), 0, 65, flip_every=7)
    assert due == [TimeWarningDue(20, 10), TimeUp(30), TimeWarningDue(50, 10), TimeUp(60)]


def test_a_wrong_last_call_can_be_mended_after_time_is_up():
    game = Game(Rules(time_limit=5))
    flip(game, "K 2", 0)
    flip(game, "K 2", 2)
    flip(game, "2 K", 3)
    flip(game, "K 2", 4)
    run_clock(game, 5, 6)
    game.apply(Undo(10, final=True))
    assert run_clock(game, 10, 20) == []
    game.apply(Undo(20, final=True))
    flip(game, "A 2", 25)
    assert run_clock(game, 25, 30) == [TimeUp(25)]
    assert game.position.outcome.counts == (28, 24)


def test_undoing_a_false_first_flip_puts_the_clock_back():
    game = Game(Rules(time_limit=100))
    flip(game, "K 2", 0)
    game.apply(Undo(20, final=True))
    assert game.clock.left(40) == 100
