"""Builds the Windows installer."""

import shutil
import tempfile
from pathlib import Path

from tools.installers import contents, runtime
from tools.installers.commands import MINGW, ROOT, announce, run

TOOLS = (f"{MINGW}g++", f"{MINGW}gcc", f"{MINGW}objdump", "makensis")
_COMMAND = f'@"%~dp0{runtime.FOLDER}\\python.exe" -I -m stacker %*\n'


def build(dist: Path) -> Path:
    installer = dist / f"Stacker-{contents.version()}-windows-setup.exe"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        contents.fill(runtime.WINDOWS, folder)
        shutil.copy(ROOT / "assets/icons/window.ico", folder / "stacker.ico")
        (folder / "stacker.cmd").write_text(_COMMAND, newline="\r\n")
        announce(f"Packing {installer.name}")
        defines = {
            "VERSION": contents.version(),
            "CONTENTS": folder,
            "RUNTIME": runtime.FOLDER,
            "KILOBYTES": sum(path.stat().st_size for path in folder.rglob("*")) // 1024,
            "OUT": installer,
        }
        script = Path(__file__).with_name("installer.nsi")
        options = "-V2", "-WX", "-INPUTCHARSET", "UTF8"
        run("makensis", *options, *(f"-D{name}={value}" for name, value in defines.items()), script)
    return installer
