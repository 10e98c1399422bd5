"""What depends on the system: its language, its display server and its graphics driver."""

import plistlib
from types import SimpleNamespace

import pytest
from PIL import ImageChops

from boardgames.core import system_language
from boardgames.ui import quad_renderer
from boardgames.ui.offscreen import render_frame
from boardgames.ui.window import DriverTooOld, NoDisplay
from stacker.app import doctor, gui


def test_a_mac_started_from_finder_gives_its_display_languages(tmp_path, monkeypatch):
    preferences = tmp_path / "Library" / "Preferences" / ".GlobalPreferences.plist"
    preferences.parent.mkdir(parents=True)
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(system_language.Path, "home", lambda: tmp_path)
    monkeypatch.setattr(system_language, "sys", SimpleNamespace(platform="darwin"))
    assert system_language.preferred() == []
    preferences.write_bytes(plistlib.dumps({"AppleLanguages": ["fr-CH", "de-CH"]}, fmt=plistlib.FMT_BINARY))
    assert system_language.preferred() == ["fr", "de"]
    preferences.write_bytes(b"<plist><dict>")
    assert system_language.preferred() == []


def test_windows_gives_its_display_language_and_not_the_regional_format(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    austrian = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0C07))
    monkeypatch.setattr(system_language, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(system_language, "ctypes", SimpleNamespace(windll=austrian))
    assert system_language.preferred() == ["de"]


@pytest.mark.linux_only("Wayland")
def test_wayland_without_xwayland_is_named(monkeypatch, capsys):
    monkeypatch.setenv("DISPLAY", "")
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    with pytest.raises(NoDisplay, match="without XWayland"):
        gui.run()
    doctor.run()
    assert "without XWayland" in capsys.readouterr().out


def spoil(monkeypatch, *names):
    for name in names:
        monkeypatch.setattr(quad_renderer, name, getattr(quad_renderer, name) + "not GLSL")


def test_a_rejected_fast_shader_gives_the_same_picture_and_doctor_names_it(direct, monkeypatch, capsys):
    usual = render_frame(direct().app)
    spoil(monkeypatch, "_FLAT_FRAGMENT", "_PICTURE_FRAGMENT")
    assert doctor.run()
    assert "rejected: picture, flat" in capsys.readouterr().out
    plain = render_frame(direct().app)
    assert max(high for _low, high in ImageChops.difference(usual, plain).getextrema()) <= 2


def test_doctor_compiles_the_3d_shaders_too(monkeypatch, capsys):
    assert doctor.run()
    assert "all compile" in capsys.readouterr().out
    monkeypatch.setattr("stacker.view.scene3d.shaders.rejected", lambda _output: ["sea"])
    assert doctor.run()
    assert "rejected: sea" in capsys.readouterr().out


def test_a_rejected_main_shader_gives_a_message(direct, monkeypatch, capsys):
    spoil(monkeypatch, "_FRAGMENT")
    with pytest.raises(DriverTooOld, match="rejects a shader"):
        render_frame(direct(size=(320, 180)).app)
    assert not doctor.run()
    assert "rejects a shader" in capsys.readouterr().out
