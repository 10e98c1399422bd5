"""Checks that a download holds every library that its binaries link to, unless the system has it.

Running it would not show a gap: wine and a developer's machine have libraries that a family's PC lacks.
"""

import re
from fnmatch import fnmatch
from pathlib import Path

from tools.installers.commands import MINGW, PackagingError, run
from tools.installers.runtime import WINDOWS, Layout

_BINARY = re.compile(r"(\.exe|\.dll|\.pyd|\.so[.\d]*|^python3\.11)$")
_LINK = re.compile(r"(?:DLL Name:|NEEDED) +(\S+)")
_IN_WINDOWS_10 = (
    *("api-ms-win-*", "advapi32", "bcrypt", "bcryptprimitives", "gdi32", "imm32", "iphlpapi", "kernel32"),
    *("msvcrt", "ntdll", "ole32", "oleaut32", "opengl32", "psapi", "setupapi", "shell32", "user32"),
    *("version", "winmm", "ws2_32", "wsock32"),
)
_IN_A_LINUX_DESKTOP = (
    *("ld-linux-x86-64", "libc", "libdl", "libm", "libpthread", "librt", "libutil", "libgcc_s", "libstdc++"),
    *("libegl", "libgl", "libx11"),
)


def check(layout: Layout, folder: Path) -> None:
    windows = layout is WINDOWS
    tool = f"{MINGW}objdump" if windows else "objdump"
    system = _IN_WINDOWS_10 if windows else _IN_A_LINUX_DESKTOP
    binaries = [path for path in folder.rglob("*") if path.is_file() and _BINARY.search(path.name)]
    shipped = {path.name.lower() for path in binaries}
    gaps = [
        f"{path.name} needs {name}"
        for path in binaries
        for name in map(str.lower, _LINK.findall(run(tool, "-p", path)))
        if name not in shipped and not any(fnmatch(name, f"{known}.*") for known in system)
    ]
    if gaps:
        raise PackagingError("\n  ".join(["the download lacks libraries:", *gaps]))
