"""How long the launcher takes to show, against a bare Panda3D window, and what it costs while idle.

Each is a fresh process on the same Xvfb, timed from its start to its first finished frame. They take
turns, and the quickest run of each counts.
"""

import os
import subprocess
import sys
import tempfile
import time
from typing import Any

from tools.driving.real import virtual_display

_REPORT = "import os, time\ndef report(): print(time.process_time(), flush=True)\n"
# The window of Panda3D's manual, at our size and with no sound.
_BARE = """
from panda3d.core import load_prc_file_data
load_prc_file_data("", "win-size 1280 720\\naudio-library-name null\\nauto-flip true")
from direct.showbase.ShowBase import ShowBase
ShowBase().graphics_engine.render_frame()
report()
os._exit(0)
"""
_LAUNCHER = """
from stacker.app import cli
from tools.driving.watched import after_every_frame
idle, began = float(os.environ["IDLE_SECONDS"]), []
def watch(app):
    if not began:
        report()
        began.append(time.monotonic())
    if time.monotonic() - began[0] >= idle:
        report()
        os._exit(0)
with after_every_frame(watch):
    cli.main([])
"""


def _start(program: str, env: dict[str, str], idle: float = 0) -> tuple[float, float, float]:
    """Seconds to the first frame, CPU seconds until then, and CPU seconds after it."""
    began = time.perf_counter()
    command = [sys.executable, "-c", _REPORT + program]
    env = env | {"IDLE_SECONDS": str(idle)}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout is not None
        cpu = float(process.stdout.readline())
        wall = time.perf_counter() - began
        return wall, cpu, float(process.stdout.readline() or cpu) - cpu


def run(quick: bool) -> dict[str, Any]:
    rounds, idle = (3, 5) if quick else (9, 20)
    with virtual_display((1280, 720)) as display, tempfile.TemporaryDirectory() as home:
        env = {**os.environ, "DISPLAY": display, "STACKER_HOME": home, "ALSOFT_DRIVERS": "null"}
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        _start(_BARE, env)
        _start(_LAUNCHER, env | {"STACKER_HOME": os.path.join(home, "warming up")})
        # A new data folder has no cached art.
        first = _start(_LAUNCHER, env)
        pairs = [(_start(_BARE, env), _start(_LAUNCHER, env)) for _round in range(rounds)]
        resting = _start(_LAUNCHER, env, idle)[2]
    (bare, bare_cpu), (ours, our_cpu) = (
        [min(pair[which][figure] for pair in pairs) for figure in (0, 1)] for which in (0, 1)
    )
    return {
        "bare_window_ms": round(1000 * bare),
        "launcher_ms": round(1000 * ours),
        "launcher_first_ever_ms": round(1000 * first[0]),
        "first_ever_cpu_ratio": round(first[1] / bare_cpu, 2),
        "ratio": round(ours / bare, 2),
        "bare_window_cpu_ms": round(1000 * bare_cpu),
        "launcher_cpu_ms": round(1000 * our_cpu),
        "cpu_ratio": round(our_cpu / bare_cpu, 2),
        "idle_percent_of_a_core": round(100 * resting / idle, 2),
    }
