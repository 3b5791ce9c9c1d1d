"""The core under every command: its snapshots, stale commands, and listeners that fail."""

import dataclasses
import shutil
import threading

import pytest

from companion.core import commands
from companion.core.camera_choices import GIVEN
from companion.core.core import StaleCommand
from companion.core.warnings import Warnings
from companion.desktop.camera import CameraChoices
from companion.desktop.desktop import Desktop
from companion.desktop.opening import open_core
from companion.desktop.recording import Recording
from companion.rules import inputs
from companion.rules.notation import parse_plays
from companion.setup.plan import new_plan
from companion.vision.films import open_film

KING, TWO = (commands.enter_flip(parse_plays(text)) for text in ("K 2", "2 K"))


@pytest.fixture
def core(home):
    with open_core("score", Warnings(lambda _: None)) as core:
        yield core


def test_a_snapshot_never_changes_and_a_command_made_for_an_old_one_is_refused(core):
    core.do(commands.start(new_plan({})))
    first = core.snapshot.game
    core.do(KING, first.at)
    with pytest.raises(StaleCommand):
        core.do(KING, first.at)
    with pytest.raises(dataclasses.FrozenInstanceError):
        first.number = 2
    assert (first.position.counts, first.steps, core.snapshot.game.position.counts) == ((26, 26), (), (27, 25))
    core.do(commands.rematch(), str(first.id))
    with pytest.raises(StaleCommand):
        core.do(commands.rematch(), str(first.id))


def test_a_fix_of_cards_that_another_player_has_since_fixed_is_refused(core):
    core.do(commands.start(new_plan({})))
    core.do(KING)
    was = tuple(parse_plays("K 2"))
    core.do(commands.fix_flip(1, 1, tuple(parse_plays("K A")), was))
    with pytest.raises(StaleCommand):
        core.do(commands.fix_flip(1, 1, tuple(parse_plays("Q 2")), was))


def test_listeners_that_fail_are_reported_and_the_game_goes_on(core):
    def fail(_):
        raise RuntimeError("unplugged")

    heard = []
    core.subscribers.append(fail)
    core.with_each_game.append(lambda keeper, _: keeper.session.listeners.insert(0, fail))
    core.with_each_game.append(lambda keeper, _: keeper.announcer.listeners.extend([fail, heard.append]))
    for command in (commands.start(new_plan({})), KING, KING):
        core.do(command)
    assert (heard[-1].events[0].counts, core.journal.history()[0]["counts"]) == ((28, 24), [28, 24])
    assert ["unplugged" in warning for warning in core.snapshot.warnings] == [True]


def test_an_undo_across_the_games_of_a_match_can_be_taken_back_after_a_restart(core):
    for command in (commands.start(new_plan({"best_of": 3})), KING, commands.submit(inputs.Stop), TWO):
        core.do(command)
    for command in (commands.undo(), commands.undo(), commands.leave_game(), commands.resume()):
        core.do(command)
    assert (core.snapshot.game.number, core.snapshot.game.score.wins) == (1, (0, 0))
    for command in (commands.redo(), commands.redo()):
        core.do(command)
    game = core.snapshot.game
    assert (game.number, game.score.wins, game.position.counts, game.to_redo) == (2, (1, 0), (25, 27), None)


def test_a_recording_that_fails_is_reported_and_commands_come_from_other_threads(home, short_war, tmp_path):
    film = CameraChoices({GIVEN: lambda: open_film(short_war[0])}, paced=False)

    def record_nowhere(keeper, stack):
        stack.enter_context(core.camera.recorded_by(Recording(tmp_path / "stick", keeper)))
        shutil.rmtree(tmp_path / "stick")

    def quit_after_a_battle(snapshot):
        if snapshot.game and snapshot.game.position.battles and not snapshot.has_quit:
            threading.Thread(target=desktop.send, args=[commands.quit()]).start()

    with Desktop("referee", Warnings(lambda _: None), film) as desktop:
        core = desktop.core
        core.with_each_game.append(record_nowhere)
        core.subscribers.append(quit_after_a_battle)
        core.do(commands.start(new_plan({"cards": 6, "face_down": 1, "seats": ("left", "right")}), GIVEN))
        desktop.run(until=lambda: False)
    assert ["recording stops" in warning for warning in core.snapshot.warnings] == [True]
    assert core.snapshot.game.position.battles >= 1
