"""The server's guards and its memory, on loopback only."""

import http.client
import json
import random
import socket
import ssl
import sys
import threading
import time
from contextlib import closing, suppress
from types import SimpleNamespace
from urllib.parse import urlsplit

import cv2
import numpy as np
import pytest
from starlette.responses import PlainTextResponse
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from companion.desktop import guard
from companion.desktop.server import Server, bound
from companion.web import people_messages
from companion.web.messages import COMMANDS
from tests.support import COMMAND, assert_clear_error, calls, run

TRUSTING = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
TRUSTING.check_hostname, TRUSTING.verify_mode = False, ssl.CERT_NONE


def connection_to(url):
    place = urlsplit(url)
    if place.scheme == "https":
        return closing(http.client.HTTPSConnection(place.hostname, place.port, timeout=20, context=TRUSTING))
    return closing(http.client.HTTPConnection(place.hostname, place.port, timeout=20))


def fetch(url, path, body=None, **headers):
    with connection_to(url) as connection:
        connection.request(
            "GET" if body is None else "POST", path, body, {k.replace("_", "-"): v for k, v in headers.items()}
        )
        answer = connection.getresponse()
        return answer.status, answer.read()


def test_requests_without_the_token_from_other_origins_or_oversized_are_refused(play):
    served = play("--phone", "--names", "Ana,Ben")
    local, remote, token = served.url, served.phone_url, urlsplit(served.phone_url).query
    flip = json.dumps({"do": "flip", "cards": [["K"], ["2"]]})
    for path in ("/", "/main.js", "/api/state", "/api/view", "/calibration/mat.svg"):
        queries = ("", "?token=", "?token=%C3%A9", f"?{token}x", f"?{token}")
        assert [fetch(remote, path + query)[0] for query in queries] == [403, 403, 403, 403, 200]
    assert fetch(remote, "/api/command", flip)[0] == 403
    for url, query in ((local, ""), (remote, f"?{token}")):
        for headers in (
            {"Origin": "http://other.test"},
            {"Origin": "null"},
            {"Host": "other.test"},
            {"Sec_Fetch_Site": "cross-site"},
        ):
            assert fetch(url, "/api/command" + query, flip, **headers)[0] == 403
        assert fetch(url, "/api/command" + query, " " * 8001)[0] == 413
        assert fetch(url, "/api/command" + query, iter([b" " * 5000] * 2))[0] == 413
        assert fetch(url, "/api/frame" + query, b"", Content_Length="2000001")[0] == 413
    assert fetch(local, "/../routes.py")[0] == 404
    assert served.ask("state")["game"]["counts"] == [26, 26]
    assert fetch(remote, f"/api/command?{token}", flip) == (200, b"{}")

    sockets = local.replace("http", "ws") + "api/states"
    with pytest.raises(InvalidStatus):
        connect(sockets, origin="http://other.test", proxy=None)
    with pytest.raises(InvalidStatus):
        connect(f"wss://{urlsplit(remote).netloc}/api/states", ssl=TRUSTING, proxy=None)
    with connect(sockets, proxy=None) as states, pytest.raises(ConnectionClosed):
        assert json.loads(states.recv())["game"]["counts"] == [27, 25]
        states.send("x" * 2000)
        states.recv(10)

    huge = cv2.imencode(".jpg", np.zeros((4000, 4000), np.uint8))[1].tobytes()
    assert b"megapixels" in fetch(remote, f"/api/frame?{token}", huge)[1]


def test_a_phone_follows_and_plays_the_game_and_the_rest_belongs_to_the_computer(play):
    run("score", "--names", "Isla,Noah", "--think", "sweep", typed="K 2\n")
    run("tournament", "new", "Cup", "--names", "Isla,Noah,Kai")
    served = play("--phone", "--names", "Ana,Ben")
    token = urlsplit(served.phone_url).query

    def from_the_phone(path, body=None):
        status, answer = fetch(served.phone_url, f"/api/{path}?{token}", body and json.dumps(body))
        return status, json.loads(answer)

    refusal = (403, {"error": "A phone can follow and play the game. Do this on the computer."})
    before = [served.ask(path) for path in ("players", "tournaments")]
    for path in "history history/1 players players/1 players/1/before/9 answers/1,2 tournaments tournaments/1".split():
        assert "error" not in served.ask(path)
        assert from_the_phone(path) == refusal, path
    for path in ("report", "phone", "a-later-route"):
        assert from_the_phone(path, {"text": "Zed"}) == refusal, path
    details = {"name": "Isla", "new_name": "Zed", "into": "Kai", "title": "Cup", "tie": 1, "text": "Boo", "options": {}}
    others = "quit learn install_voice hear new_tournament a_later_command".split()
    for command in (*people_messages.COMMANDS, *others):
        assert from_the_phone("command", {"do": command, **details}) == refusal, command
    for message in (
        {"do": "start", "options": {"names": "Isla,Zed"}},
        {"do": "start", "options": {"names": "Ana,Ben", "say": "Stinky,Ben"}},
        {"do": "start", "options": served.ask("state")["lobby"]["options"] | {"stakes": "is stinky"}},
        {"do": "resume", "game": 99},
        {"do": "camera", "choice": "camera:0"},
    ):
        assert from_the_phone("command", message) == refusal, message
    assert [served.ask(path) for path in ("players", "tournaments")] == before

    flip = {"do": "flip", "cards": [["K"], ["2"]]}
    for message in (flip, {"do": "undo"}, {"do": "redo"}, {"do": "lobby"}):
        assert from_the_phone("command", message) == (200, {}), message
    state = from_the_phone("state")[1]
    assert from_the_phone("command", {"do": "resume", "game": state["unfinished"]["game"]}) == (200, {})
    assert from_the_phone("state")[1]["game"]["counts"] == [27, 25]
    assert from_the_phone("command", {"do": "start", "options": state["lobby"]["options"]}) == (200, {})
    assert served.do("play_tie", title="Cup") == {}
    for message in (flip, {"do": "end"}, {"do": "play_tie", "title": "Cup"}):
        assert from_the_phone("command", message) == (200, {}), message
    assert "Isla" in from_the_phone("state")[1]["game"]["names"]


def test_a_flood_is_refused_until_it_eases(monkeypatch):
    monkeypatch.setattr(guard, "time", clock := SimpleNamespace(monotonic=lambda: 0))
    listener = bound("127.0.0.1", 0, or_any=False)
    host = f"127.0.0.1:{listener.getsockname()[1]}"
    with closing(Server(guard.Guard(PlainTextResponse("here"), lambda: [host]), listener)):
        for allowed in (guard.BURST, guard.REQUESTS_A_SECOND):
            assert [fetch(f"http://{host}", "/")[0] for _ in range(allowed + 1)] == [200] * allowed + [429]
            clock.monotonic = lambda: 1


def test_a_frame_two_pixels_high_is_refused_and_the_game_goes_on(play, shared):
    served = play("--phone", "--names", "Ana,Ben")
    assert b"under 64 pixels" in fetch(served.url, "/api/frame", (shared / "faults/thin-4000x2.jpg").read_bytes())[1]
    assert served.do("flip", cards=[["K"], ["2"]]) == {}


def test_until_a_phone_is_asked_for_it_listens_on_one_loopback_port(play):
    served = play("--setup")
    port = urlsplit(served.url).port
    for address in (("127.0.0.2", port), ("127.0.0.1", port + 1)):
        with pytest.raises(OSError):
            socket.create_connection(address, 2).close()
    assert fetch(served.url, "/")[0] == 200
    (code,) = served.ask("phone", {})["codes"]
    assert fetch(code["url"], "/?" + urlsplit(code["url"]).query)[0] == 200


def test_a_second_copy_on_the_same_port_says_so(play):
    port = urlsplit(play("--setup").url).port
    done = run("play", "--phone", "--address", "127.0.0.1", "--mute", "--no-browser", "--port", port)
    assert_clear_error(done, 1, f"Port {port} is taken", "--port")


def test_any_command_is_done_or_clearly_refused_and_names_no_file(table, tmp_path):
    dice = random.Random(0)
    (tmp_path / "secret.toml").write_text('welcome = "secret"')
    assert "command line" in table.do("start", options={"theme": str(tmp_path / "secret.toml")})["error"]
    assert "no option" in table.do("start", options={"record": str(tmp_path)})["error"]
    odd = [
        None,
        1,
        -1,
        1e99,
        True,
        "",
        "K",
        "none",
        "../x",
        "\ud800",
        [],
        [[]],
        [["K"], ["2"]],
        [30, 22],
        {},
        {"cards": []},
        {"names": [1, 2]},
    ]
    keys = "options cards counts step game card choice area deck name names text paused taker was".split()
    for _ in range(300):
        answer = table.do(
            dice.choice([*sorted(COMMANDS.keys() - {"quit"}), "start", "nothing"]),
            **{key: dice.choice(odd) for key in keys} | dice.choice([{}, {"options": {}}]),
        )
        assert answer == {} or answer["error"].endswith((".", "?", "learn"))
    assert b"not a JSON object" in table.page.answer("command", b"[" * 5000).content


def test_killed_at_random_moments_it_resumes_with_every_announced_battle(play):
    dice, announced = random.Random(0), 0

    def flip_until_killed(served):
        with suppress(OSError, http.client.HTTPException):
            while True:
                ranks = dice.sample("23456789JQKA", 2)
                leader = int(served.ask("state")["game"]["counts"][0] > 26)
                served.do(
                    "flip", cards=[[rank] for rank in sorted(ranks, key="23456789JQKA".index, reverse=not leader)]
                )

    for number in range(4):
        served = play("--resume" if number else "--setup", program=COMMAND)
        if not number:
            served.do("start", options={})
        resumed = served.ask("flips/99999")["flips"]
        battles = resumed[0]["step"] if resumed else 0
        assert announced <= battles <= announced + 1  # one may be saved and not yet announced
        served.do("flip", cards=[["K"], ["2"]])
        player = threading.Thread(target=flip_until_killed, args=(served,))
        player.start()
        served.wait_for(lambda _, served=served: len(calls(served.events)) >= 2)
        time.sleep(dice.uniform(0, 0.1))
        served.kill()
        player.join()
        announced = battles + len(calls(served.events))
    assert announced >= 8


@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")  # it leaves with "not saved"
def test_with_no_room_on_the_disk_the_page_is_warned_and_the_game_goes_on(play, home):
    home.write_text("a file is in the way")
    served = play("--setup")
    assert served.do("start", options={}) == served.do("flip", cards=[["K"], ["2"]]) == {}
    state = served.ask("state")
    assert (state["game"]["counts"], "unsaved" in state["warnings"][0]) == ([27, 25], True)


def test_the_pages_files_keep_their_kinds_whatever_windows_registry_calls_them(play):
    registry = "[mimetypes.add_type('text/plain', f'.{suffix}') for suffix in ('html', 'js', 'css', 'svg')]"
    program = f"import mimetypes; {registry}; from companion.__main__ import main; main()"
    kinds = {"/": "text/html", "/main.js": "text/javascript", "/base.css": "text/css", "/icon.svg": "image/svg+xml"}
    with connection_to(play("--setup", program=[sys.executable, "-c", program]).url) as connection:
        for path, kind in kinds.items():
            connection.request("HEAD", path)
            with connection.getresponse() as answer:
                assert answer.headers.get_content_type() == kind
