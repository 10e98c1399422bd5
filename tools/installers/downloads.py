"""Downloads the files in pins.toml with pip and micromamba, checks their hashes, and unpacks them."""

import hashlib
import os
import sys
import tempfile
import tomllib
import zipfile
from dataclasses import dataclass
from pathlib import Path

from tools.installers.cache import cache_folder, cached
from tools.installers.commands import PackagingError, announce, run

PYTHON_VERSION = "3.11"


@dataclass(frozen=True)
class Pin:
    file: str
    sha256: str
    # As conda-forge calls it. A wheel names its own in its file name.
    platform: str = "linux-64"

    @property
    def name(self) -> str:
        return self._name_and_version[0]

    @property
    def version(self) -> str:
        return self._name_and_version[1]

    @property
    def _name_and_version(self) -> list[str]:
        if self.file.endswith(".conda"):
            return self.file.rsplit("-", 2)
        return self.file.removesuffix(".tar.gz").split("-")


def pins(group: str) -> dict[str, Pin]:
    """Returns one table of pins.toml, by package name."""
    table = tomllib.loads(Path(__file__).with_name("pins.toml").read_text(encoding="utf-8"))[group]
    platform = "win-64" if group.startswith("win") else "linux-64"
    return {pin.name: pin for pin in (Pin(file, sha256, platform) for file, sha256 in table.items())}


def fetch(pin: Pin) -> Path:
    """Returns the file, from the cache if it lies there undamaged."""
    path = cache_folder() / "downloads" / pin.platform / pin.file
    if path.exists() and _sha256(path) == pin.sha256:
        return path
    announce(f"Downloading {pin.file}")
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        download = _with_micromamba if pin.file.endswith(".conda") else _with_pip
        arrived = download(pin, Path(scratch))
        if (found := _sha256(arrived)) != pin.sha256:
            arrived.unlink()
            raise PackagingError(f"{pin.file} has the SHA-256 {found}, but {pin.sha256} is pinned")
        arrived.replace(path)
    return path


def unpacked(pin: Pin) -> Path:
    """Returns a folder in the cache with the files of a conda package."""

    def extract(folder: Path) -> None:
        run("micromamba", "package", "extract", fetch(pin), folder)

    return cached(pin.name, pin, extract)


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _with_micromamba(pin: Pin, scratch: Path) -> Path:
    # These outlast one download, so that the channel's index is read only once.
    packages = cache_folder() / "micromamba" / "pkgs"
    env = {**os.environ, "MAMBA_ROOT_PREFIX": str(packages.parent), "CONDA_PKGS_DIRS": str(packages)}
    spec = "=".join(pin.file.removesuffix(".conda").rsplit("-", 2))
    options = "--yes", "--quiet", "--download-only", "--no-deps", "--override-channels"
    source = "--channel", "conda-forge", "--platform", pin.platform
    run("micromamba", "create", *options, *source, "--prefix", scratch / "unused", spec, env=env)
    arrived = next(packages.rglob(pin.file), None)
    if arrived is None:
        raise PackagingError(f"micromamba did not download {pin.file}: delete {packages} and try again")
    return arrived


def _with_pip(pin: Pin, scratch: Path) -> Path:
    env = dict(os.environ)
    if pin.file.endswith(".whl"):
        platforms = pin.file.removesuffix(".whl").rsplit("-", 1)[1].split(".")
        options = ["--only-binary=:all:", f"--python-version={PYTHON_VERSION}"]
        options += [f"--platform={platform}" for platform in platforms]
    else:
        # pip runs a source archive's setup.py, and would download an unpinned setuptools for that.
        with zipfile.ZipFile(fetch(pins("setuptools")["setuptools"])) as wheel:
            wheel.extractall(scratch / "setuptools")
        env["PYTHONPATH"] = str(scratch / "setuptools")
        options = ["--no-binary=:all:", "--no-build-isolation"]
    requirement = scratch / "requirement.txt"
    requirement.write_text(f"{pin.name}=={pin.version} --hash=sha256:{pin.sha256}\n")
    download = sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--dest", scratch
    run(*download, *options, "--requirement", requirement, env=env)
    return scratch / pin.file
