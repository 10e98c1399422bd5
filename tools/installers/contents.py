"""Fills a folder with what both downloads hold: the runtime with Stacker in it, and the licences."""

import shutil
import tomllib
from pathlib import Path
from typing import Any

from tools.installers import linking, notices, runtime
from tools.installers.commands import ROOT


def pyproject() -> dict[str, Any]:
    return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def version() -> str:
    return str(pyproject()["project"]["version"])


def fill(layout: runtime.Layout, folder: Path) -> None:
    root = shutil.copytree(runtime.build(layout), folder / runtime.FOLDER)
    linking.check(layout, root)
    site_packages = root / layout.site_packages
    (folder / "NOTICES.txt").write_text(notices.text(layout, site_packages), encoding="utf-8")
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    wheel = pyproject()["tool"]["hatch"]["build"]["targets"]["wheel"]
    for source, target in ({name: name for name in wheel["packages"]} | wheel["force-include"]).items():
        shutil.copytree(ROOT / source, site_packages / target, ignore=shutil.ignore_patterns("__pycache__"))
    runtime.compile_bytecode([site_packages / name for name in wheel["packages"]], root)
    write_metadata(site_packages)


def write_metadata(site_packages: Path) -> None:
    """Lets `importlib.metadata` find Stacker's version."""
    metadata = site_packages / f"stacker-{version()}.dist-info" / "METADATA"
    metadata.parent.mkdir()
    metadata.write_text(f"Metadata-Version: 2.1\nName: stacker\nVersion: {version()}\n")
