"""Installs or removes the Linux download for one user. It is shipped, and runs on the Python in it."""

import argparse
import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

# All that a download holds. Nothing else in its folder is ever deleted.
FILES = ("stacker-runtime", "stacker", "install", "uninstall", "stacker.png", "LICENSE.txt", "NOTICES.txt")
MIME_TYPE = "application/x-stacker"
_DESKTOP_ENTRY = f"""\
[Desktop Entry]
Type=Application
Name=Stacker
Comment=Three board games around one mouse
Comment[de]=Drei Brettspiele mit einer Maus
Exec=env STACKER_NO_CONSOLE=1 {{program}} %f
Icon=stacker
Terminal=false
Categories=Game;BoardGame;
MimeType={MIME_TYPE};
StartupWMClass=Stacker
"""
_FILE_TYPE = f"""\
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{MIME_TYPE}">
    <comment>Stacker game</comment>
    <comment xml:lang="de">Stacker-Partie</comment>
    <icon name="stacker"/>
    <glob pattern="*.stacker"/>
  </mime-type>
</mime-info>
"""


class Desktop:
    """The places where a user's desktop looks for programs, icons and file types."""

    def __init__(self) -> None:
        self.share = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")
        self.entry = self.share / "applications/stacker.desktop"
        self.icon = self.share / "icons/hicolor/128x128/apps/stacker.png"
        self.file_type = self.share / "mime/packages/stacker.xml"
        self.command = Path.home() / ".local/bin/stacker"

    def add(self, folder: Path) -> None:
        for path in (self.entry, self.icon, self.file_type, self.command):
            path.parent.mkdir(parents=True, exist_ok=True)
        self.entry.write_text(_DESKTOP_ENTRY.format(program=quoted(folder / "stacker")), encoding="utf-8")
        self.file_type.write_text(_FILE_TYPE, encoding="utf-8")
        shutil.copy(folder / "stacker.png", self.icon)
        # A command of that name may be pip's or another program's, and then it stays.
        if not os.path.lexists(self.command):
            self.command.symlink_to(folder / "stacker")
        self._refresh()

    def remove(self, folder: Path) -> None:
        if self.command.is_symlink() and self.command.readlink() == folder / "stacker":
            self.command.unlink()
        # The entries belong to the copy that was installed last.
        if self.entry.exists() and quoted(folder / "stacker") in self.entry.read_text(encoding="utf-8"):
            for path in (self.entry, self.icon, self.file_type):
                path.unlink(missing_ok=True)
            self._refresh()

    def _refresh(self) -> None:
        indexes = {"update-mime-database": "mime", "update-desktop-database": "applications"}
        for tool, index in indexes.items():
            if shutil.which(tool):
                subprocess.run([tool, self.share / index], capture_output=True, check=False)
            else:
                print(f"{tool} is missing, so a double click may not open .stacker files.")


def quoted(program: Path) -> str:
    """Returns the path as one word of a desktop entry's Exec line."""
    word = re.sub(r'(["`$\\])', r"\\\1", str(program))
    return '"{}"'.format(word.replace("\\", "\\\\").replace("%", "%%"))


def install(source: Path, folder: Path) -> None:
    if folder != source:
        taken = [name for name in FILES if os.path.lexists(folder / name)]
        if taken and not (folder / FILES[0]).is_dir():
            sys.exit(f"{folder} already holds something called {taken[0]}. Name another folder.")
        if folder.is_relative_to(source / FILES[0]):
            sys.exit(f"{folder} lies inside the program. Name another folder.")
        _delete_files(folder)
        shutil.copytree(source / FILES[0], folder / FILES[0])
        for name in FILES[1:]:
            shutil.copy(source / name, folder)
    Desktop().add(folder)
    print(f"Stacker is in your applications menu. To remove it, run {folder / 'uninstall'}")


def uninstall(folder: Path) -> None:
    Desktop().remove(folder)
    _delete_files(folder)
    with suppress(OSError):
        folder.rmdir()
    print("Stacker is removed. Your saved games, scores and settings stay.")


def _delete_files(folder: Path) -> None:
    for name in FILES[1:]:
        (folder / name).unlink(missing_ok=True)
    if (folder / FILES[0]).exists():
        shutil.rmtree(folder / FILES[0])


def main() -> None:
    job, here = sys.argv[1], Path(__file__).resolve().parents[1]
    parser = argparse.ArgumentParser(prog=job)
    if job == "install":
        default = Path.home() / ".local/lib/stacker"
        parser.add_argument("folder", nargs="?", type=Path, default=default, help="default: %(default)s")
    arguments = parser.parse_args(sys.argv[2:])
    try:
        if job == "install":
            install(here, arguments.folder.resolve())
        else:
            uninstall(here)
    except OSError as error:
        sys.exit(f"Cannot {job} Stacker: {error}")


if __name__ == "__main__":
    main()
