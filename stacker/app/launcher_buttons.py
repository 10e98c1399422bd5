"""The launcher's row of buttons below the games."""

from typing import NamedTuple

from boardgames.core.i18n import N_


class LauncherButton(NamedTuple):
    label: str
    icon: str
    # The "module:name" of a callable that takes no arguments and returns a screen. A click imports it.
    screen: str


BUTTONS = (
    LauncherButton(N_("Solo challenge"), "trophy-fill", "stacker.solo.menu.page:SoloPage"),
    LauncherButton(N_("Replays"), "film-strip", "stacker.app.library.screen:Library"),
    LauncherButton(N_("People"), "users", "stacker.app.people.screen:PeoplePage"),
    LauncherButton(N_("Learn Raft"), "graduation-cap", "stacker.solo.tutorial:first_lesson"),
    LauncherButton(N_("Settings"), "gear-six", "stacker.app.settings_screen:SettingsScreen"),
)  # fmt: skip
