"""Shows an error in the system's own dialog, which works even when the game's window cannot open."""

import sys
from contextlib import suppress

_TITLE = "Stacker"
_MB_ICONERROR, _MB_SETFOREGROUND = 0x10, 0x10000


def show(message: str) -> None:
    """Waits until the dialog is closed. Does nothing if the system has no way to show one."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, _TITLE, _MB_ICONERROR | _MB_SETFOREGROUND)
        return
    import subprocess

    for command in _commands(message):
        with suppress(OSError):
            subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
            return


def _commands(message: str) -> list[list[str]]:
    """The message is always an argument, never a part of a script or markup."""
    import html

    if sys.platform == "darwin":
        script = f'display alert "{_TITLE}" message (item 1 of argv) as critical'
        return [["osascript", "-e", "on run argv", "-e", script, "-e", "end run", "--", message]]
    return [
        ["zenity", "--error", "--no-markup", f"--title={_TITLE}", f"--text={message}"],
        ["kdialog", "--title", _TITLE, "--error", f"<p>{html.escape(message)}</p>"],
        ["xmessage", "-center", "-title", _TITLE, f"{_TITLE}: {message}"],
    ]
