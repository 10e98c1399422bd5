"""The base class of the screens that games are played on: pause menu, undo, curtain, clock and result."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Generic

from boardgames.core import series_store
from boardgames.core.analysis import AnyAnalyst
from boardgames.core.errors import Refusal
from boardgames.core.game import Move, Outcome, State, View
from boardgames.core.i18n import _
from boardgames.core.json_fields import Json
from boardgames.core.live_match import LiveMatch, MoveApplied, MoveRefused, Planned, Problem
from boardgames.core.players import Player
from boardgames.core.series import Series, entry_of
from boardgames.core.stand_in import StandIn
from boardgames.core.worker import Worker
from boardgames.ui import analysis_screen, keys, sound, widgets
from boardgames.ui.curtain import Curtain, LookAway
from boardgames.ui.dialogs import Dialog, DialogButton, Menu
from boardgames.ui.hotspot import Callback
from boardgames.ui.rect import Rect
from boardgames.ui.result_dialog import MakeResult, ResultDialog, ResultRow
from boardgames.ui.review_screen import ReviewScreen
from boardgames.ui.screen import Screen, ScreenHost
from boardgames.ui.turn_clock import TurnClock
from boardgames.ui.tutorial import Coach, draw_offer, was_offered
from boardgames.ui.unsaved_game import confirm_leaving

if TYPE_CHECKING:
    from boardgames.core.live_match import MatchEvent
    from boardgames.core.match import Match
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.events import Key

_MOST_TURNS_MISSED = 2


class GameScreen(Screen, Generic[State, Move, Outcome, View]):
    """Owns the `LiveMatch`, and hands its events to the `on_` methods while the screen is on top."""

    # With one, the result leads to the "Look back" page.
    analyst: AnyAnalyst | None = None
    _result: tuple[str, Sequence[ResultRow], str, Sequence[DialogButton]] | None = None
    # Set if this game is a tutorial.
    coach: Coach | None = None
    _offers_tutorial = False

    def __init__(self, match: Match[State, Move, Outcome, View], *, saves: bool = True) -> None:
        """Raises InUse if another copy of the program is playing this record."""
        self.match = match
        # No process is started for a screen that is never pushed; `attach` brings the real worker.
        self.live_match = LiveMatch(match, saves=saves, worker=Worker(inline=True))
        self._pending_events: list[MatchEvent[State, Move, Outcome]] = []
        if match.header.branched_from:
            self.live_match.save()
        # The seats that are not bots.
        self.people = people = [seat for seat, player in enumerate(match.players) if player.bot is None]
        self.open_hands = match.header.open_hands and len(people) > 1
        # Whether several people share the screen and keep secrets from one another.
        self.hides_hands = len(people) > 1 and match.game.info.has_secrets and not self.open_hands
        # The seat whose secrets may be on the screen.
        self.viewer = people[0] if len(people) == 1 else None
        self.clock = TurnClock(match.header.clock if len(match.players) > 1 else 0)
        self._stand_in = StandIn(match)

    @property
    def seated_players(self) -> Sequence[Player]:
        return self.match.players

    def attach(self, app: ScreenHost) -> None:
        super().attach(app)
        self.live_match.replace_worker(app.make_worker(self.match.game.warm_up))
        if self.match.resolved_on_load:
            self.match.resolved_on_load = False
            app.warn(_("The last move was cut short. It counts, and has been played to its end."))

    def on_refused(self, event: MoveRefused[Move]) -> None:
        """A submitted move failed its slow check."""
        self.refuse(event.reason)

    def on_move_applied(self, event: MoveApplied[State, Move, Outcome]) -> None:
        """A move was applied and saved."""

    def on_planned(self, moves: Sequence[Move]) -> None:
        """Receives the answer to `live_match.think`: a bot's plan, or a hint."""

    def on_progressed(self, payload: object) -> None:
        """Receives an early part of a slow move's outcome."""

    def on_undone(self) -> None:
        """Called after an undo. Running animations have been cancelled."""

    def on_tutorial_step(self) -> None:
        """Called when the coach has gone on to the next step."""

    def offer_tutorial(self) -> None:
        offered = was_offered(self.match.game.info.id)
        if self.people and not self.match.history and not offered.get():
            self._offers_tutorial = True
            offered.set(True)

    def draw_coach(self, c: Canvas, area: Rect) -> None:
        """Draws the tutorial's step, or its offer until a person moves. Call it last, outside any `c.at`."""
        if self.coach:
            self.coach.draw(c, area)
        elif self._offers_tutorial and all(step.seat not in self.people for step in self.match.history):
            draw_offer(c, area, _(self.match.game.info.title), self._accept_tutorial, self._decline_tutorial)

    def coach_facts(self) -> dict[str, Json]:
        return {"tutorial_step": self.coach.index + 1} if self.coach else {}

    def _decline_tutorial(self) -> None:
        self._offers_tutorial = False

    def _accept_tutorial(self) -> None:
        self._offers_tutorial = False
        self.app.navigator.tutorial(self.match.game.info.id)

    def _restart_tutorial(self) -> None:
        self.close()
        self._accept_tutorial()

    @property
    def clock_turn(self) -> Hashable:
        """Tells the person's turn that is shown from other turns. It is None while no person is to move."""
        return None

    @property
    def clock_is_stopped(self) -> bool:
        """Whether the person in turn cannot act just now, as during an animation."""
        return False

    def on_time_up(self) -> None:
        """Called on each tick in which the person could act but has no time. By default a stand-in moves."""
        if self.clock.missed >= _MOST_TURNS_MISSED:
            # The table has probably been left, and the game must not be played away meanwhile.
            self.clock.missed = 0
            self.clock.reset()
            self.open_menu()
            return
        if not self.clock.announced and (player := self.match.mover):
            self.clock.announced = True
            sound.play("refuse")
            self.app.warn(_("Time is up, {name}! The easy bot finishes this turn.").format(name=player.name))
        self.submit(self._stand_in.next_move())

    def advance_clock(self, dt: float) -> None:
        """A screen that is covered, as by the menu or the curtain, gets no ticks, so its clock stands."""
        if not self.clock.seconds:
            return
        waits = self.live_match.busy or not (self._on_top and self.app.in_front)
        if self.clock.advance(dt, self.clock_turn, waits or self.clock_is_stopped):
            self.invalidate()
        if self.clock.ran_out:
            self.on_time_up()

    def reset_clock_in_practice(self) -> None:
        """Follows an undo. A clock that had run out would otherwise play the undone move again at once."""
        if self.match.header.practice:
            self.clock.reset()

    @property
    def busy(self) -> bool:
        return self.live_match.busy or bool(self._pending_events)

    def tick(self, dt: float) -> None:
        self._pending_events += self.live_match.poll()
        while self._pending_events and self._on_top:
            event = self._pending_events.pop(0)
            self.invalidate()
            if isinstance(event, MoveApplied):
                self.on_move_applied(event)
            elif isinstance(event, MoveRefused):
                self.on_refused(event)
            elif isinstance(event, Planned):
                self.on_planned(event.moves)
            elif isinstance(event, Problem):
                self.app.warn(event.message)
            else:
                self.on_progressed(event.payload)
        if self._on_top:
            self.update(dt)
            self.advance_clock(dt)
            if self.coach:
                self.coach.update()

    @property
    def _on_top(self) -> bool:
        return self.app.screens[-1:] == [self]

    def dispose(self) -> None:
        try:
            self.leave()
        finally:
            self.live_match.close()

    def submit(self, move: Move | str) -> bool:
        """Submits a move. If it is refused at once, shows the reason and returns False."""
        try:
            coach = self.coach if self.match.status.seat in self.people else None
            if coach and (reason := coach.veto(self.match.check_quickly(move))):
                raise Refusal(reason)
            self.live_match.submit(move)
        except Refusal as refusal:
            self.refuse(str(refusal))
            return False
        self.invalidate()
        return True

    def refuse(self, reason: str) -> None:
        """Tells the player, with a sound and a toast, why something cannot be done."""
        sound.play("refuse")
        self.app.toast(reason)

    @property
    def why_no_undo(self) -> str:
        """The reason why undo is not possible, or "" if it is."""
        if self.coach:
            return _("The tutorial needs no undo. In a real game, this button takes a move back.")
        if self.live_match.can_undo:
            return ""
        if self.live_match.resolving:
            return _("Wait until everything has come to rest.")
        if self.match.history and not self.match.can_undo:
            return _("That move showed something new. Only practice games can take it back.")
        return _("There is nothing to undo.")

    def undo(self) -> None:
        if reason := self.why_no_undo:
            self.refuse(reason)
            return
        self.live_match.undo()
        self._pending_events = [
            event for event in self._pending_events + self.live_match.poll() if isinstance(event, Problem)
        ]
        self.forget_result()
        self.cancel_animations()
        self.reset_clock_in_practice()
        self.on_undone()
        self.invalidate()

    def hand_over(self, seat: int, then: Callback | None = None, note: str = "") -> bool:
        """Makes `seat` the `viewer` and then calls `then`. Returns False if a curtain comes first."""

        def lift() -> None:
            self.viewer = seat
            if curtain:
                curtain.close()
            if then:
                then()

        curtain = None
        if self.viewer == seat or not self.hides_hands:
            lift()
            return True
        self.viewer = None
        curtain = Curtain(self.match.players[seat].name, seat, lift, self.open_menu, note)
        self.app.push(curtain)
        return False

    def show_hand(self, seat: int, then: Callback) -> None:
        """Like `hand_over` for a person who has the mouse already. It only warns the others."""

        def show() -> None:
            self.viewer = seat
            then()

        if self.hides_hands and self.viewer != seat:
            self.app.push(LookAway(self.match.players[seat].name, seat, show))
        else:
            show()

    def show_result(
        self,
        headline: str,
        rows: Sequence[ResultRow],
        note: str = "",
        choices: Sequence[DialogButton] = (),
    ) -> None:
        """Opens the result dialog. `choices`, if given, replace its usual buttons."""
        if self._result is None:
            sound.play("win")
        self._result = headline, rows, note, choices
        buttons = choices or self.result_buttons()
        self.app.push(self.result_screen()(self.match, headline, rows, note, buttons, self.tally()))

    def result_screen(self) -> MakeResult:
        return ResultDialog

    def forget_result(self) -> None:
        """Makes the menu button open the pause menu again, after an undo has reopened the game."""
        self._result = None

    def result_buttons(self) -> Sequence[DialogButton]:
        go_on = DialogButton(_("Rematch"), self.rematch, "primary", "arrow-clockwise")
        if entry_of(self.match.header).games:
            go_on = DialogButton(_("Scoreboard"), self._open_scoreboard, "primary", "trophy-fill", stays=True)
        look_back = DialogButton(_("Look back"), self._look_back, icon=analysis_screen.ICON, stays=True)
        return (
            DialogButton(_("Leave"), self.save_and_leave, icon="house"),
            DialogButton(_("See the table"), icon="eye"),
            DialogButton(
                _("Replay"), partial(self.app.navigator.review, self.match), icon="film-strip", stays=True
            ),
            *([look_back] if self.analyst else []),
            go_on,
        )

    def _look_back(self) -> None:
        assert self.analyst
        self.app.push(analysis_screen.AnalysisScreen(self.match, self.analyst, self._replay_from))

    def _replay_from(self, index: int) -> None:
        self.app.navigator.review(self.match)
        if isinstance(self.app.top, ReviewScreen):
            self.app.top.seek(index)

    def tally(self) -> Series | None:
        """The series to show with the result. A game that is the first of its rematches has none yet."""
        header = self.match.header
        return self._load_series() if entry_of(header) is header.series else None

    def rematch(self) -> None:
        if len(self.match.players) == 1:
            self.restart()
        else:
            seating = self._load_series().next_seating(self.match.game)
            self.app.navigator.play(self.match.rematch(**seating), instead_of=self)

    def _open_scoreboard(self) -> None:
        self.app.navigator.scoreboard(self._load_series())

    def _load_series(self) -> Series:
        return series_store.load(self.match.summary(), self.app.warn)

    def restart(self) -> None:
        self.app.navigator.play(self.match.rematch(), instead_of=self)

    def corner_buttons(self, c: Canvas, rect: Rect, size: float = 46) -> Rect:
        """Draws the undo, rules and menu buttons at the top right of `rect`, and returns their area."""
        taken = rect.place(3 * size + 16, size, 1, 0)
        undo, rules, menu = taken.columns(3, 8)
        widgets.icon_button(
            c, undo, "arrow-u-up-left", _("Undo"), self.undo, disabled=self.why_no_undo, key=keys.UNDO
        )
        widgets.icon_button(c, rules, "question", _("Rules"), self.open_rules, key=keys.RULES)
        widgets.icon_button(
            c, menu, "list", _("Menu"), self.open_menu, "primary" if self._result else "secondary"
        )
        return taken

    def shortcut(self, key: Key) -> bool:
        if key.means(keys.RULES):
            self.open_rules()
        elif key.means(keys.UNDO) or (key.ctrl and key.letter == "z"):
            self.undo()
        else:
            return False
        return True

    def back(self) -> None:
        self.open_menu()

    def open_rules(self) -> None:
        self.app.navigator.rules(self.match.game.info.id)

    def open_menu(self) -> None:
        if self._result:
            self.show_result(*self._result)
        else:
            self.app.push(Menu(lambda: _("Paused"), self.menu_buttons))

    def menu_buttons(self) -> Sequence[DialogButton]:
        restart = self._restart_tutorial if self.coach else self._ask_restart
        leave = _("Leave") if self.coach else _("Save and leave")
        return (
            DialogButton(_("Resume"), None, "primary", "play-fill"),
            DialogButton(_("Rules"), self.open_rules, icon="book-open", stays=True),
            DialogButton(_("Settings"), self.app.navigator.settings, icon="gear-six", stays=True),
            DialogButton(_("Restart"), restart, icon="arrow-counter-clockwise"),
            DialogButton(leave, self.save_and_leave, icon="sign-out"),
        )

    def ensure_saved(self, *, always: bool = False) -> str:
        """Saves if an earlier save failed, or `always`. Returns why that failed, or "" if all is saved."""
        if always or self.live_match.needs_saving:
            self.live_match.save()
        return self.live_match.save_error

    def save_and_leave(self) -> None:
        """Closes the screen, but asks first if the game cannot be saved."""
        confirm_leaving(self.app, [self], self.close)

    def _ask_restart(self) -> None:
        if self.ensure_saved():
            # The question is then whether to lose the moves, and `Navigator.play` asks it.
            self.restart()
            return
        choices = DialogButton(_("Keep playing")), DialogButton(_("Start again"), self.restart, "primary")
        text = _("The same players start afresh. This game stays under Replays, where you can go on with it.")
        self.app.push(Dialog(_("Start again?"), text, choices))
