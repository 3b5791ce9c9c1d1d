import pytest

from tests.people import cli, play, rows, said
from tests.support import assert_clear_error

FIRST_WINS, SECOND_WINS, DRAWN = "K 2\ntime\n", "2 K\ntime\n", "K 2\n2 K\ntime\n"


def new(names="Ana,Ben,Cy,Di,Ed", *flags):
    return rows("tournament", "new", "Club", "--names", names, "--tie-break", "draw", *flags)


def tie(typed, *flags):
    return play(typed, "--tournament", "club", *flags)


def draw():
    return [(t["round"], t["names"], t["winner_name"], t["next"]) for t in rows("tournament", "show", "Club")]


def test_a_knockout_of_five_calls_each_pair_replays_a_draw_and_crowns_a_champion():
    assert new()[0].items() >= {"round": 1, "names": ["Di", "Ed"], "winner": None, "next": True}.items()
    assert [names for _, names, *_ in draw()] == [["Di", "Ed"], ["Ana", "Ben"], ["Cy"], []]
    assert said(tie(DRAWN))[-1] == "A drawn tie is played again. Di and Ed, shuffle and deal!"
    assert said(tie(SECOND_WINS))[-1] == "Ana and Ben, come to the table! Semi-final."
    assert said(tie(FIRST_WINS))[0] == "Club. Semi-final: Ana against Ben."
    tie(SECOND_WINS)
    assert said(tie(SECOND_WINS, "--language", "fr"))[-1] == "Ed remporte le tournoi Club\u00a0!"
    assert [t["winner"] for t in rows("tournament", "show", "Club")] == [1, 0, 1, 1]
    assert rows("tournament", "list")[0]["champions"] == ["Ed"]
    assert_clear_error(cli("score", "--tournament", "Club", typed=""), 2, "Club is over")


def test_a_tie_is_a_match_by_the_tournaments_rules_and_can_be_resumed_or_undone():
    new("Ana,Ben,Cy", "--best-of", "3", "--cards", "10")
    assert_clear_error(cli("score", "--tournament", "Club", "--cards", "20", typed=""), 2, "when it was made")
    tie(FIRST_WINS + "2 K\n")
    play(FIRST_WINS, "--names", "Ben,Cy")
    assert draw()[0] == (1, ["Ben", "Cy"], None, True)
    tie("time\n" + SECOND_WINS + "undo\nundo\n" + FIRST_WINS, "--resume")
    assert draw() == [(1, ["Ben", "Cy"], "Ben", False), (2, ["Ana", "Ben"], None, True)]
    assert rows("tournament", "show", "Club", "--standings")[0] == {
        **{"place": 1, "name": "Ben", "won": 1, "drawn": 0, "lost": 0, "cards": 6 + 4 + 6, "left": False},
        "level_cards": None,
    }


def test_a_correction_flows_through_the_draw_and_asks_before_it_voids_a_later_tie():
    new()
    tie(FIRST_WINS)
    rows("tournament", "result", "Club", 1, "--winner", "ed")
    assert draw()[2][1] == ["Cy", "Ed"]
    for typed in (FIRST_WINS, SECOND_WINS, FIRST_WINS):
        tie(typed)
    before = draw()
    assert_clear_error(cli("tournament", "result", "Club", 1, "--winner", "Di"), 2, "Cy – Ed; Ana – Ed", "--yes")
    assert draw() == before
    rows("tournament", "result", "Club", 1, "--winner", "Di", "--yes")
    assert draw()[1:] == [(2, ["Ana", "Ben"], "Ana", False), (2, ["Cy", "Di"], None, True), (3, ["Ana"], None, False)]
    assert len(rows("history")) == 4


def test_an_old_match_that_is_resumed_does_not_overrule_an_entered_result():
    new()
    tie("K 2\n")
    rows("tournament", "result", "Club", 1, "--winner", "Ed")
    play("time\n", "--resume")
    assert draw()[0] == (1, ["Di", "Ed"], "Ed", False)


@pytest.mark.parametrize(
    ("going", "place"), [(("tournament", "leave", "Club", "Ben"), 3), (("players", "delete", "Ben", "--yes"), 2)]
)
def test_one_who_leaves_keeps_their_results_and_loses_the_rest(going, place):
    new("Ana,Ben,Cy", "--format", "Round Robin")
    tie(SECOND_WINS)
    assert cli(*going).returncode == 0
    assert said(tie(SECOND_WINS))[-1] == "Cy is the champion of Club!"
    table = rows("tournament", "show", "Club", "--standings")
    assert [(row["place"], row["won"], row["lost"]) for row in table if row["left"]] == [(place, 1, 1)]


@pytest.mark.parametrize(
    ("arguments", "phrase"),
    [
        (["new", "Cup", "--names", "Ana,Ben"], "3 to 32"),
        (["new", "Cup", "--names", ",".join(f"P{n}" for n in range(33))], "this has 33"),
        (["new", "Cup", "--names", "Ana,Ben,ANA"], "same name twice"),
        (["new", "Cup", "--names", "A,B,C,D", "--teams"], "for two"),
        (["new", "Cup"], "--names"),
        (["new", "CLUB", "--names", "A,B,C"], "already"),
        (["new", " ", "--names", "A,B,C"], "a name"),
        (["show", "Cup"], "no tournament called Cup"),
        (["result", "Club", 9, "--draw"], "1 to 4"),
        (["result", "Club", 4, "--winner", "Ana"], "before it"),
        (["result", "Club", 1, "--winner", "Ana"], "between Di and Ed"),
        (["leave", "Club", "Zed"], "not in Club"),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(arguments, phrase):
    before = new()
    assert_clear_error(cli("tournament", *arguments), 2, phrase)
    assert (rows("tournament", "show", "Club"), len(rows("players"))) == (before, 5)
