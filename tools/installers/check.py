"""Does with a download what a family would, from installing to uninstalling, and raises if a step fails."""

import json
import shutil
import socket
import struct
from pathlib import Path

from tools.driving.steps import Dump
from tools.installers import contents, runtime
from tools.installers.commands import ROOT, PackagingError, announce
from tools.installers.installation import Command, Installation, InstalledWindow

SCREEN = 1280, 800
_FINISHED_GAME = ROOT / "tests/replay/game.stacker"
_MOST_CLICKS_IN_A_TURN = 12


def _expect(holds: object, what: str) -> None:
    if not holds:
        raise PackagingError(f"the check failed: {what}")


class Check:
    def __init__(
        self, system: Installation, scratch: Path, screenshots: Path, listener: socket.socket
    ) -> None:
        self._system, self._screenshots, self._listener = system, screenshots, listener
        self._record = Path(shutil.copy(_FINISHED_GAME, scratch / "Floß von Jörg.stacker"))
        self._hook = system.folder / runtime.FOLDER / system.layout.site_packages / "check.pth"
        system.env |= {"ALSOFT_DRIVERS": "null", "LANGUAGE": "en", "STACKER_WINDOW": "1024x600"}

    def run(self) -> None:
        for step, do in {
            "installing": self._install,
            "the command line": self._use_the_command_line,
            "a turn of Raft, from the menu entry": self._play_a_turn,
            "opening a record by its file type": self._open_a_record,
            "exporting clips": self._export,
            "upgrading": self._upgrade,
            "uninstalling": self._uninstall,
        }.items():
            announce(f"Checking {step}")
            do()

    def _install(self) -> None:
        self._system.install()
        _expect(self._hook.parent.is_dir(), f"the program is not in {self._system.folder}")
        self._expect_desktop_entries(True)

    def _use_the_command_line(self) -> None:
        stacker = self._system.stacker
        _expect(stacker("--version").strip() == f"Stacker {contents.version()}", "--version is wrong")
        findings = stacker("doctor")
        _expect("OpenAL" in findings, f"there is no sound:\n{findings}")
        games = stacker("simulate", "pool", "--players", "2", "--games", "2", "--jobs", "2", "--json")
        _expect(
            [game["over"] for game in json.loads(games)["games"]] == [True, True], "simulate played no games"
        )

    def _play_a_turn(self) -> None:
        with self._window(self._system.menu_command()) as window:
            window.thing("Raft")
            self._shoot(window, "launcher")
            window.click("Raft")
            window.click("Start")
            window.until(lambda dump: "figure 0" in dump["spots"], "the raft")
            clicks = 0
            while (dump := window.idle())["facts"]["seat"] == 0:
                clicks += 1
                _expect(clicks <= _MOST_CLICKS_IN_A_TURN, f"the turn is stuck at {dump['prompt']!r}")
                window.click(_legal_place(window, dump))
            self._shoot(window, "raft")
        saved = self._saved_game()
        _expect(saved["seat"] == 1 and saved["moves"] >= 4, f"the turn was not saved: {saved}")

    def _open_a_record(self) -> None:
        with self._window(self._system.double_click_command(self._record)) as window:
            window.until(lambda dump: "Viewer" in dump["screens"], "the replay viewer")
            self._shoot(window, "record")

    def _export(self) -> None:
        gif, png = self._record.with_suffix(".gif"), self._record.with_suffix(".png")
        for clip in (gif, png):
            self._system.stacker("export", self._record, clip)
            shutil.copy(clip, self._screenshots / f"export{clip.suffix}")
        frames = gif.read_bytes().count(b"\x00\x21\xf9\x04")
        _expect(gif.read_bytes().startswith(b"GIF89a") and frames > 20, f"the GIF has {frames} frames")
        # A picture of one colour would be a hundred times smaller.
        width, height = struct.unpack_from(">II", png.read_bytes(), 16)
        _expect(png.stat().st_size > width * height / 10, "the exported picture is blank")

    def _upgrade(self) -> None:
        data = self._data()
        self._system.upgrade()
        _expect(not self._hook.exists(), "a file of the old version is left")
        _expect(self._data() == data, "upgrading changed the player's data")
        self._expect_desktop_entries(True)
        _expect(self._saved_game()["seat"] == 1, "the saved game does not open")

    def _uninstall(self) -> None:
        data = self._data()
        self._system.uninstall()
        _expect(not self._system.folder.exists(), f"{self._system.folder} is left")
        _expect(self._data() == data, "uninstalling changed the player's data")
        self._expect_desktop_entries(False)

    def _window(self, command: Command) -> InstalledWindow:
        """Python runs a .pth file as it starts, so the menu entry and the file type are used unchanged."""
        root, port = self._system.native_path(ROOT), self._listener.getsockname()[1]
        start = f"from tools.installers import watch; watch.start({port})"
        self._hook.write_text(f"import sys; sys.path.append({root!a}); {start}\n")
        return InstalledWindow(command, self._system.env, self._listener)

    def _shoot(self, window: InstalledWindow, name: str) -> None:
        window.shot_as(self._system.native_path(self._screenshots / f"{name}.png"))

    def _saved_game(self) -> Dump:
        records = sorted(self._system.data_folder.rglob("*.stacker"), key=lambda path: path.stat().st_mtime)
        _expect(records, f"there is no record in {self._system.data_folder}")
        game: Dump = json.loads(self._system.stacker("inspect", records[0], "--json"))
        return game

    def _data(self) -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in self._system.data_folder.rglob("*") if path.is_file()}

    def _expect_desktop_entries(self, wanted: bool) -> None:
        for entry, there in self._system.desktop_entries().items():
            _expect(there == wanted, f"the {entry} is {'missing' if wanted else 'left'}")


def _legal_place(window: InstalledWindow, dump: Dump) -> tuple[int, int]:
    """Finds where to click next, whatever the deal. The plank needs a click only if it is not dealt too."""
    phase, spots, (width, height) = dump["facts"]["phase"], dump["spots"], dump["size"]
    if phase == "plank":
        return round(width * 0.8), round(height * 0.4)
    if phase == "figure":
        places = [at for name, at in spots.items() if name.startswith("figure")]
    elif phase == "lay":
        x, y = spots["raft"]
        places = [(x + right, y + down) for down in (0, 15, -15) for right in (0, 30, -30)]
    else:
        offsets = (-20, -30, -10, 0) if phase == "stand" else (20, 30, 10, 0)
        places = [spots[f"plank {offset:+}"] for offset in offsets]
    for _turn in range(12):
        for place in places:
            facts = window.move(place)["facts"]
            if facts["aim"] and not facts["refused"]:
                return window.place(place)
        window.wheel(1)
    raise PackagingError(f"the check failed: no place is legal at {dump['prompt']!r}")
