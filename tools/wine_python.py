"""Runs the Windows download's Python under wine, on this checkout and with the test libraries.

python tools/wine_python.py -m pytest -m "not window"
"""

import sys
import tempfile
import zipfile
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT, Popen

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tools.driving.real import virtual_display
from tools.installers import contents, runtime, windows, wine
from tools.installers.cache import cached
from tools.installers.commands import ROOT, PackagingError, require
from tools.installers.downloads import fetch, pins


def _test_libraries() -> Path:
    def unpack(folder: Path) -> None:
        for pin in pins("windows-tests").values():
            with zipfile.ZipFile(fetch(pin)) as wheel:
                wheel.extractall(folder)
        contents.write_metadata(folder)

    return cached("windows-tests", (pins("windows-tests"), contents.version()), unpack)


def run_python(arguments: list[str]) -> int:
    require([*windows.TOOLS, *wine.TOOLS])
    python, libraries = runtime.build(runtime.WINDOWS) / "python.exe", _test_libraries()
    with (
        tempfile.TemporaryDirectory() as scratch,
        virtual_display((1920, 1080)) as display,
        wine.new_prefix(Path(scratch, "prefix"), display) as env,
    ):
        env |= {"PYTHONPATH": ";".join(map(wine.windows_path, (ROOT, libraries))), "PYTHONUNBUFFERED": "1"}
        # Python under wine does not start when its output is a file, so the output goes through a pipe.
        command = ["wine", str(python), *arguments]
        with Popen(command, env=env, bufsize=0, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT) as process:
            while process.stdout and (output := process.stdout.read(4096)):
                sys.stdout.buffer.write(output)
                sys.stdout.flush()
        return process.returncode


if __name__ == "__main__":
    try:
        sys.exit(run_python(sys.argv[1:]) if sys.argv[1:] else __doc__)
    except PackagingError as error:
        sys.exit(f"wine_python.py: {error}")
