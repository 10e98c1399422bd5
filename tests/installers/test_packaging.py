"""The parts of tools/package.py that need no download. `--check` tries the rest."""

import hashlib
import re
import tomllib

import pytest
from packaging.requirements import Requirement

from tools.installers import commands, downloads, linux_setup, notices, runtime
from tools.installers.cache import cached
from tools.installers.commands import ROOT, PackagingError
from tools.installers.contents import pyproject
from tools.installers.downloads import Pin, pins


@pytest.fixture(autouse=True)
def _own_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)


@pytest.mark.parametrize("groups", [["linux-libraries"], ["windows-libraries", "pybullet-source"]])
def test_a_download_holds_exactly_the_dependencies_in_allowed_versions(groups):
    shipped = {name.replace("_", "-"): pin.version for group in groups for name, pin in pins(group).items()}
    needed = [Requirement(line) for line in pyproject()["project"]["dependencies"]]
    assert sorted(shipped) == sorted(each.name for each in needed)
    assert [each for each in needed if shipped[each.name] not in each.specifier] == []


def test_every_pin_has_a_hash():
    groups = tomllib.loads((ROOT / "tools/installers/pins.toml").read_text(encoding="utf-8"))
    assert all(re.fullmatch("[0-9a-f]{64}", pin.sha256) for group in groups for pin in pins(group).values())


def test_only_a_file_with_the_pinned_hash_is_kept(monkeypatch):
    served = [b"changed", b"right", b"right"]

    def download(pin, scratch):
        (scratch / pin.file).write_bytes(served.pop(0))
        return scratch / pin.file

    monkeypatch.setattr(downloads, "_with_pip", download)
    pin = Pin("a-1-py3-none-any.whl", hashlib.sha256(b"right").hexdigest())
    with pytest.raises(PackagingError, match="is pinned"):
        downloads.fetch(pin)
    assert downloads.fetch(pin) == downloads.fetch(pin)
    downloads.fetch(pin).write_bytes(b"damaged")
    assert (downloads.fetch(pin).read_bytes(), served) == (b"right", [])


def test_a_step_is_repeated_only_if_it_failed_or_its_inputs_changed():
    with pytest.raises(ZeroDivisionError):
        cached("step", 1, lambda folder: 1 / 0)
    built = []
    folders = [cached("step", inputs, built.append) for inputs in (1, 1, 2)]
    assert len(built) == 2
    assert folders[0] == folders[1] != folders[2]


def test_every_missing_tool_is_named_with_its_package(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(PackagingError, match=r"(?s)makensis, wine: .*install nsis wine wine64.*micromamba"):
        commands.require(["makensis", "wine"])


def test_what_may_not_be_passed_on_stays_in_the_wheel():
    names = "fmodex64.dll", "avcodec-55.dll", "libp3ffmpeg.so", "d3dx9_43.dll", "libpandagl.so", "new.dll"
    files = [f"panda3d/{name}" for name in names] + ["deploy_libs/libreadline.so.6"]
    panda3d = pins("windows-libraries")["panda3d"]
    assert [file for file in files if runtime.is_shipped(panda3d, file)] == ["panda3d/libpandagl.so"]


def test_a_library_with_no_licence_stops_the_build(tmp_path, monkeypatch):
    monkeypatch.setattr(notices, "pins", lambda group: {})
    (metadata := tmp_path / "library-1.dist-info").mkdir()
    with pytest.raises(PackagingError, match="library-1 comes with no licence"):
        notices.text(runtime.LINUX, tmp_path)
    (metadata / "COPYING").write_text("Do as you like.")
    assert "Do as you like." in notices.text(runtime.LINUX, tmp_path)


@pytest.mark.linux_only("it installs the Linux download")
def test_installing_on_linux_touches_only_its_own_files(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    source, folder = tmp_path / "download", tmp_path / "100% $pass"
    (source / runtime.FOLDER).mkdir(parents=True)
    for name in linux_setup.FILES[1:]:
        (source / name).touch()
    folder.mkdir()
    (folder / "install").write_text("mine")
    with pytest.raises(SystemExit, match="already holds something called install"):
        linux_setup.install(source, folder)
    (folder / "install").rename(folder / "letter.txt")
    linux_setup.install(source, folder)
    entry = linux_setup.Desktop().entry
    assert rf'"{tmp_path}/100%% \\$pass/stacker" %f' in entry.read_text()
    linux_setup.uninstall(source)
    assert entry.exists()
    linux_setup.uninstall(folder)
    assert (list(folder.iterdir()), entry.exists()) == ([folder / "letter.txt"], False)
