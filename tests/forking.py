"""Starts the command as a fork of a process that has already imported it, which saves a second of CPU each time.

It is still a process of its own, with its own pipes, environment, signals and exit status. Run as a module, this file
is the process that is forked.
"""

import atexit
import importlib
import json
import os
import select
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path

IMPORTED = ["core.lobby", "core.referee", "desktop.speaking", "desktop.site"]
IMPORT_PATH = os.environ.get("PYTHONPATH")


def can_fork():
    """macOS can't fork safely, and a test that changes the import path needs the imports done again."""
    return sys.platform == "linux" and os.environ.get("PYTHONPATH") == IMPORT_PATH


@cache
def _parent():
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    with theirs:
        command, root = [sys.executable, "-m", "tests.forking"], Path(__file__).parents[1]
        process = subprocess.Popen(command, stdin=theirs, stdout=subprocess.DEVNULL, cwd=root)
    atexit.register(lambda: (ours.close(), process.wait()))
    return ours


class Forked:
    """As much of a Popen with three text pipes as the tests use."""

    def __init__(self, arguments):
        (stdin, typing), *others = (os.pipe() for _ in range(4))
        theirs = [stdin, *(writing for _, writing in others)]
        socket.send_fds(_parent(), [json.dumps([arguments, dict(os.environ), str(Path.cwd())]).encode()], theirs)
        for end in theirs:
            os.close(end)
        self.stdin = os.fdopen(typing, "w", encoding="utf-8")
        self.stdout, self.stderr = (os.fdopen(reading, encoding="utf-8") for reading, _ in others[:2])
        self._news = os.fdopen(others[2][0], "rb", buffering=0)
        self.args, self.pid, self.returncode = arguments, int(self._news.readline()), None

    def poll(self, patience=0):
        if self.returncode is None and select.select([self._news], [], [], patience)[0]:
            self.returncode = int(self._news.readline())
        return self.returncode

    def wait(self, timeout=None):
        if self.poll(timeout) is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.returncode

    def send_signal(self, kind):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, kind)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def communicate(self, typed="", timeout=None):
        with ThreadPoolExecutor(2) as pool:
            outputs = [pool.submit(pipe.read) for pipe in (self.stdout, self.stderr)]
            try:
                with suppress(BrokenPipeError), self.stdin:
                    self.stdin.write(typed)
                has_ended = self.poll(timeout) is not None
            finally:
                self.kill()
        printed = [output.result() for output in outputs]
        assert has_ended, f"{self.args} was still running after {timeout} s: {printed}"
        return printed

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for pipe in (self.stdin, self.stdout, self.stderr):
            pipe.close()
        self.wait()
        self._news.close()


def _fork_for_each_request():
    """Returns only in a process that is to be the command."""
    requests = socket.socket(fileno=os.dup(0))
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while (received := socket.recv_fds(requests, 1 << 20, 4))[0]:
        *standard, news = received[1]
        if not os.fork():
            requests.close()
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            if not (pid := os.fork()):
                for number, end in enumerate(standard):
                    os.dup2(end, number)
                for end in received[1]:
                    os.close(end)
                return json.loads(received[0])
            for end in standard:
                os.close(end)
            os.write(news, b"%d\n" % pid)
            os.write(news, b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
            os._exit(0)
        for end in received[1]:
            os.close(end)
    sys.exit()


if __name__ == "__main__":
    from companion.__main__ import main, quieten_libraries

    quieten_libraries()
    from companion.cli.main import COMMANDS

    for name in [*IMPORTED, *(f"cli.{command}" for command in COMMANDS)]:
        importlib.import_module(f"companion.{name}")
    sys.argv[1:], environment, folder = _fork_for_each_request()
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    sys.stdout = os.fdopen(1, "w", encoding="utf-8", closefd=False)  # the old one took itself for a seekable file
    main()
