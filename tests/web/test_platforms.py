"""Windows' event loop and Safari's wake lock, by stand-ins."""

import asyncio
import re
import socket
import urllib.request
from contextlib import closing
from types import SimpleNamespace

from playwright.sync_api import expect
from starlette.responses import PlainTextResponse
from uvicorn.loops import asyncio as uvicorn_loops

from companion.desktop.server import Server
from companion.web.page import STATIC
from tests.web.conftest import PHONE


class Proactor(asyncio.SelectorEventLoop):
    """proactor_events.py: _start_serving closes the listening socket if an accept raises OSError."""

    def _accept_connection(self, protocol_factory, listener, *others):
        if listener.resets:
            listener.resets -= 1
            self._remove_reader(listener.fileno())
            listener.close()
        else:
            super()._accept_connection(protocol_factory, listener, *others)


class Listener(socket.socket):
    resets = 1

    def accept(self):
        if self.resets:
            self.resets -= 1
            super().accept()[0].close()
            raise ConnectionResetError(64, "The specified network name is no longer available")
        return super().accept()


def test_one_dropped_connection_does_not_close_the_server_on_windows(monkeypatch):
    monkeypatch.setattr(uvicorn_loops, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(asyncio, "ProactorEventLoop", Proactor, raising=False)
    listener = Listener()
    listener.bind(("127.0.0.1", 0))
    listener.listen()
    address = listener.getsockname()
    with closing(Server(PlainTextResponse("here"), listener)):
        socket.create_connection(address).close()
        with urllib.request.urlopen(f"http://127.0.0.1:{address[1]}/", timeout=30) as answer:
            assert answer.read() == b"here"


# WakeLock.cpp in WebKit: a request is refused unless it follows a tap.
SAFARI = """
let tapped = false;
addEventListener("click", () => { tapped = true; setTimeout(() => { tapped = false; }, 1000); }, true);
WakeLock.prototype.request = async () => {
  if (!tapped) throw new DOMException("Permission was denied", "NotAllowedError");
  return (window.heldLock = { released: false });
};
"""


def test_an_iphone_that_is_the_camera_asks_for_the_tap_that_keeps_it_awake(play, browse):
    served = play("--phone")
    phone = browse("about:blank", PHONE, ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"])
    phone.add_init_script(SAFARI)
    phone.goto(served.phone_url)
    (button := phone.get_by_role("button", name="Keep it awake")).click()
    expect(button).to_have_count(0)
    assert phone.evaluate("window.heldLock.released") is False
    phone.add_init_script("delete Navigator.prototype.wakeLock")  # as before Safari 16.4
    phone.reload()
    expect(phone.locator("#notices")).to_contain_text("Turn off Auto-Lock")


def test_styles_have_the_prefixes_that_safari_needs():
    styles = "".join(file.read_text(encoding="utf-8") for file in STATIC.glob("*.css"))
    plain = re.findall(r"(?<!-)(?:user-select|print-color-adjust): \w+;", styles)
    assert plain and [rule for rule in plain if f"-webkit-{rule} {rule}" not in styles] == []
