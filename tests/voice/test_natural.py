"""The download, from a stand-in on this machine. Its voice is a real ONNX model that hums, and Piper is real."""

import json
import os
import shutil
import ssl
import sys
import threading
from contextlib import closing
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import pytest

from companion.cli import main
from companion.desktop.certificate import certificate_for
from companion.errors import CompanionError, Message
from companion.setup.style import Style
from companion.sound import natural, piper_voice
from companion.sound.speech import Speech
from companion.voice.lines import Line
from tests.support import PATIENCE_SECONDS, ROOT, started
from tests.voice.test_platforms import wait_until
from tests.web.conftest import Served

piper = pytest.importorskip("piper", reason="Piper has no wheel for this machine")
HUMMER = (ROOT / "tests/voice/hummer.onnx").read_bytes()  # any text gives a tenth of a second at one level
CONFIG = {
    "num_symbols": 3,
    "num_speakers": 1,
    "audio": {"sample_rate": 16000},
    "espeak": {"voice": "en-us"},
    "phoneme_id_map": {"_": [0], "^": [1], "$": [2]},
}


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        hub, is_config = self.server, self.path.endswith(".json")
        hub.asked.append(self.path)
        hub.may_answer.wait(PATIENCE_SECONDS)
        body = json.dumps(CONFIG).encode() if is_config else HUMMER
        body = b"<html>Log in</html>" if hub.fault == "portal" or (hub.fault == "junk" and not is_config) else body
        is_missing = hub.fault == "missing" or (hub.fault == "no revisions" and "/main/" not in self.path)
        self.send_response(404 if is_missing else 200)
        self.send_header("Content-Length", str(len(body) + 9 * (hub.fault == "cut" and not is_config)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        hub.asked, hub.fault, hub.may_answer = [], "", threading.Event()
        hub.may_answer.set()
        threading.Thread(target=hub.serve_forever, args=(0.02,), daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{hub.server_port}")
        monkeypatch.delenv("HF_HUB_OFFLINE")
        files = {"en_US-ljspeech-medium.onnx": HUMMER, "en_US-ljspeech-medium.onnx.json": json.dumps(CONFIG).encode()}
        monkeypatch.setattr(natural, "CHECKSUMS", {name: sha256(body).hexdigest() for name, body in files.items()})
        yield hub
        hub.may_answer.set()
        hub.shutdown()


def hums(speech):
    return np.ptp(speech.samples(Line("Tom wins."), 16000)) < 0.001


def test_install_fetches_the_language_s_voice_once_with_a_progress_bar(hub, capsys):
    assert main.run(["voice", "install", "--language", "Deutsch"]) == 0
    said, bar = capsys.readouterr()
    assert "de_DE-thorsten-medium is installed" in said and "100%" in bar
    assert main.run(["voice", "install", "--language", "de_AT"]) == 0
    assert "already installed" in capsys.readouterr().out
    model = f"/rhasspy/piper-voices/resolve/{natural.REVISION}/de/de_DE/thorsten/medium/de_DE-thorsten-medium.onnx"
    assert hub.asked == [f"{model}.json", model]


@pytest.mark.parametrize(
    ("fault", "language", "cause"),
    [
        ("missing", "en", "404"),
        ("portal", "de", "something else"),
        ("cut", "en", "broke"),
        ("junk", "en", "something else"),
        ("junk", "de", "doesn't speak"),
    ],
)
def test_a_download_that_fails_names_the_cause_and_installs_nothing(hub, home, capsys, fault, language, cause):
    hub.fault = fault
    assert main.run(["voice", "install", "--language", language]) == 1
    assert cause in capsys.readouterr().err.splitlines()[-1]
    assert list(home.glob("voices/**/*.onnx")) == []


def test_a_mirror_that_keeps_no_revisions_will_do(hub):
    hub.fault = "no revisions"
    assert natural.install("en", lambda *_: None).read_bytes() == HUMMER


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a test add to the system's certificates")
def test_a_certificate_is_trusted_if_the_system_trusts_it(hub, tmp_path, monkeypatch):
    (school := tmp_path / "school.pem").write_bytes(certificate_for(["127.0.0.1"], tmp_path / "kept.pem"))
    (context := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)).load_cert_chain(school)
    hub.socket = context.wrap_socket(hub.socket, server_side=True)
    monkeypatch.setenv("HF_ENDPOINT", f"https://127.0.0.1:{hub.server_port}")
    with pytest.raises(CompanionError):
        natural.install("en", lambda *_: None)
    monkeypatch.setenv("SSL_CERT_FILE", str(school))
    assert natural.install("en", lambda *_: None).read_bytes() == HUMMER


@pytest.mark.skipif(os.name == "nt", reason="so long a path needs a setting there")
def test_piper_speaks_from_a_folder_whose_path_espeak_can_not_open(hub, tmp_path, monkeypatch):
    folder = tmp_path / ("Zoë " * 50).strip()
    shutil.copytree(Path(piper.__file__).parent, folder / "piper", ignore=shutil.ignore_patterns("??_dict", "*.onnx"))
    shutil.copy(Path(piper.__file__).with_name("espeak-ng-data") / "en_dict", folder / "piper/espeak-ng-data")
    monkeypatch.setenv("PYTHONPATH", str(folder))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WAR_COMPANION_HOME", "a relative home")
    assert main.run(["voice", "install"]) == 0


def test_nothing_is_asked_for_when_the_hub_is_forbidden(hub, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    assert (main.run(["voice", "install"]), hub.asked) == (1, [])


def test_the_system_speaks_until_the_voice_has_come(hub, home):
    hub.may_answer.clear()
    download = natural.Download("en", (notes := []).append)
    with closing(Speech(home, Style(), notes.append)) as speech:
        assert not hums(speech)
        hub.may_answer.set()
        wait_until(lambda: not download.is_running)
        assert (hums(speech), download.percent, notes) == (True, 100, [])
        speech.style = Style(voice="English")
        assert not hums(speech)


def test_a_damaged_voice_gives_way_with_one_note_and_is_fetched_again(hub, home):
    natural.install("en", lambda *_: None).write_bytes(b"damaged")
    notes = []
    with closing(Speech(home, Style(), notes.append)) as speech:
        assert (hums(speech), len(speech.samples(Line("Ben wins."), 16000)) > 4000) == (False, True)
    assert notes == [Message.of("error-voice-damaged")]
    assert main.run(["voice", "install"]) == 0
    assert natural.installed("en").read_bytes() == HUMMER


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("Leo wins.", "lˈiːəʊ wˈɪnz."),
        ("Mia, bravo.", "mˈiːʌ, bɹˈɑːvəʊ."),
        ("Anna again.", "ˈanˌʌ ɐɡˈɛn."),
        ("Noah and Hannah", "nˈəʊʌ and hˈanˌʌ"),
        ("Olivia's, Maya!", "ɒlˈɪviːʌz, mˈaɪʌ!"),
        ("Peter wins a war.", "pˈiːtə wˈɪnz ɐ wˈɔː."),
    ],
)
def test_names_get_sounds_that_the_voice_knows_wherever_they_stand(text, mended):
    from piper import PiperConfig, PiperVoice

    # Piper's voices share one eSpeak. Starting a second in the same process corrupts it.
    voice = PiperVoice(None, PiperConfig.from_dict(CONFIG | {"espeak": {"voice": "en"}}))

    def phonemes_of(words):
        return piper_voice.without_glides("".join(voice.phonemize(words)[0]))

    assert piper_voice.with_open_endings(phonemes_of(text), text, phonemes_of) == mended


@pytest.mark.parametrize(
    ("sentence", "phrases"),
    [
        ("mˈiːʌ wˈɪnz.", [("mˈiːʌ.", 0.06), ("wˈɪnz.", 0.12)]),
        ("ˈanˌʌ, jˈɛs!", [("ˈanˌʌ.", 0.12), ("jˈɛs!", 0.12)]),
        ("bˈɛn wˈɪnz.", [("bˈɛn wˈɪnz.", 0.12)]),
        ("mˈiːʌz kˈɑːd.", [("mˈiːʌz kˈɑːd.", 0.12)]),
        ("mˈiːʌ!", [("mˈiːʌ!", 0.12)]),
    ],
)
def test_only_an_opening_name_that_would_run_into_the_next_word_is_said_by_itself(sentence, phrases):
    assert piper_voice.phrases(sentence) == phrases


@pytest.mark.parametrize(("pause_at", "left"), [(450, 1010), (800, None), (100, None)])
def test_the_run_up_is_cut_off_only_at_a_pause_where_it_should_end(pause_at, left):
    samples = np.ones(1500, np.float32)
    samples[pause_at : pause_at + 80] = 0
    rest = piper_voice.after_the_run_up(samples, 1000)
    assert (None if rest is None else len(rest)) == left


def test_the_first_play_fetches_the_voice_and_does_not_wait_for_it(hub, sound_card):
    hub.may_answer.clear()
    game = ["--language", "de", "--names", "Ana,Ben"]
    with started("play", "--no-browser", "--port", "0", "--address", "127.0.0.1", *game) as process:
        try:
            assert any("table page" in line for line in process.stdout)
            wait_until(lambda: hub.asked)
            assert not natural.installed("de")
            hub.may_answer.set()
            wait_until(lambda: natural.installed("de"))
        finally:
            process.kill()


def test_a_page_can_change_the_language_fetch_its_voice_and_ask_to_hear_things(hub):
    served = Served("--preset", "little-kids", "--cards", "4", "--names", "Ana,Ben")

    def captions(command, **details):
        served.do(command, **details)
        return [line["text"] for line in served.ask("state")["captions"]]

    try:
        served.do("restyle", language="de")
        assert captions("flip", cards=[["K"], ["2"]])[0].startswith("Ana ")
        assert captions("score") == ["Ana hat 3, Ben hat eine."]
        assert captions("repeat")[1].startswith("König")
        assert "Stechen" in " ".join(captions("flip", cards=[["2"], ["K"]]))
        assert served.ask("state")["offers_play_off"]
        assert "Wir spielen Krieg. Ana hat 5, Ben hat 5." in captions("play_off")
        assert hub.asked == []  # it is muted
        served.do("install_voice")
        served.wait_for(lambda state: state["natural_voice"]["is_installed"])
        assert "de_DE" in hub.asked[0]
    finally:
        served.kill()
