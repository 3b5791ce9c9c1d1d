import csv

import pytest

from tests.support import assert_clear_error, run


@pytest.mark.parametrize("command", ["history", "players", "records"])
def test_csv_has_a_byte_order_mark_only_when_excel_needs_one(score, command):
    score("K 2\ntime", "--names", "Zoe,Ben")
    assert run(command, "--csv").stdout.isascii()
    run("players", "rename", "Zoe", "Zoë")
    saved = run(command, "--csv").stdout.encode()
    as_excel_reads_it = saved.decode("utf-8-sig" if saved.startswith(b"\xef\xbb\xbf") else "cp1252")
    heading, first, *_ = csv.reader(as_excel_reads_it.splitlines())
    assert heading[0].isalpha() and "Zoë" in "".join(first)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["theme", "plain", "--json"], "theme doesn't take '--json'. See: war-companion theme --help"),
        (["history", "--sounds"], "history doesn't take '--sounds'. See"),
        (["history", "--cvs"], "Did you mean --csv?"),
        (["score", "--face-dwon=1"], "Did you mean --face-down?"),
        (["players", "add", "Ana", "--pitcure", "fox"], "Did you mean --picture? See: war-companion players add"),
    ],
)
def test_only_a_flag_that_the_command_takes_is_suggested(arguments, said):
    assert_clear_error(run(*arguments), 2, said)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--time-limit=-5", "--language", "de"], "--time-limit kann nicht '-5' sein."),
        (["--language=ES", "--resume"], "No hay ninguna partida sin terminar."),
        (["--language", "zz"], "--language can't be 'zz'."),
    ],
)
def test_an_error_is_in_the_language_that_was_asked_for(arguments, said):
    assert_clear_error(run("score", *arguments), 2, said)


def test_a_warning_is_in_the_language_that_was_asked_for(home):
    home.mkdir(exist_ok=True)
    (home / "games.sqlite3").write_bytes(b"no database" * 100)
    assert "war beschädigt" in run("score", "--language", "de", typed="K 2\n").stderr
