"""Assembles Python and Stacker's libraries in one folder that runs from anywhere.

Whatever Stacker does not load is left out. docs/installing.md gives the licences behind these lists.
"""

import shutil
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path

from tools.installers import pybullet_for_windows
from tools.installers.cache import cached
from tools.installers.commands import announce, run
from tools.installers.downloads import Pin, fetch, pins, unpacked

# The folder's name in both downloads. An upgrade replaces it whole.
FOLDER = "stacker-runtime"


@dataclass(frozen=True)
class Layout:
    system: str
    standard_library: str
    # For each conda package, the folder that its files go to and the patterns that name them.
    conda_files: dict[str, list[tuple[str, str]]]

    @property
    def site_packages(self) -> str:
        return f"{self.standard_library}/site-packages"


WINDOWS = Layout(
    "windows",
    "Lib",
    {
        "python": [("", "python*.exe"), ("", "python3*.dll"), ("DLLs", "DLLs/*.pyd")],
        "bzip2": [("", "Library/bin/libbz2.dll")],
        "libexpat": [("", "Library/bin/libexpat.dll")],
        "libffi": [("", "Library/bin/ffi-8.dll")],
        "liblzma": [("", "Library/bin/liblzma.dll")],
        "libzlib": [("", "Library/bin/zlib.dll")],
        "vc14_runtime": [("", "vcruntime140.dll"), ("", "vcruntime140_1.dll")],
    },
)
LINUX = Layout(
    "linux",
    "lib/python3.11",
    {
        "python": [("bin", "bin/python3.11")],
        "bzip2": [("lib", "lib/libbz2.so.1.0")],
        "libexpat": [("lib", "lib/libexpat.so.1")],
        "libffi": [("lib", "lib/libffi.so.8")],
        "liblzma": [("lib", "lib/liblzma.so.5")],
        "libzlib": [("lib", "lib/libz.so.1")],
    },
)
_UNUSED_IN_PYTHON = (
    *("__pycache__", "site-packages", "config-3*", "test", "tests", "ensurepip", "venv", "distutils"),
    *("idlelib", "lib2to3", "pydoc_data", "tkinter", "turtle*", "curses", "sqlite3", "msilib"),
    *("_test*", "_ctypes_test.*", "xxlimited*", "_xx*"),
    # Each of these modules would bring another library along; readline's is under the GPL.
    *("_crypt.*", "_curses*", "_hashlib.*", "_msi.*", "_sqlite3.*", "_ssl.*", "_tkinter.*", "_uuid.*"),
    *("nis.*", "readline.*"),
)
_UNUSED_IN_WHEELS = (
    *("*/tests/*", "*.pyi", "*.lib", "*.a", "numpy/_core/include/*", "numpy/f2py/*", "numpy/distutils/*"),
    *("PIL/_avif.*", "PIL/_imagingtk.*", "pillow.libs/libavif*", "*.dist-info/RECORD"),
    *("pybullet_*", "eglRenderer*"),
)
# Panda3D's wheel also holds FMOD, FFmpeg, DirectX and more, so its files are chosen one by one.
_USED_IN_PANDA3D = (
    *("__init__.py", "core.*", "MSVCP140.dll", "cg.dll", "cgGL.dll", "libCg.so", "libCgGL.so"),
    *("libpanda.*", "libpandaexpress.*", "libp3dtool.*", "libp3dtoolconfig.*", "libp3interrogatedb.*"),
    *("libpandagl.*", "libp3windisplay.*", "libp3headlessgl.*", "libp3openal_audio.*", "etc/Config.prc"),
)


def build(layout: Layout) -> Path:
    """Returns the folder, which lies in the cache and does not hold Stacker itself."""
    python, libraries = pins(f"{layout.system}-python"), pins(f"{layout.system}-libraries")
    pybullet = pybullet_for_windows.build() if layout is WINDOWS else None

    def assemble(folder: Path) -> None:
        announce(f"Assembling Python and the libraries for {layout.system}")
        _copy_python(layout, python, folder)
        site_packages = folder / layout.site_packages
        for pin in libraries.values():
            with zipfile.ZipFile(fetch(pin)) as wheel:
                wheel.extractall(site_packages, [name for name in wheel.namelist() if is_shipped(pin, name)])
        if pybullet:
            shutil.copytree(pybullet, site_packages, dirs_exist_ok=True)
        else:
            # Debugging symbols are most of these two files.
            run("strip", folder / "bin/python3.11", *site_packages.glob("pybullet.*.so"))
        compile_bytecode([folder / layout.standard_library], folder)

    return cached(
        f"runtime-{layout.system}", (python, libraries, pybullet, Path(__file__).read_text()), assemble
    )


def is_shipped(wheel: Pin, name: str) -> bool:
    """Whether the file with this name in the wheel goes into the download."""
    if name.endswith("/") or any(fnmatch(name, pattern) for pattern in _UNUSED_IN_WHEELS):
        return False
    if wheel.name == "panda3d" and ".dist-info/" not in name:
        return any(fnmatch(name, f"panda3d/{pattern}") for pattern in _USED_IN_PANDA3D)
    return True


def compile_bytecode(folders: Iterable[Path], root: Path) -> None:
    """Makes the first start as quick as the next. Bytecode is the same on every system."""
    python = unpacked(pins("linux-python")["python"]) / "bin/python3.11"
    # An installer changes the files' dates, so the bytecode must not depend on them.
    options = "-q", "--invalidation-mode=unchecked-hash", "-s", root
    run(python, "-IBS", "-m", "compileall", *options, *folders)


def _copy_python(layout: Layout, packages: dict[str, Pin], folder: Path) -> None:
    unused = shutil.ignore_patterns(*_UNUSED_IN_PYTHON)
    library = layout.standard_library
    shutil.copytree(unpacked(packages["python"]) / library, folder / library, ignore=unused)
    for name, pin in packages.items():
        for target, pattern in layout.conda_files[name]:
            (folder / target).mkdir(exist_ok=True)
            for file in unpacked(pin).glob(pattern):
                if not unused(file.parent, [file.name]):
                    shutil.copy(file, folder / target)
