"""Opens the screens that many others lead to: a game, its review, its rules and the settings."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from boardgames.core import record_store, sent_copies, series_store
from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.core.match import new_seed
from boardgames.core.players import Player, default_player_name
from boardgames.core.record import default_mode
from boardgames.core.storage import describe_error, printable_path
from boardgames.ui import desktop, fonts, unsaved_game
from boardgames.ui.dialogs import Dialog
from boardgames.ui.rules_screen import RulesScreen
from boardgames.ui.scoreboard import Scoreboard
from boardgames.ui.tutorial import was_offered

if TYPE_CHECKING:
    from boardgames.core.game import AnyGame, Options
    from boardgames.core.match import AnyMatch
    from boardgames.core.series import Series
    from boardgames.ui.frontend import GameFrontend
    from boardgames.ui.hotspot import Callback
    from boardgames.ui.screen import Screen, ScreenHost


@dataclass
class Navigator:
    """`frontend` finds a game's screens by the game's id. The launcher is the lowest screen of `app`."""

    app: ScreenHost
    frontend: Callable[[str], GameFrontend]
    settings_screen: Callable[[], Screen]
    setup_screen: Callable[[GameFrontend], Screen]
    # The options that set-up would open with, for a game and a number of players.
    usual_options: Callable[[AnyGame, int], Options]

    def home(self) -> None:
        """Closes every screen above the launcher."""
        if above := self.app.screens[1:]:
            unsaved_game.confirm_leaving(self.app, above, partial(self.app.remove, above[0]))

    def confirm_leaving(self, then: Callback) -> None:
        """Calls `then` if every open game is saved, or once the player has agreed to lose its moves."""
        unsaved_game.confirm_leaving(self.app, self.app.screens, then)

    def close_after_error(self) -> bool:
        """Closes every screen above the launcher, even one that raises. Returns whether all moves are saved.

        If they are not, a dialog that leads back to the game is left open.
        """
        unsaved = None
        with suppress(Exception):
            unsaved = unsaved_game.first_unsaved(self.app.screens)
        while len(self.app.screens) > 1:
            with suppress(Exception):
                self.app.close_all_but_lowest(1)
        self.app.top.resume()
        if unsaved:
            self.app.push(unsaved_game.ClosedGameDialog(*unsaved))
        return unsaved is None

    def set_up(self, game_id: str) -> None:
        """Opens a game's set-up above the launcher."""
        self.app.close_all_but_lowest(1)
        self.app.push(self.setup_screen(self.frontend(game_id)))

    def play(self, match: AnyMatch, instead_of: Screen | None = None) -> None:
        """Starts or resumes a game, above the launcher or in the place of `instead_of`.

        If that closes a game that cannot be saved, it asks first.
        """
        keep = self.app.screens.index(instead_of) if instead_of in self.app.screens else 1

        def start() -> None:
            self.app.close_all_but_lowest(keep)
            self.play_on_top(match)
            self.warn_of_missing_fonts(match)

        unsaved_game.confirm_leaving(self.app, self.app.screens[keep:], start)

    def play_next(self, series: Series) -> None:
        """Starts the next game of a series. An agreed game that was begun already is continued."""
        try:
            game = self.frontend(series.next_game_id).game
            if series.entry.games and (begun := series_store.begun_game(series)):
                match = record_store.open_match(begun, lambda game_id: self.frontend(game_id).game)
            else:
                match = series.next_match(game, self.usual_options(game, len(series.members)))
        except Refusal as refusal:
            self.report(refusal)
        else:
            self.play(match)

    def scoreboard(self, series: Series) -> None:
        self.open(lambda: Scoreboard(series, self.frontend))

    def play_on_top(self, match: AnyMatch) -> None:
        """Starts or resumes a game above the present screen, which shows again when the game is left."""

        def make() -> Screen:
            frontend = self.frontend(match.game.info.id)
            screen = frontend.play(match)
            if frontend.tutorial:
                screen.offer_tutorial()
            return screen

        self.open(make)

    def take_over(self, match: AnyMatch, moves: int) -> None:
        """Plays on from a copy of the first `moves` moves. If all are bots, a person gets the next turn."""
        if reason := match.why_no_take_over(moves):
            self.report(Refusal(reason))
            return
        branch = match.branch(moves)
        if match.keeps_secrets:
            # With the same seed, the copy would tell what chance and the bots will do in the original.
            branch.update_header(seed=new_seed())
        seat, players = branch.status.seat, list(branch.players)
        if seat is not None and all(player.bot for player in players):
            players[seat] = Player(default_player_name(seat))
            branch.update_header(players=tuple(players), mode=default_mode(len(players)))
        self.play(branch)

    def review(self, match: AnyMatch) -> None:
        """Opens the match's replay above the present screen."""
        self.open(lambda: self.frontend(match.game.info.id).review(match))

    def send(self, match: AnyMatch) -> None:
        """Saves a copy of the match under a readable name, and shows it in its folder."""
        try:
            path = sent_copies.save(match, self.frontend(match.game.info.id).presenter().title(match.header))
        except (OSError, Refusal) as error:
            text, folder = _("The game cannot be saved in {folder}: {cause}."), sent_copies.folder()
            self.report(Refusal(text.format(folder=printable_path(folder), cause=describe_error(error))))
        else:
            desktop.show_file(self.app, path)

    def warn_of_missing_fonts(self, match: AnyMatch) -> None:
        """Warns of each name that no font can show. A record or the command line can bring one."""
        message = _("No font on this computer can show the name of player {number}. It is saved as typed.")
        for number, player in enumerate(match.players, 1):
            if any(char.isprintable() and not fonts.can_show(char) for char in player.name):
                self.app.warn(message.format(number=number))

    def rules(self, game_id: str) -> None:
        self.app.push(RulesScreen(self.frontend(game_id)))

    def tutorial(self, game_id: str) -> None:
        """Opens a game's tutorial above the present screen, which shows again afterwards."""
        if make := self.frontend(game_id).tutorial:
            was_offered(game_id).set(True)
            self.open(make)

    def settings(self) -> None:
        self.app.push(self.settings_screen())

    def open(self, make: Callable[[], Screen]) -> None:
        """Pushes the screen that `make` returns, or reports the Refusal that it raises."""
        try:
            screen = make()
        except Refusal as refusal:
            self.report(refusal)
        else:
            self.app.push(screen)

    def report(self, refusal: Refusal) -> None:
        """Shows a refusal in a dialog."""
        self.app.push(Dialog(_("That did not work"), str(refusal)))
