import io
import os
import sys

import platformdirs
import pytest

from companion.cli import main
from companion.folders import data_folder
from tests.support import ROOT, run


def test_names_survive_a_pipe_on_windows(tmp_path, monkeypatch):
    """pylifecycle.c: a standard stream that is no console gets the local code page."""
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(piped := io.BytesIO(), "cp1252"))
    (tmp_path / "game.txt").write_text("K 2\n")
    assert main.run(["score", str(tmp_path / "game.txt"), "--names", "Zoë,Łucja"]) == 0
    assert "Zoë 27, Łucja 25" in piped.getvalue().decode()


def test_games_that_the_microsoft_stores_python_saved_are_found_by_another(tmp_path, monkeypatch, score, capsys):
    kept = tmp_path / "Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0/LocalCache/Local/war-companion"
    usual = tmp_path / "war-companion"
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: usual)
    for folder in (kept, usual):
        monkeypatch.setenv("WAR_COMPANION_HOME", str(folder))
        score("K 2", "--names", f"{folder.parent.name[:20]},Ben")
        monkeypatch.delenv("WAR_COMPANION_HOME")
        assert (data_folder(), main.run(["history"])) == (folder, 0)
        assert folder.parent.name[:20] in capsys.readouterr().out


@pytest.mark.skipif(sys.platform == "win32", reason="Windows words it in its own language")
@pytest.mark.parametrize(("library", "command"), [("cv2", "demo"), ("onnxruntime", "demo"), ("onnxruntime", "doctor")])
def test_a_library_that_smart_app_control_blocks_is_not_blamed_on_something_else(tmp_path, library, command):
    failure = f"DLL load failed while importing {library}: An Application Control policy has blocked this file."
    (tmp_path / f"{library}.py").write_text(f"raise ImportError({failure!r})")
    arguments = ["--mute"] if command == "demo" else [ROOT / "datasets/demo.mp4"]
    done = run(command, *arguments, env=os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), str(ROOT)])})
    said = done.stdout + done.stderr
    assert (done.returncode, "Smart App Control" in said, "Visual C++" in said) == (1, True, False)
