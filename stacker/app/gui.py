"""Opens the window, runs its main loop, and recovers from errors in a screen."""

from __future__ import annotations

import os
import re
import traceback
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.ui import prefs, sound
from boardgames.ui.app import App
from boardgames.ui.dialogs import Dialog
from boardgames.ui.navigation import Navigator
from boardgames.ui.window import DriverTooOld, NoDisplay, Window
from stacker.app import registry
from stacker.app.launcher import Launcher

if TYPE_CHECKING:
    from boardgames.core.game import AnyGame, Options
    from boardgames.core.json_fields import Json
    from boardgames.core.match import AnyMatch
    from boardgames.ui.frontend import GameFrontend
    from boardgames.ui.screen import Screen

TITLE = "Stacker"


class CrashDialog(Dialog):
    """Reports an unexpected error, and writes it to a log file."""

    def __init__(self, error: Exception, saved: bool = True) -> None:
        from boardgames.core import crashlog

        comfort = f"\n\n{_('Every finished move is saved.')}" if saved else ""
        super().__init__(_("Sorry, that should not happen"), crashlog.report(error) + comfort)
        self._traceback = "".join(traceback.format_exception(error))

    def facts(self) -> dict[str, Json]:
        return {"traceback": self._traceback}


def run(match: AnyMatch | None = None, review: Path | None = None) -> int:
    """Shows the launcher, a game or a record, until the window is closed."""
    prefs.reload()
    reviewed = None
    if review is not None:
        from boardgames.core import record_store

        reviewed = record_store.load(review, registry.find_game)
    app = App(_open_window())
    try:
        build_launcher(app)
        sound.switch_on()
        if match is not None:
            app.push(registry.find_frontend(match.game.info.id).play(match))
        elif reviewed is not None:
            app.navigator.review(reviewed)
        if opened := match or reviewed:
            app.navigator.warn_of_missing_fonts(opened)
        first_size = app.window.size
        keep_running(app)
        if app.window.size != first_size and not prefs.FULL_SCREEN.get():
            prefs.WINDOW_SIZE.set(app.window.size)
    finally:
        app.close()
    return 0


def build_launcher(app: App) -> None:
    app.navigator = Navigator(app, registry.find_frontend, _settings_screen, _setup_screen, _usual_options)
    app.push(Launcher())


def keep_running(app: App) -> None:
    """Runs the main loop until the window closes. An error is raised only if it cannot be shown."""
    while True:
        try:
            app.run()
            return
        except DriverTooOld:
            raise
        except Refusal as refusal:
            # If the same refusal comes again under its own dialog, drawing itself fails.
            if len(app.screens) > 1 and type(app.top) is Dialog and app.top.text == str(refusal):
                raise
            app.navigator.report(refusal)
        except Exception as error:
            if any(isinstance(screen, CrashDialog) for screen in app.screens):
                raise
            recover(app, error)


def recover(app: App, error: Exception) -> None:
    """Closes every screen but the launcher, and shows the error. Closing a game retries a failed save."""
    saved = app.navigator.close_after_error()
    sound.loop(None)
    app.push(CrashDialog(error, saved))


def _setup_screen(frontend: GameFrontend) -> Screen:
    from stacker.app.setup_screen import SetupScreen

    return SetupScreen(frontend)


def _usual_options(game: AnyGame, players: int) -> Options:
    from stacker.app.game_setup import SeatSetup, last_setup_pref

    return replace(last_setup_pref(game).get(), seats=(SeatSetup(),) * players).options(game)


def _settings_screen() -> Screen:
    from stacker.app.settings_screen import SettingsScreen

    return SettingsScreen()


def _open_window() -> Window:
    size = re.fullmatch(r"(\d{3,5})x(\d{3,5})", os.environ.get("STACKER_WINDOW", ""))
    try:
        return Window.open(TITLE, (int(size[1]), int(size[2])) if size else prefs.WINDOW_SIZE.get())
    except NoDisplay as refusal:
        commands = _(
            "These commands need no window: "
            "stacker simulate, stacker inspect, stacker export and stacker doctor."
        )
        raise NoDisplay(f"{refusal} {commands}") from None
