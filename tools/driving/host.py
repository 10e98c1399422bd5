"""Runs the real program, and answers the driver's questions between its frames.

python -m tools.driving.host SOCKET_FD [stacker arguments]
"""

import json
import select
import socket
import sys
from typing import Any

# Input sent before a question is fetched in one tick and handled in the next.
_TICKS_TO_WAIT = 2


class DumpServer:
    """Called after each frame, it answers the driver's next request with a dump."""

    def __init__(self, channel: socket.socket) -> None:
        self._channel = channel
        self._lines = channel.makefile("rw", encoding="utf-8")
        self._waited = 0

    def __call__(self, app: Any) -> None:
        from tools.driving.probe import dump

        if not app.screens or app.window.closed or not select.select([self._channel], [], [], 0)[0]:
            return
        self._waited += 1
        if self._waited <= _TICKS_TO_WAIT:
            return
        self._waited = 0
        question = json.loads(self._lines.readline() or '{"quit": true}')
        if "quit" in question:
            # With the driver gone, nobody could answer a question about unsaved moves.
            app.window.closed = True
            return
        if "shot" in question:
            app.request_frame()
            app.tick(0)
            app.window.screenshot().save(question["shot"], quality=90)
        window = getattr(app.window.output, "get_window_handle", None)
        answer = dump(app) | {"window": window and window().get_int_handle()}
        print(json.dumps(answer, default=str), file=self._lines, flush=True)


def main() -> int:
    from stacker.app import cli
    from tools.driving.watched import after_every_frame

    channel = socket.socket(fileno=int(sys.argv.pop(1)))
    channel.set_inheritable(False)
    with after_every_frame(DumpServer(channel)):
        return cli.main()


if __name__ == "__main__":
    sys.exit(main())
