import io
import sys

from companion.cli import main


def test_names_survive_a_pipe_on_windows(tmp_path, monkeypatch):
    """pylifecycle.c: a standard stream that is no console gets the local code page."""
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(piped := io.BytesIO(), "cp1252"))
    (tmp_path / "game.txt").write_text("K 2\n")
    assert main.run(["score", str(tmp_path / "game.txt"), "--names", "Zoë,Łucja"]) == 0
    assert "Zoë 27, Łucja 25" in piped.getvalue().decode()
