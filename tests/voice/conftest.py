import pytest

from companion.sound import fetching, output, speaker, speech
from tests.support import PATIENCE_SECONDS


@pytest.fixture(autouse=True)
def _patient_watchdogs(monkeypatch):
    """A busy machine is not a hung engine, speaker or download."""
    monkeypatch.setattr(speech, "RENDER_TIMEOUT_SECONDS", PATIENCE_SECONDS)
    monkeypatch.setattr(speaker, "LAST_WORDS_SECONDS", PATIENCE_SECONDS)
    monkeypatch.setattr(output, "START_SECONDS", PATIENCE_SECONDS)
    monkeypatch.setattr(fetching, "TIMEOUT_SECONDS", PATIENCE_SECONDS)
