"""Serves an app from a thread, beside the game's."""

import asyncio
import errno
import logging
import os
import socket
import threading
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp

from companion.errors import CompanionError, InputError

LONGEST_SOCKET_MESSAGE = 1024  # pages only listen
MOST_CONNECTIONS = 100


def bound(address: str, port: int, or_any: bool) -> socket.socket:
    if not 0 <= port <= 65535:
        raise InputError("error-out-of-range", flag="--port", value=str(port), least="1024", most="65535")
    # Nagle's algorithm is only turned off for sockets that name their protocol.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    if os.name != "nt":  # on Windows this would let two copies share a port
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((address, port))
        listener.listen()
    except OSError as error:
        listener.close()
        if or_any and port:
            return bound(address, 0, False)
        if error.errno in (errno.EADDRINUSE, errno.EACCES):
            raise CompanionError("error-port-taken", port=str(port)) from error
        raise CompanionError("error-listening", address=address, cause=error) from error
    return listener


class Server:
    def __init__(
        self,
        app: ASGIApp,
        listener: socket.socket,
        certificate: Path | None = None,
        connections: int = MOST_CONNECTIONS,
    ) -> None:
        for name in ("uvicorn", "asyncio"):  # a phone that drops off the Wi-Fi is no news
            logging.getLogger(name).setLevel(
                logging.DEBUG if os.environ.get("WAR_COMPANION_DEBUG") else logging.CRITICAL
            )
        config = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            lifespan="off",
            proxy_headers=False,
            server_header=False,
            ws_max_size=LONGEST_SOCKET_MESSAGE,
            limit_concurrency=connections,
            timeout_graceful_shutdown=1,
            ssl_certfile=certificate,
        )
        if certificate:
            config.load()  # now, while its file is there
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._serve, args=(listener,), daemon=True)
        self._thread.start()

    def _serve(self, listener: socket.socket) -> None:
        # On Windows uvicorn would take the Proactor loop, which stops listening after one failed accept.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self._server.serve([listener]))

    def close(self) -> None:
        self._server.should_exit = True
        self._thread.join(2)
