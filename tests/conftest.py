import os
from contextlib import ExitStack, suppress

import pytest
from hypothesis import settings

from companion.__main__ import quieten_libraries

quieten_libraries()  # before anything imports them

from tests.support import SHARED, run  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("seeded")


os.environ["HF_HUB_OFFLINE"] = "1"  # no test fetches a voice, unless it has a stand-in to fetch it from
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each child process compiles the program anew


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    monkeypatch.setenv("WAR_COMPANION_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def shared():
    if not SHARED.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs the photos and films in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def short_war(tmp_path_factory):
    """A drawn film of a battle, a war and the end of the game: its path, flags and true calls."""
    from companion.rules.settings import Rules
    from companion.setup.plan import Plan
    from datasets.family.games import tidy_game
    from datasets.family.script import scripts_telling
    from datasets.family.truth import truth_of
    from tests import filming

    plan = Plan(Rules(cards=6, face_down=1), ("Ana", "Ben"), ("left", "right"))
    game = tidy_game(plan, next(scripts_telling(plan.rules, ["battle", "war", "battle", "game_over"])), 3)
    events = [
        {key: value for key, value in event.items() if key not in ("landed", "manners", "shown")}
        for event in truth_of(game)["events"]
    ]
    ours = tmp_path_factory.getbasetemp()
    file = (ours.parent if os.environ.get("PYTEST_XDIST_WORKER") else ours) / "short war.mp4"  # one for all workers
    if not file.exists():
        filming.write_film(ours / "drawing.mp4", filming.pictures_of(game))
        with suppress(PermissionError):  # on Windows, another worker's is there and in use
            (ours / "drawing.mp4").replace(file)
    return file, ["--cards", "6", "--face-down", "1", "--seats", "left,right"], events


@pytest.fixture
def sound_card(tmp_path, monkeypatch):
    """Makes ALSA's default device a file, which receives exactly what PortAudio plays."""
    import sys

    if sys.platform != "linux":
        pytest.skip("records through ALSA")
    recording, config = tmp_path / "played.wav", tmp_path / "alsa.conf"
    config.write_text(f'pcm.!default {{ type file; slave.pcm {{ type null }}; file "{recording}"; format wav }}')
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(config))
    return recording


@pytest.fixture
def score(tmp_path):
    """Runs `score --json` on a file of text or bytes."""

    def score(content, *flags):
        (tmp_path / "game.txt").write_bytes(content if isinstance(content, bytes) else content.encode())
        return run("score", tmp_path / "game.txt", "--json", *flags)

    return score


@pytest.fixture
def open_table():
    """Takes a data folder and the table's number. See tests/tables.py."""
    from tests.tables import opener

    with ExitStack() as stack:
        yield opener(stack)


@pytest.fixture
def table(open_table, home):
    return open_table(home)
