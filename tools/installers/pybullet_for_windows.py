"""Cross-compiles PyBullet, which has no wheel for Windows. Only its DIRECT mode is built."""

import os
import re
import shutil
import tarfile
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.installers.cache import cached
from tools.installers.commands import MINGW, announce, run
from tools.installers.downloads import fetch, pins, unpacked

# A source file is left out if its path holds one of these: windows, networks, renderers and file plugins.
_LEFT_OUT = (
    *("Gwen", "OpenGLWindow", "ExampleBrowser", "TinyRenderer", "tinyRenderer", "SharedMemory/Graphics"),
    *("enet", "clsocket", "UDP", "TCP", "RemoteGUI", "InProcess", "MultiThreading/"),
    *("PhysicsServerExample", "PhysicsServerSharedMemory", "PhysicsServer.cpp"),
    *("VHACD", "zlib/", "minizip", "fileIOPlugin", "stablePDPlugin"),
    *("Coil", "Dill", "RandomTree", "SimpleTree", "invdyn_bullet", "IDRandom", "DebugGraph", "CloneTree"),
)
_FLAGS = (
    # No fused multiply-add, so that results do not depend on the processor.
    *("-O2", "-ffp-contract=off", "-w", "-Isrc", "-Iexamples/ThirdPartyLibs"),
    *("-DWIN32", "-DMS_WIN64", "-DNDEBUG", "-DBT_USE_DOUBLE_PRECISION", "-DBT_THREADSAFE=1"),
    "-DSKIP_STATIC_TINYRENDERER_PLUGIN",
)


def build() -> Path:
    """Returns a folder with what PyBullet adds to site-packages."""
    compiler = run(f"{MINGW}g++", "--version")
    inputs = pins("pybullet-source"), pins("windows-python")["python"], compiler, _LEFT_OUT, _FLAGS
    return cached("pybullet-windows", inputs, _compile)


def _compile(target: Path) -> None:
    pin, python = pins("pybullet-source")["pybullet"], unpacked(pins("windows-python")["python"])
    with tempfile.TemporaryDirectory() as scratch, tarfile.open(fetch(pin)) as archive:
        announce("Compiling PyBullet for Windows. This takes some minutes, and is done only once")
        archive.extractall(scratch, (member for member in archive if "/gym/" not in member.name))
        tree = Path(scratch, f"pybullet-{pin.version}")
        (tree / "no_gui.c").write_text(_failing_gui_connections(tree))

        def compile_one(source: str) -> str:
            compiler = f"{MINGW}gcc" if source.endswith(".c") else f"{MINGW}g++"
            run(compiler, *_FLAGS, f"-I{python / 'include'}", "-c", source, "-o", f"{source}.o", cwd=tree)
            return f"{source}.o"

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            objects = list(pool.map(compile_one, [*_sources(tree), "no_gui.c"]))
        module = target / "pybullet.cp311-win_amd64.pyd"
        libraries = python / "python311.dll", "-lwinmm"
        run(f"{MINGW}g++", "-shared", "-static", "-s", "-o", module, *objects, *libraries, cwd=tree)
        metadata = target / f"pybullet-{pin.version}.dist-info"
        metadata.mkdir()
        shutil.copy(tree / "PKG-INFO", metadata / "METADATA")
        shutil.copy(tree / "LICENSE.txt", metadata)


def _sources(tree: Path) -> list[str]:
    listing = (tree / "setup.py").read_text().partition("egl_renderer_sources")[0]
    listed = dict.fromkeys(re.findall(r'"([\w/.-]+\.c(?:pp)?)"', listing))
    return [source for source in listed if not any(part in source for part in _LEFT_OUT)]


def _failing_gui_connections(tree: Path) -> str:
    """Returns C functions that stand for those of the GUI modes, and report that connecting failed."""
    names = set(re.findall(r"b3CreateInProcess\w+", (tree / "examples/pybullet/pybullet.c").read_text()))
    return "".join(f"void *{name}() {{ return 0; }}\n" for name in sorted(names))
