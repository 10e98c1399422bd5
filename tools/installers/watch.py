"""Runs inside an installed copy under check, and lets the check read its screen. It is never shipped."""

import socket
import sys
import threading
import time
from typing import Any

from tools.driving.host import DumpServer


def start(port: int) -> None:
    """Called as Python starts. It imports nothing of Stacker, so that the program starts in its own way."""
    if "--multiprocessing-fork" not in sys.orig_argv:
        threading.Thread(target=_attach, args=(port,), daemon=True).start()


def _attach(port: int) -> None:
    while (app_class := getattr(sys.modules.get("boardgames.ui.app"), "App", None)) is None:
        time.sleep(0.05)
    wait = app_class.wait_for_next_frame
    servers: list[DumpServer] = []

    def answer_and_wait(app: Any, *arguments: Any) -> None:
        if not servers:
            servers.append(DumpServer(socket.create_connection(("127.0.0.1", port))))
        servers[0](app)
        wait(app, *arguments)

    app_class.wait_for_next_frame = answer_and_wait
