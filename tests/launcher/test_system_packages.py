"""What start.py does about system packages. CI runs the script for real; this covers the machines that CI is not."""

import io

import pytest

import start


@pytest.fixture
def machine(monkeypatch):
    def machine(missing, has_apt=True, user=1000, answer=None):
        commands, keyboard = [], io.StringIO(answer or "")
        keyboard.isatty = lambda: answer is not None
        monkeypatch.setattr(start, "missing_packages", lambda _: missing)
        monkeypatch.setattr(start.shutil, "which", lambda _: has_apt)
        monkeypatch.setattr(start.os, "geteuid", lambda: user, raising=False)
        monkeypatch.setattr(start.sys, "stdin", keyboard)
        monkeypatch.setattr(start, "succeeds", lambda *command: commands.append(command) or True)
        return commands

    return machine


@pytest.mark.parametrize(
    ("user", "answer", "first_word"), [(0, None, "env"), (1000, "\n", "sudo"), (1000, "Y\n", "sudo")]
)
def test_it_installs_as_root_or_with_leave(machine, user, answer, first_word):
    commands = machine(["espeak-ng"], user=user, answer=answer)
    start.install_system_packages()
    assert (commands[-1][0], commands[-1][-1]) == (first_word, "espeak-ng")


@pytest.mark.parametrize("answer", ["n\n", "", None])
def test_without_leave_it_says_what_to_run_and_goes_on_without_sound(machine, capsys, answer):
    commands = machine(["espeak-ng"], answer=answer)
    start.install_system_packages()
    assert commands == []
    assert "sudo apt-get install espeak-ng" in capsys.readouterr().err


def test_elsewhere_it_names_what_it_cannot_do_without(machine):
    machine(["libgl1"], has_apt=False, user=0)
    with pytest.raises(SystemExit, match=r"equivalents.*libgl1"):
        start.install_system_packages()


def test_what_the_tests_need_is_installed_once_and_then_kept(machine, monkeypatch, tmp_path):
    commands = machine([])
    monkeypatch.setattr(start, "STAMP", tmp_path / "installed.txt")
    monkeypatch.setattr(start, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(start, "install", lambda _, project, log: commands.append(("install", project)))
    for version, testing in ("1", False), ("1", False), ("1", True), ("1", False), ("1", True), ("2", False):
        monkeypatch.setattr(start, "fingerprint", lambda version=version: version)
        start.set_up(testing)
    installs = [command[-1].removeprefix(str(start.ROOT)) for command in commands if "install" in command]
    assert installs == ["", "[test]", "[test]"]
