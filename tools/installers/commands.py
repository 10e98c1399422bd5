"""Runs the programs that a build needs, and says which of them are missing."""

import shutil
import subprocess
import sys
from collections.abc import Iterable, Mapping
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MINGW = "x86_64-w64-mingw32-"
DEBIAN_PACKAGES = {
    f"{MINGW}g++": "g++-mingw-w64-x86-64-win32",
    f"{MINGW}gcc": "g++-mingw-w64-x86-64-win32",
    f"{MINGW}objdump": "binutils-mingw-w64-x86-64",
    "makensis": "nsis",
    "objdump": "binutils",
    "strip": "binutils",
    "wine": "wine wine64",
    "wineserver": "wine wine64",
    "Xvfb": "xvfb libgl1 libegl1 libgl1-mesa-dri",
    "xdotool": "xdotool",
    "gio": "libglib2.0-bin",
    "desktop-file-validate": "desktop-file-utils",
    "update-mime-database": "shared-mime-info",
}


class PackagingError(Exception):
    """Its text is written for the person who runs the build."""


def require(programs: Iterable[str]) -> None:
    """Raises one error that names every missing program and how to get it. All builds need two more."""
    missing = [program for program in programs if shutil.which(program) is None]
    packages = " ".join(dict.fromkeys(DEBIAN_PACKAGES[program] for program in missing))
    advice = [f"{', '.join(missing)}: on Debian or Ubuntu, sudo apt install {packages}"] if missing else []
    if shutil.which("micromamba") is None:
        advice.append(
            "micromamba: see https://mamba.readthedocs.io, or conda install -c conda-forge micromamba"
        )
    if find_spec("pip") is None:
        advice.append(f"pip: {sys.executable} -m ensurepip")
    if advice:
        raise PackagingError("\n  ".join(["these tools are missing:", *advice]))


def run(
    *words: str | Path, env: Mapping[str, str] | None = None, cwd: Path | None = None, timeout: float = 1800
) -> str:
    """Returns the command's standard output. If it fails, the error holds the end of all its output."""
    shown = " ".join(map(str, words))[:300]
    try:
        # Pipes, because Python under wine does not start when its output is a file.
        done = subprocess.run(
            words,
            env=env,
            cwd=cwd,
            timeout=timeout,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    except subprocess.TimeoutExpired:
        raise PackagingError(f"{shown}\ndid not end within {timeout:.0f} s") from None
    if done.returncode:
        output = (done.stdout + done.stderr)[-4000:]
        raise PackagingError(f"{shown}\nended with status {done.returncode}:\n{output}")
    return done.stdout


def announce(step: str) -> None:
    print(step, file=sys.stderr, flush=True)
