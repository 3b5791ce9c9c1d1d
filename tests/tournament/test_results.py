"""Which games count for a tie, and who is crowned."""

import pytest

from companion.core.people_commands import play_tie
from companion.errors import InputError
from companion.setup.request import GameOptions
from tests.people import FIRST_WINS, SECOND_WINS, cli, enter, open_game, play, rows, said
from tests.support import assert_clear_error

NEXT_TIE = play_tie("Cup", GameOptions())
DOES_NOT_COUNT = "no longer counts"


def new(names, kind="knockout"):
    rows("tournament", "new", "Cup", "--names", names, "--format", kind)


def result(number, *flags):
    rows("tournament", "result", "Cup", number, *flags)


def draw():
    return [(*tie["names"], tie["winner_name"]) for tie in rows("tournament", "show", "Cup")]


def champions():
    return rows("tournament", "list")[0]["champions"]


def win_next(margins):
    """`margins` has, by winner and loser, the battles that it is won by. With 0, the result is entered."""
    tie = next(tie for tie in rows("tournament", "show", "Cup") if tie["next"])
    winner, loser = next(pair for pair in margins if set(pair) == set(tie["names"]))
    if margins[winner, loser]:
        play(["K 2\n", "2 K\n"][tie["names"].index(winner)] * margins[winner, loser] + "time\n", "--tournament", "Cup")
    else:
        result(tie["tie"], "--winner", winner)


def round_robin(margins):
    new(",".join(sorted({name for pair in margins for name in pair})), "round-robin")
    for _ in margins:
        win_next(margins)


def test_cards_from_an_overturned_game_crown_nobody_until_it_is_put_back():
    round_robin({("Ana", "Ben"): 1, ("Ana", "Cy"): 9, ("Ben", "Cy"): 2})
    result(2, "--winner", "Cy")
    assert champions() == ["Ana", "Ben", "Cy"]
    result(2, "--winner", "Ana")
    assert rows("tournament", "show", "Cup", "--standings")[0]["cards"] == 27 + 35


def test_an_entered_result_among_those_who_are_level_shares_the_place():
    round_robin({("Ana", "Ben"): 0, ("Cy", "Ana"): 9, ("Ben", "Cy"): 2})
    assert champions() == ["Ana", "Ben", "Cy"]


def test_a_walkover_against_somebody_else_costs_no_place():
    margins = {("Ana", "Ben"): 9, ("Ben", "Cy"): 2, ("Cy", "Ana"): 1, ("Ben", "Di"): 9, ("Cy", "Di"): 9}
    new("Ana,Ben,Cy,Di", "round-robin")
    while next(tie for tie in rows("tournament", "show", "Cup") if tie["next"])["names"] != ["Ana", "Di"]:
        win_next(margins)
    rows("tournament", "leave", "Cup", "Di")
    while not champions():
        win_next(margins)
    table = [(row["name"], row.get("level_cards")) for row in rows("tournament", "show", "Cup", "--standings")]
    assert table == [("Ana", 35 + 25), ("Cy", 24 + 27), ("Ben", 17 + 28), ("Di", None)]


def test_a_second_table_gets_the_next_tie_and_a_third_is_refused(home):
    new("Ana,Ben,Cy,Di")
    with open_game(home, NEXT_TIE) as first, open_game(home, NEXT_TIE) as second:
        assert_clear_error(cli("score", "--tournament", "Cup", typed=FIRST_WINS), 2, "another table")
        enter(first, "K 2"), enter(second, "2 K")
        assert_clear_error(cli("score", "--resume", "--game", 1, typed="time\n"), 2, "another table")
        enter(first, "time"), enter(second, "time")
        play(FIRST_WINS, "--tournament", "Cup")
    assert draw() == [("Ana", "Ben", "Ana"), ("Cy", "Di", "Di"), ("Ana", "Di", "Ana")]


def test_the_pair_that_is_called_next_is_not_the_one_at_the_other_table(home):
    new("Ana,Ben,Cy,Di,Ed,Flo,Gus,Hal")
    with open_game(home, NEXT_TIE), open_game(home, NEXT_TIE) as second:
        enter(second, "K 2", "time")
        assert second.heard[-1].startswith("Ed and Flo, come to the table!")
        assert second.snapshot.lineup.tie.next_pair == ("Ed", "Flo")


def test_no_child_is_called_to_two_tables(home):
    new("Ana,Ben,Cy", "round-robin")
    with open_game(home, NEXT_TIE), pytest.raises(InputError, match="another table"), open_game(home, NEXT_TIE):
        pass


def test_the_first_of_a_ties_games_to_end_counts_and_the_other_is_told():
    new("Ana,Ben,Cy")
    play("K 2\n", "--tournament", "Cup"), play("2 K\n", "--tournament", "Cup")
    assert said(play("time\n", "--game", 1))[-1] == "Ana and Ben, come to the table! The final."
    assert DOES_NOT_COUNT in str(said(play("time\n", "--game", 2)))
    assert draw()[0] == ("Ben", "Cy", "Ben")


def test_a_game_does_not_count_once_its_tie_is_to_be_played_again():
    new("Ana,Ben,Cy")
    play("K 2\n", "--tournament", "Cup")
    result(1, "--replay")
    assert DOES_NOT_COUNT in str(said(play("time\n", "--game", 1)))
    assert draw()[0] == ("Ben", "Cy", None)


def test_an_undo_sets_a_later_result_aside_until_the_same_two_meet(home):
    new("Mo,Kai,Lu")
    with open_game(home, NEXT_TIE) as game:
        enter(game, "2 K", "time")
        result(2, "--winner", "Lu")
        enter(game, "undo", "undo", "K 2", "time")
        assert (draw(), game.snapshot.lineup.tie.champions) == ([("Kai", "Lu", "Kai"), ("Mo", "Kai", None)], ())
        assert "Mo against Lu is set aside" in str(game.heard)
        enter(game, "undo", "undo", "2 K", "time")
    assert champions() == ["Lu"]


@pytest.mark.parametrize("flips", [[], ["K 2"]])
def test_a_deleted_tournaments_tie_does_not_land_in_the_next(home, flips):
    new("Ana,Ben,Cy")
    with open_game(home, NEXT_TIE) as game:
        enter(game, *flips)
        cli("tournament", "delete", "Cup", "--yes")
        new("Di,Ed,Flo")
        enter(game, "K 2", "time")
        assert draw()[0] == ("Ed", "Flo", None)
        assert DOES_NOT_COUNT in str(game.heard)


def test_an_entrant_is_taken_out_before_play_and_a_pair_that_was_called_does_not_stand_in_for_another(home):
    new("Ana,Ben,Cy,Di", "round-robin")
    with open_game(home, NEXT_TIE) as game:
        rows("tournament", "remove", "Cup", "ana")
        enter(game, "K 2", "time")
    assert draw() == [("Ben", "Cy", None), ("Ben", "Di", None), ("Cy", "Di", None)]
    assert_clear_error(cli("tournament", "remove", "Cup", "Ben"), 2, "needs 3 players")


def test_a_round_robin_keeps_its_results_and_its_open_game_when_one_is_taken_out():
    new("Ana,Ben,Cy,Di,Ed", "round-robin")
    play(SECOND_WINS, "--tournament", "Cup"), play("K 2\n", "--tournament", "Cup")
    assert_clear_error(cli("tournament", "remove", "Cup", "Ana"), 2, "Play has begun")
    rows("tournament", "remove", "Cup", "Ed")
    play("time\n", "--resume")
    assert (len(draw()), [tie for tie in draw() if tie[2]]) == (6, [("Ana", "Ben", "Ben"), ("Cy", "Di", "Cy")])


def test_two_spellings_in_a_draw_are_merged():
    new("Zoe,Ben,Cy,Zoë")
    assert cli("players", "merge", "Zoe", "Zoë", "--yes").returncode == 0
    assert draw() == [("Cy", "Zoë", None), ("Ben", None)]


def test_in_a_knockout_under_way_the_spelling_that_has_not_played_gives_walkovers():
    new("Zoe,Ben,Cy,Zoë")
    play(FIRST_WINS, "--tournament", "Cup")
    result(2, "--winner", "Cy")
    assert_clear_error(cli("players", "merge", "Zoe", "Zoë", "--yes"), 2, "both played in Cup")
    result(2, "--replay")
    assert cli("players", "merge", "Zoe", "Zoë", "--yes").returncode == 0
    assert draw() == [("Zoë", "Ben", "Zoë"), ("Cy", "—", "Cy"), ("Zoë", "Cy", None)]
