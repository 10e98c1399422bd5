"""Builds the Linux archive. It runs where it is unpacked, and its `install` adds it to the desktop."""

import shutil
import tarfile
import tempfile
from pathlib import Path

from tools.installers import contents, runtime
from tools.installers.commands import ROOT, announce

TOOLS = ("objdump", "strip")
_SCRIPT = """\
#!/bin/sh
runtime="$(dirname "$(readlink -f "$0")")/{runtime}"
exec "$runtime/bin/python3.11" -I {arguments} "$@"
"""
_SCRIPTS = {
    "stacker": "-m stacker",
    "install": '"$runtime/linux_setup.py" install',
    "uninstall": '"$runtime/linux_setup.py" uninstall',
}


def build(dist: Path) -> Path:
    name = f"Stacker-{contents.version()}-linux"
    archive = dist / f"{name}.tar.gz"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, name)
        contents.fill(runtime.LINUX, folder)
        shutil.copy(ROOT / "assets/icons/window.png", folder / "stacker.png")
        shutil.copy(Path(__file__).with_name("linux_setup.py"), folder / runtime.FOLDER)
        for script, arguments in _SCRIPTS.items():
            (folder / script).write_text(_SCRIPT.format(runtime=runtime.FOLDER, arguments=arguments))
            (folder / script).chmod(0o755)
        announce(f"Packing {archive.name}")
        with tarfile.open(archive, "w:gz", compresslevel=6) as packed:
            packed.add(folder, name, filter=_without_owner)
    return archive


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
