"""The launcher's row of buttons below the games."""

from typing import NamedTuple

from boardgames.core.i18n import N_


class Entry(NamedTuple):
    label: str
    icon: str
    # "module:name" of something that is called with no arguments and gives a screen. It loads on the click.
    screen: str


ENTRIES = (
    Entry(N_("Solo challenge"), "trophy-fill", "stacker.solo.menu.page:SoloPage"),
    Entry(N_("Replays"), "film-strip", "stacker.app.library.screen:Library"),
    Entry(N_("Learn Raft"), "graduation-cap", "stacker.solo.tutorial:first_lesson"),
    Entry(N_("Settings"), "gear-six", "stacker.app.settings_screen:SettingsScreen"),
)  # fmt: skip
