"""Builds the download for Windows or Linux into dist/. See docs/installing.md."""

import argparse
import platform
import shutil
import socket
import sys
import tempfile
from pathlib import Path
from types import ModuleType

# This checkout's own files are packed, even where another is installed.
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tools.driving.real import virtual_display
from tools.driving.steps import DriveError
from tools.installers import check, linux, on_linux, on_wine, windows
from tools.installers.commands import ROOT, PackagingError, announce, require

# For each system, the module that builds its download and the one that installs it for the check.
SYSTEMS = {"windows": (windows, on_wine), "linux": (linux, on_linux)}
MAX_BYTES = 80_000_000


def package(system: str, checked: bool) -> Path:
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        raise PackagingError("both downloads are built on x86-64 Linux")
    builder, installer = SYSTEMS[system]
    require([*builder.TOOLS, *(installer.TOOLS if checked else ())])
    dist = ROOT / "dist"
    dist.mkdir(exist_ok=True)
    download: Path = builder.build(dist)
    size = download.stat().st_size
    announce(f"{download.name} has {size / 1e6:.1f} MB")
    if size >= MAX_BYTES:
        raise PackagingError(f"a download must stay under {MAX_BYTES / 1e6:.0f} MB")
    if checked:
        _check(installer, download, dist / f"{system}-screenshots")
    return download


def _check(installer: ModuleType, download: Path, screenshots: Path) -> None:
    shutil.rmtree(screenshots, ignore_errors=True)
    screenshots.mkdir()
    with (
        tempfile.TemporaryDirectory() as scratch,
        virtual_display(check.SCREEN) as display,
        socket.create_server(("127.0.0.1", 0)) as listener,
        installer.scratch_system(download, Path(scratch), display) as system,
    ):
        check.Check(system, Path(scratch), screenshots, listener).run()
    announce(f"Every check passed. The screenshots are in {screenshots}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=SYSTEMS)
    parser.add_argument(
        "--check", action="store_true", help="install it in a scratch place, and try it there"
    )
    arguments = parser.parse_args()
    try:
        print(package(arguments.system, arguments.check))
    except (PackagingError, DriveError, OSError) as error:
        sys.exit(f"package.py: {error}")


if __name__ == "__main__":
    main()
