"""Whole games through the core alone, in one thread, with the real networks and SQLite, and nothing patched."""

import json
import shutil
import threading
from itertools import islice

import cv2
import pytest

from companion.vision.films import open_film
from tests.support import calls
from tests.web.gestures import flip

SHORT_WAR = {"cards": "6", "face_down": "1", "seats": "left,right"}


def pictures(film, since=0.0, until=1e9):
    return (frame.image for frame in open_film(film).frames() if since <= frame.t < until)


def test_a_film_is_refereed_corrected_killed_resumed_and_runs_out_of_time(table, open_table, short_war, home, tmp_path):
    film, _, (battle, war, result, _) = short_war
    threads = set(threading.enumerate())
    table.start("phone", **SHORT_WAR | {"cards": "26", "time_limit": "40s"})
    table.show(pictures(film, until=result["t"] + 0.5))
    assert [call["cards"] for call in calls(table.events)] == [call["cards"] for call in (battle, war, result)]
    assert table.state["game"]["counts"] == [17, 9]

    step = table.ask("flips/99")["flips"][-1]["step"]
    assert table.do("amend", game=1, step=step, cards=battle["cards"][::-1]) == {}
    assert table.state["game"]["counts"] == [15, 11]
    assert table.do("counts", counts=(counts := [14, 12])) == {}
    assert table.do("tap", seat=0, card="K") == table.do("tap", seat=1, card="2") == table.do("undo") == {}
    assert table.state["game"]["counts"] == counts
    left = table.core.snapshot.game.clock.left

    # What is on the disk while the table is still open is what a kill leaves.
    after = open_table(shutil.copytree(home, tmp_path / "after the kill"))
    assert after.state["unfinished"]["counts"] == counts
    assert after.do("camera", choice="none") == after.do("resume") == {}
    assert after.state["game"]["counts"] == counts
    assert after.core.snapshot.game.clock.left == pytest.approx(left, abs=0.1)

    flip(after, "K 2")
    after.wait(left - 1)
    assert not after.state["game"]["ending"]
    after.wait(2)
    end = calls(after.events)[-1]
    assert (end["event"], end["reason"], end["counts"]) == ("game_over", "time", [counts[0] + 1, counts[1] - 1])
    assert [(game["finished"], game["counts"]) for game in after.core.journal.history()] == [(True, end["counts"])]
    assert set(threading.enumerate()) <= threads


def test_two_tables_play_in_turn_on_one_journal_and_each_comes_back_to_its_own(open_table, short_war, home, tmp_path):
    film, _, events = short_war
    filmed = open_table(home, 1).start("phone", **SHORT_WAR)
    tapped = open_table(home, 2).start(names="Cy,Di")
    frames = pictures(film)
    while second := [*islice(frames, 15)]:
        filmed.show(second)
        flip(tapped, "K 2", "2 K")
        tapped.wait(1)
    assert calls(filmed.events) == calls(events)
    assert filmed.do("rematch") == {}
    flip(filmed, "2 K")
    flip(tapped, "K 2")
    games = sorted((game["names"], game["finished"], game["counts"]) for game in tapped.core.journal.history())
    assert games == [
        (["Ana", "Ben"], False, [2, 4]),
        (["Ana", "Ben"], True, events[-1]["counts"]),
        (["Cy", "Di"], False, [27, 25]),
    ]

    killed = shutil.copytree(home, tmp_path / "after the kill")
    for number, names, counts in ((1, "Ana,Ben", [2, 4]), (2, "Cy,Di", [27, 25])):
        table = open_table(killed, number)
        assert (table.state["lobby"]["options"]["names"], table.state["also_unfinished"]) == (names, [])
        assert table.do("resume") == {}
        assert table.state["game"]["counts"] == counts
    assert open_table(killed).state["unfinished"] is None


def test_each_battle_is_on_the_disk_before_it_is_announced(table, open_table, home, tmp_path):
    copies = []
    table.start().core.announcer.listeners.insert(
        0, lambda told: copies.append((told.events[0].counts, shutil.copytree(home, tmp_path / str(len(copies)))))
    )
    flip(table, "K 2", "5 5", "6 6", "2 K", "9 3")
    assert len(copies) == 5
    for counts, folder in copies:
        after = open_table(folder)
        assert after.do("resume") == {}
        assert after.core.snapshot.game.position.counts == counts


def test_cards_laid_to_find_the_seats_and_taken_back_can_be_the_first_flip(table, short_war):
    film, _, events = short_war
    bare, *_, laid = pictures(film, until=events[0]["t"] + 0.3)
    middle = bare.shape[1] // 2
    assert table.do("camera", choice="phone") == table.do("check", names="Ana,Ben") == {}
    table.show([bare] * 45)
    assert "lay a card" in table.state["lobby"]["prompt"]
    table.show([cv2.hconcat([laid[:, :middle], bare[:, middle:]])] * 30)
    assert len(table.state["lobby"]["laid"]) == 1
    table.show([laid] * 30)
    assert table.state["lobby"]["seats"] == ["left", "right"]
    table.show([bare] * 45)
    assert table.state["lobby"]["advice"] == "no cards"
    assert table.do("start", options={"names": "Ana,Ben", "seats": "left,right"}) == {}
    table.show([bare] * 5 + [laid] * 30)
    assert calls(table.events)[0]["cards"] == events[0]["cards"]


@pytest.mark.slow
def test_the_plain_film_is_a_perfect_game_as_a_slow_phone_sends_it(table, shared):
    """Every second frame, as a JPEG."""
    truth = json.loads((shared / "games/plain.json").read_text())
    sent = (
        cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, 75])[1]
        for image in islice(pictures(shared / "games/plain.mp4"), 0, None, 2)
    )
    table.start("phone", seats="left,right").show((cv2.imdecode(jpeg, cv2.IMREAD_COLOR) for jpeg in sent), rate=7.5)

    def gist(events):
        return [
            event | {"cards": [[card.rstrip("CDHS") for card in play] for play in event.get("cards", [])]}
            for event in calls(events)
        ]

    assert gist(table.events) == gist(truth["events"])
