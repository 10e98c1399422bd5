"""`stacker doctor`: what this machine has, and what to do about anything missing."""

from __future__ import annotations

import platform
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module, metadata
from typing import TYPE_CHECKING

from boardgames.core import storage
from boardgames.core.errors import Refusal
from boardgames.core.i18n import _

if TYPE_CHECKING:
    from boardgames.ui.window import Window

# For each distribution, a module whose import loads its compiled parts.
_PACKAGES = {
    "panda3d": "panda3d.core",
    "pybullet": "stacker.physics",
    "numpy": "numpy",
    "pillow": "PIL.Image",
    "resvg-py": "resvg_py",
}


@dataclass(frozen=True)
class Finding:
    subject: str
    found: str
    advice: str = ""
    # Whether the program cannot work as it is.
    fatal: bool = False


def run() -> bool:
    """Prints the findings, and returns whether the program can work here."""
    findings = [Finding("Stacker", metadata.version("stacker"))]
    findings.append(Finding("Python", f"{platform.python_version()}, {platform.platform()}"))
    findings += _packages()
    if not any(finding.fatal for finding in findings):
        findings += [*_graphics(), _audio()]
    findings += [_mp4(), _data_folder()]
    width = max(len(finding.subject) for finding in findings)
    for finding in findings:
        print(f"{finding.subject:{width}}  {finding.found}")
        if finding.advice:
            print(f"{'':{width}}  -> {finding.advice}")
    return not any(finding.fatal for finding in findings)


def _packages() -> Iterator[Finding]:
    for name, module in _PACKAGES.items():
        try:
            import_module(module)
            yield Finding(name, metadata.version(name))
        except ImportError as error:
            yield Finding(name, str(error), _("Install Stacker again, as its README says."), fatal=True)


def _graphics() -> Iterator[Finding]:
    from boardgames.ui.window import NoDisplay, Window, lacks_xwayland
    from stacker.view.scene3d.quality import LOW, AutoQuality

    try:
        try:
            window = Window.open("Stacker")
            yield Finding(_("Display"), "{} x {}".format(*window.screen_size))
        except NoDisplay as refusal:
            advice = _("Start Stacker from a desktop to play. simulate, inspect and export work without one.")
            yield Finding(_("Display"), _("none"), str(refusal) if lacks_xwayland() else advice)
            window = Window.offscreen(64, 64)
    except Refusal as refusal:
        yield Finding(_("Renderer"), _("none"), str(refusal), fatal=True)
        return
    driver = window.output.get_gsg()
    found = f"{driver.driver_renderer}, OpenGL {driver.driver_version}"
    shaders = _shaders(window)
    window.close()
    in_software = AutoQuality(found).quality is LOW
    advice = _("This is a software renderer. It works; a driver for your graphics card is smoother.")
    yield Finding(_("Renderer"), found, advice if in_software else "")
    yield shaders


def _shaders(window: Window) -> Finding:
    from boardgames.ui.quad_renderer import rejected_shaders
    from boardgames.ui.window import shader_rejected
    from stacker.view.scene3d import shaders

    rejected = rejected_shaders(window.output) + shaders.rejected(window.output)
    if not rejected:
        return Finding(_("Shaders"), _("all compile"))
    found = _("rejected: {names}").format(names=", ".join(rejected))
    if "shapes" in rejected:
        return Finding(_("Shaders"), found, str(shader_rejected(window.output)), fatal=True)
    return Finding(_("Shaders"), found, _("Plainer ones are used. A newer graphics driver may take them."))


def _audio() -> Finding:
    from boardgames.ui import sound

    if sound.has_device():
        return Finding(_("Audio"), "OpenAL")
    return Finding(_("Audio"), _("none"), _("The games are silent. Connect a sound device and start again."))


def _mp4() -> Finding:
    try:
        return Finding("MP4", f"av {metadata.version('av')}")
    except metadata.PackageNotFoundError:
        advice = _('MP4 is not in Stacker’s downloads. If you installed with pip, run: pip install ".[mp4]"')
        return Finding("MP4", _("none"), advice)


def _data_folder() -> Finding:
    folder = storage.data_folder()
    try:
        storage.check_writable(folder)
    except OSError as error:
        advice = _("Nothing can be saved: {cause}. Mend that, or set STACKER_HOME to another folder.")
        return Finding(
            _("Data folder"),
            storage.printable_path(folder),
            advice.format(cause=storage.describe_error(error)),
            True,
        )
    return Finding(_("Data folder"), storage.printable_path(folder))
