"""Builds a Linux folder that runs with no Python installed: `python tools/build_folder.py [FOLDER]`.

The default is dist/stacker; start it as dist/stacker/stacker. It needs a C library no older than this one.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# The graphics driver is the machine's own, and fails to load beside older copies of these.
SYSTEM_LIBRARIES = ("libstdc++", "libgcc_s", "libX", "libxcb.", "libxcb-", "libGL", "libEGL", "libz.so")
# Panda3D opens these by name, so no import leads to them.
PLUGINS = ("libpandagl.so", "libp3headlessgl.so", "libp3openal_audio.so")
START = """\
import multiprocessing
import sys

from stacker.app.cli import main

multiprocessing.freeze_support()
sys.exit(main())
"""


def build(target: Path, work: Path) -> None:
    venv.create(work / "env", with_pip=True)
    python = work / "env" / "bin" / "python"
    subprocess.run([python, "-m", "pip", "install", "--quiet", ROOT, "pyinstaller"], check=True)
    [panda] = (work / "env").glob("lib/python*/site-packages/panda3d")
    (work / "start.py").write_text(START)
    options = [
        *(
            "--name=stacker",
            "--log-level=WARN",
            "--exclude-module=tkinter",
            "--recursive-copy-metadata=stacker",
        ),
        *(f"--collect-all={package}" for package in ("stacker", "boardgames")),
        *(f"--add-binary={panda / plugin}:panda3d" for plugin in PLUGINS),
        f"--add-data={panda / 'etc'}:etc",
    ]
    subprocess.run([python, "-m", "PyInstaller", *options, "start.py"], cwd=work, check=True)
    built = work / "dist" / "stacker"
    for library in (built / "_internal").iterdir():
        if library.name.startswith(SYSTEM_LIBRARIES) and not library.is_symlink():
            library.unlink()
    shutil.copy(ROOT / "LICENSE", built)
    shutil.copy(ROOT / "docs" / "credits.md", built)
    shutil.copytree(built, target, symlinks=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "dist" / "stacker")
    target = parser.parse_args().folder
    if sys.platform != "linux":
        parser.error("the folder can only be built on Linux")
    if target.exists():
        parser.error(f"{target} exists: remove it, or name another folder")
    with tempfile.TemporaryDirectory() as work:
        build(target, Path(work))
    print(target / "stacker")


if __name__ == "__main__":
    main()
