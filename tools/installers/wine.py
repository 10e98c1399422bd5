"""Makes a wine prefix in which Stacker's Windows runtime works. Nothing from here is shipped."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL

from tools.installers.commands import MINGW, PackagingError, announce, run
from tools.installers.downloads import pins, unpacked

TOOLS = ("wine", "wineserver", "Xvfb", f"{MINGW}gcc")
# Rust's standard library draws its random numbers from this DLL, which wine 8 lacks.
_BCRYPT_PRIMITIVES = """\
#include <windows.h>
BOOLEAN WINAPI SystemFunction036(void *, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(void *data, SIZE_T size) {
    return SystemFunction036(data, size);
}
"""


def windows_path(path: Path) -> str:
    return "Z:" + str(path.absolute()).replace("/", "\\")


@contextmanager
def new_prefix(prefix: Path, display: str) -> Iterator[dict[str, str]]:
    """Yields the environment for `wine`. Afterwards it ends every program that runs in this prefix."""
    env = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "STACKER"))}
    env |= {"WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "DISPLAY": display, "LC_ALL": "C.UTF-8"}
    # No Mono, no Gecko and no entries in the host's menus. NumPy 2 needs Microsoft's own C runtime.
    env["WINEDLLOVERRIDES"] = "mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b"
    announce("Making a wine prefix")
    prefix.mkdir()
    try:
        _run_without_pipes("wineserver", "--persistent", env=env)
        if _run_without_pipes("wine", "winecfg", "-v", "win10", env=env):
            raise PackagingError("wine could not make a prefix")
        system = prefix / "drive_c/windows/system32"
        for name in ("ucrtbase.dll", "bcryptprimitives.dll"):
            (system / name).unlink(missing_ok=True)
        shutil.copy(unpacked(pins("wine-ucrt")["ucrt"]) / "ucrtbase.dll", system)
        (prefix / "random.c").write_text(_BCRYPT_PRIMITIVES)
        run(
            f"{MINGW}gcc", "-shared", prefix / "random.c", "-ladvapi32", "-o", system / "bcryptprimitives.dll"
        )
        yield env
    finally:
        _run_without_pipes("wineserver", "--kill", env=env)
        _run_without_pipes("wineserver", "--wait", env=env)


def _run_without_pipes(*words: str, env: dict[str, str]) -> int:
    """Wine's services outlive the command that starts them, and would hold its pipes open."""
    return subprocess.call(words, env=env, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL)
