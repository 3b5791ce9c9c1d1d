"""The room with no server, at times that the test gives."""

import os
import threading
from contextlib import ExitStack

import numpy as np
import pytest

from companion.classroom import board, report, seeing
from companion.classroom.lesson import FILE, STALE_SECONDS
from companion.classroom.messages import obey_tablet, obey_teacher
from companion.classroom.room import Room
from companion.core.warnings import Warnings
from companion.errors import InputError
from companion.setup.request import GameOptions
from companion.store import tournaments
from companion.vision.photos import as_jpeg
from companion.vision.sighting import Look
from tests.people import cli
from tests.support import assert_clear_error, run

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli", "Fay"]


class School:
    def __init__(self, home, stack):
        self.now, self.warned, self._home, self._stack = 0.0, [], home, stack
        self.restart()
        self.order("class_list", names=NAMES)

    def restart(self, hours_later=0):
        self._stack.close()
        if hours_later:
            os.utime(file := self._home / FILE, (0, file.stat().st_mtime - 3600 * hours_later))
        room = Room(self._home, GameOptions(), Warnings(self.warned.append), lambda: self.now)
        self.room = self._stack.enter_context(room)
        room.go_round()

    def order(self, command, **details):
        obey_teacher(self.room, {"do": command, **details})

    def choose(self, variant="times-table", tables="6", minutes=0, tournament=0):
        self.order("class_choose", variant=variant, tables=tables, minutes=minutes, tournament=tournament)

    def at(self, number, command, **details):
        obey_tablet(self.room, self.room.tables[number], {"do": command, **details})

    def join(self, *pupils):
        self.at(number := self.room.join().number, "camera", choice="none")
        if pupils:
            self.at(number, "sit", pupils=[*pupils])

    def flip(self, number, *cards):
        self.at(number, "flip", cards=[[card] for card in cards])

    def wait(self, seconds):
        for _ in range(seconds):
            self.now += 1
            for table in self.room.tables.values():
                table.heard_at = self.now
            self.room.keep_time()

    def shown(self, key):
        return [table[key] for table in board.for_the_teacher(self.room)["tables"]]

    @property
    def seated(self):
        return [[pupil["name"] for pupil in pupils] for pupils in self.shown("pupils")]

    def report(self, of_all=False):
        lesson = self.room.lesson
        return self.room.journal.read(report.class_report, lesson.pupils, lesson.after_match, of_all)


@pytest.fixture
def school(home):
    with ExitStack() as stack:
        yield School(home, stack)


def test_tables_deal_again_until_the_bell_and_a_pause_stops_them_all(school):
    school.choose(minutes=1)
    school.join(1, 2), school.join(3, 4, 5)
    school.order("class_start")
    school.flip(1, "8", "3"), school.at(1, "end"), school.at(1, "rematch"), school.flip(1, "2", "9")
    school.flip(2, "2", "9", "4")
    school.wait(50)
    school.order("class_pause", paused=True)
    for refused in (lambda: school.flip(1, "5", "6"), lambda: school.at(1, "pause", paused=False), school.choose):
        with pytest.raises(InputError, match=r"Ask the teacher|Ring the bell first"):
            refused()
    school.wait(20)
    school.order("class_pause", paused=False)
    school.wait(9)
    assert school.shown("is_over") == [False, False]
    school.wait(1)
    assert [game["winner"] for game in school.room.journal.history()] == [0, 1, 1]
    with pytest.raises(InputError, match="Ask the teacher"):
        school.at(1, "rematch")
    assert school.warned == []


def test_the_board_shows_who_needs_help_and_the_report_keeps_lessons_apart(school):
    school.choose()
    school.join(1, 2), school.join(3, 4), school.room.join()
    school.order("class_start")
    for card in "45678":
        school.flip(1, card, "2")
        school.at(1, "sum", seat=0, answer="1")
    school.flip(2, "9", "2")
    school.room.tables[2].core.announcer.swept(school.now, 0)
    school.wait(91)
    assert school.shown("trouble") == ["misses", "idle", "picture"]
    ana, _, cy, *_ = school.report()["pupils"]
    assert (ana["needs_help"], cy["answers"], cy["taken_rightly"]) == (True, 0, 1)
    assert school.report()["sums"] == ["4×6", "5×6", "6×6", "6×7", "6×8"]
    school.order("class_pause", paused=True), school.order("class_bell")
    assert school.shown("is_over") == [True, True, False]
    school.order("class_start")
    assert (school.report()["sums"], len(school.report(of_all=True)["sums"])) == ([], 5)


def test_a_game_follows_its_pupils_to_another_tablet(school):
    school.choose()
    school.join(1, 2), school.join()
    school.order("class_start")
    school.flip(1, "8", "3"), school.at(1, "reveal")
    with pytest.raises(InputError, match="Finish this game first"):
        school.at(1, "lobby")
    school.order("class_remove", table=1)
    school.at(2, "sit", pupils=[2, 1])
    assert (school.seated, school.shown("counts")) == ([["Ana", "Ben"]], [(27, 25)])


def test_a_tournaments_ties_are_shared_out_and_survive_a_restart(school):
    school.order("new_tournament", title="Cup", format="round-robin", names=NAMES, options={})
    school.join(), school.join(), school.join(), school.join()
    school.order("play_tie", title="Cup")
    first_round = school.seated
    assert sorted(name for pair in first_round for name in pair) == NAMES and first_round[3] == []
    for number in (1, 2, 3):
        school.flip(number, "K", "2")
    school.restart()
    assert school.seated == first_round
    for _ in range(15):
        playing = [
            number for number, table in school.room.tables.items() if table.core.is_playing and not table.is_over
        ]
        pupils = [pupil for number in playing for pupil in school.room.tables[number].place.pupils]
        assert len(set(pupils)) == len(pupils)
        for number in playing:
            school.flip(number, "K", "2"), school.at(number, "end")
        school.wait(16 * bool(playing))
    assert school.room.journal.read(tournaments.named, "Cup").described()["settled"] == 15
    assert len(school.room.journal.history()) == 15 and school.warned == []


def test_the_class_is_kept_without_its_names_and_another_day_has_a_new_code(school, home):
    school.choose(tables="6 to 9")
    school.order("class_own_tables", pupil=2, tables="2, 5")
    school.join(1, 2)
    school.order("class_start")
    token = school.room.lesson.token
    cli("players", "delete", "Fay", "--yes")
    school.restart(hours_later=STALE_SECONDS / 3600 + 1)
    assert school.room.lesson.token != token and school.seated == [] and "Ana" not in (home / FILE).read_text()
    assert [pupil["name"] for pupil in board.for_the_teacher(school.room)["pupils"]] == NAMES[:-1]
    school.join(1, 2)
    school.order("class_start")
    assert school.room.tables[1].core.session.plan.rules.tables == "6-9/2,5"


def test_a_damaged_file_is_set_aside_and_bad_choices_change_nothing(school, home):
    for choice, cause in (({"tables": "6-99"}, "6-99"), ({"tables": "2/3"}, "one set"), ({"variant": "x"}, "variant")):
        with pytest.raises(InputError, match=cause):
            school.choose(**choice)
    assert school.room.lesson.options == {"variant": "times-table"}
    school._stack.close()
    assert_clear_error(run("class", "--variant", "add", "--x", "3"), 2, "--x")
    (home / FILE).write_text('{"version": 1, "pupils": [')
    school.restart()
    assert "class.json.damaged-1" in school.warned[0]


def test_the_twenty_first_table_is_refused_and_the_teacher_is_told(school):
    for _ in range(20):
        school.room.join()
    with pytest.raises(InputError, match="20 tables at most") as refusal:
        school.room.join()
    assert school.warned == [str(refusal.value)]
    school.order("class_remove", table=7)
    assert school.room.join().number == 7


@pytest.mark.parametrize(("seconds_a_look", "told"), [(0.02, None), (0.1, 2.5)])
def test_a_busy_computer_takes_pictures_from_all_alike_and_says_so(school, monkeypatch, seconds_a_look, told):
    monkeypatch.setattr(seeing, "MOST_WORKERS", 1)
    tables, order, may_look = [school.room.join() for _ in range(4)], [], threading.Semaphore(0)
    jpeg, eyes = (
        as_jpeg(np.zeros((64, 64, 3), np.uint8)),
        seeing.Seeing(lambda: school.now, lambda t, _: order.append(t)),
    )

    def look(frame):
        may_look.acquire()
        school.now += seconds_a_look
        return Look(frame.t, ())

    for table in tables:
        monkeypatch.setattr(table.core.camera, "look", look)
    waiting = [eyes.take(table, jpeg) for table in tables]
    assert eyes.take(tables[0], jpeg) is None
    for turn in range(80):
        may_look.release()
        waiting.pop(0).result()
        waiting.append(eyes.take(tables[turn % 4], jpeg))
    assert (order, eyes.slowed_to) == (tables * 20, told)
    may_look.release(4)
    eyes.close()
