"""The screen on which Cruise is played: whose turn it is, what they may see, and the pace of the bots."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from boardgames.core.i18n import _
from boardgames.core.json_fields import Json
from boardgames.core.live_match import MoveApplied
from boardgames.cruise.game import Shuffles
from boardgames.cruise.moves import Done, Keep, Move, SeatGuest, Take
from boardgames.cruise.rules import nothing_left_to_do
from boardgames.cruise.scene import controls, hints, layout, texts
from boardgames.cruise.scene.all_ships import AllShips
from boardgames.cruise.scene.analyst import CruiseAnalyst
from boardgames.cruise.scene.board_drawing import SKY, draw_board
from boardgames.cruise.scene.draw_context import DrawContext
from boardgames.cruise.scene.move_builder import MoveBuilder
from boardgames.cruise.scene.moving_pieces import MovingPieces
from boardgames.cruise.scene.preferences import TIPS
from boardgames.cruise.scene.score_sheet import ScoreSheet
from boardgames.cruise.scene.snapshot import CruiseMatch, Snapshot, disembarking_view, snapshot_of
from boardgames.cruise.seating import best_seating
from boardgames.cruise.state import Board, Phase, State, View
from boardgames.ui import prefs, sound, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.dialogs import Dialog, DialogButton
from boardgames.ui.events import Pointer
from boardgames.ui.game_screen import GameScreen
from boardgames.ui.texts import LogLine

# Seconds in which to see a bot's move.
_PAUSES = {Keep: 0.45, Take: 0.7, SeatGuest: 1.1, Done: 0.45}
_CARD_PAUSE = 0.7
_DISEMBARK_PAUSE = 0.8
# Seconds in which to undo, before a turn with nothing left to do ends by itself.
_LAST_LOOK = 2.5


class CruiseScreen(GameScreen[State, Move, Shuffles, View]):
    """If the table hides its hands, the curtain falls before each turn of joined phases.

    Otherwise it falls only before a cast-off, and hands and drawn cards lie face down until they are clicked.
    """

    background = SKY
    toast_top = 124
    analyst = CruiseAnalyst()

    def __init__(self, match: CruiseMatch, *, saves: bool = True) -> None:
        super().__init__(match, saves=saves)
        self._pieces = MovingPieces()
        # The number of moves shown. The screen follows the match move by move, so it can be behind.
        self._index = len(match.history)
        # The person whose turn it is or last was. Their ship is shown while bots choose cards.
        self._last_person = self.people[0] if self.people else 0
        # The seat whose ship was clicked to be looked at.
        self._other_ship: int | None = None
        # The seat that has turned its drawn cards face up.
        self._turned_over: int | None = None
        # While a round ends: the ship that is shown, and those whose guests are still aboard.
        self._disembarking: tuple[int, frozenset[int]] | None = None
        # For moves that are undone as one: the move count after them, and before.
        self._batches: dict[int, int] = {}
        self._log: tuple[object, tuple[LogLine, ...]] = None, ()
        self._sheet_was_shown = False
        self.builder: MoveBuilder | None = None
        self._hint: hints.Hint | None = None
        # The seconds until the turn ends by itself.
        self._ends_in: float | None = None
        self._commands = controls.Commands(
            ask_for_hint=self._ask_for_hint,
            play_together=self.submit_together,
            seat_guests=self.seat_guests,
            end_turn=self.end_turn,
            look_at_hand=self.look_at_hand,
            show_own_ship=partial(self.show_ship, None),
            show_score_sheet=self.show_sheet,
            show_all_ships=self.show_all_ships,
            stop_tips=self._stop_tips,
            keep_turn=self._keep_turn,
        )

    @property
    def _board(self) -> Board:
        return self.match.states[self._index].board

    @property
    def clock_turn(self) -> Hashable:
        board = self._board
        return (board.round, board.phase, board.seat) if board.seat in self.people else None

    @property
    def clock_is_stopped(self) -> bool:
        """Drawn cards that lie face down are waiting for the mouse to be passed on, like the curtain."""
        if self.builder is None or self._index < len(self.match.history) or self._ends_in is not None:
            return True
        view = self._view()
        return view.drawn_count > len(view.drawn)

    def enter(self) -> None:
        sound.loop("sea")
        self._advance()

    def resume(self) -> None:
        # A tutorial that lay on top has stopped the sound.
        sound.loop("sea")

    def leave(self) -> None:
        sound.loop(None)

    def _advance(self) -> None:
        """Starts what comes after the move shown: the score sheet, a bot, the curtain or a person's move."""
        board, earlier, self.builder, self._ends_in = self._board, self.builder, None, None
        self.invalidate()
        if self._index < len(self.match.history):
            return
        if board.seat is None:
            self.show_sheet()
            return
        if board.seat not in self.people:
            self.live_match.think()
            return
        self._begin_turn_of(board.seat)
        if self.viewer != board.seat and (board.phase is Phase.CAST_OFF or board.joined_phases):
            is_last = self._view().round_is_last
            self.hand_over(
                board.seat, self._advance, _("Last round! Everyone else, look away.") if is_last else ""
            )
            return
        self.builder = MoveBuilder(self._view(), self.submit, self.refuse)
        if board.phase is Phase.CAST_OFF:
            self.builder.keep_guest_from(earlier)
            self._ends_in = _LAST_LOOK if nothing_left_to_do(self.builder.view) else None

    @property
    def busy(self) -> bool:
        return super().busy or self._ends_in is not None

    def update(self, dt: float) -> None:
        if self._ends_in is not None:
            self._ends_in -= dt * prefs.ANIMATION_SPEED.get()
            self.invalidate()
            if self._ends_in <= 0:
                self._ends_in = self.builder = None
                self.submit(Done())

    def _keep_turn(self) -> None:
        self._ends_in = None

    def _ask_for_hint(self) -> None:
        if self.coach:
            self.refuse(_("In the tutorial, the yellow note is your hint."))
        else:
            self.live_match.think()

    def _begin_turn_of(self, seat: int) -> None:
        """Covers whatever another person had uncovered."""
        self._last_person = seat
        if len(self.people) > 1 and self.viewer != seat:
            self.viewer = None
        if self._turned_over != seat:
            self._turned_over = None

    def on_planned(self, moves: Sequence[Move]) -> None:
        if self._board.seat in self.people:
            view = self.match.state.view(self._board.seat)
            self._hint, self._other_ship = hints.hint_for(view, moves), None
        else:
            self.submit_together(hints.first_moves(moves))

    def submit_together(self, moves: Sequence[Move]) -> None:
        """Plays moves that are shown, and undone, as one."""
        start = len(self.match.history)
        for move in moves:
            if not self.submit(move):
                break
        if len(self.match.history) > start:
            self._batches[len(self.match.history)] = start

    def on_move_applied(self, event: MoveApplied[State, Move, Shuffles]) -> None:
        self._index += 1
        self._hint = self._other_ship = self._ends_in = None
        move, before, after = event.step.move, event.before.board, event.after.board
        if self._index < len(self.match.history):
            return
        sound.play("place" if isinstance(move, SeatGuest) else "whoosh" if isinstance(move, Done) else "card")
        by_person = event.step.seat in self.people
        if by_person and not isinstance(move, Keep | Take | Done):
            self._advance()
            return
        self.builder = None
        if isinstance(move, Done) and len(self.people) > 1:
            # Everyone may look again, even if the next turn is this person's too.
            self.viewer = None
        if after.round != before.round:
            watched = self.people or [event.step.seat]
            self._show_disembarking(
                sorted(watched, key=lambda seat: seat != event.step.seat), event.step.seat
            )
            return
        self.animate(0.45 if by_person else _PAUSES.get(type(move), _CARD_PAUSE), self._advance)

    def _show_disembarking(self, seats: list[int], in_view: int) -> None:
        """Shows the fifth phase on each of these seats' ships in turn. `in_view` is the ship shown now."""
        if not seats:
            self._disembarking = None
            if self._view().round_is_last and self._board.seat is not None:
                self.app.toast(_("Last round! At its end, every two guests on places score a point."))
            self._advance()
            return
        seat = seats[0]
        if seat == in_view:
            sound.play("coin")
            self._disembarking = seat, frozenset(seats[1:])
            self.animate(_DISEMBARK_PAUSE, lambda: self._show_disembarking(seats[1:], seat))
        else:
            self._disembarking = seat, frozenset(seats)
            self.animate(_DISEMBARK_PAUSE / 2, lambda: self._show_disembarking(seats, seat))

    def undo(self) -> None:
        back_to = self._batches.get(len(self.match.history), len(self.match.history) - 1)
        super().undo()
        while len(self.match.history) > back_to and self.live_match.can_undo:
            super().undo()

    def on_undone(self) -> None:
        self._index = len(self.match.history)
        self._batches = {end: start for end, start in self._batches.items() if end <= self._index}
        self.builder = self._other_ship = self._disembarking = None
        self._hint, self._log, self._sheet_was_shown = None, (None, ()), False
        self._advance()
        # Or the end of a turn could never be taken back.
        self._keep_turn()

    def seat_guests(self) -> None:
        self.submit_together(self._best_seating())

    def _best_seating(self) -> list[SeatGuest]:
        board = self.match.state.board
        return best_seating(board.ships[board.mover], board.one_per_family)

    def end_turn(self) -> None:
        if not self._best_seating():
            self.submit(Done())
            return
        choices = (
            DialogButton(_("Back")),
            DialogButton(_("End without them"), lambda: self.submit(Done())),
            DialogButton(_("Seat them"), self.seat_guests, "primary"),
        )
        self.app.push(
            Dialog(_("Guests are still waiting"), _("There are free places that would please them."), choices)
        )

    def turn_over(self) -> None:
        self._turned_over = self._board.seat
        sound.play("card")
        self.builder = None
        # A pause, so that the second half of a double click chooses nothing.
        self.animate(0.3, self._advance)

    def look_at_hand(self) -> None:
        self.show_hand(self._board.mover, self._advance)

    def _stop_tips(self) -> None:
        TIPS.set(False)
        self.app.toast(_("You can switch tips on again when you set up a game."))

    def show_ship(self, seat: int | None) -> None:
        self._other_ship, self._ends_in = seat, None
        if self.builder:
            self.builder.hold(None)

    def show_all_ships(self) -> None:
        view, hands = self._view(), self.match.states[self._index].hands
        seats = self.people if self.open_hands else [] if view.seat is None else [view.seat]
        names = [player.name for player in self.match.players]
        self.app.push(AllShips(view, names, {seat: hands[seat] for seat in seats}))

    def show_sheet(self) -> None:
        self.app.push(ScoreSheet(self.match, self.result_buttons(), self._sheet_was_shown, self.tally()))
        self._sheet_was_shown = True

    def open_menu(self) -> None:
        if self._sheet_was_shown:
            self.show_sheet()
        else:
            super().open_menu()

    def back(self) -> None:
        if self.builder and (self.builder.held or self._other_ship is not None):
            self.show_ship(None)
        else:
            super().back()

    def on_pointer(self, event: Pointer) -> None:
        if event.kind == "down" and self.builder:
            self.builder.hold(None)

    def _view(self) -> View:
        """The view to draw. It holds only the secrets that the person at the screen has uncovered."""
        state, hand_seat = self.match.states[self._index], self._hand_seat()
        open_seat = hand_seat if hand_seat in self.people and not self.hides_hands else None
        if self._disembarking:
            return disembarking_view(
                self.match.states[self._index - 1].view(open_seat), self._disembarking[1]
            )
        mover = state.board.seat
        view = state.view(self.viewer if mover == self.viewer == hand_seat else open_seat)
        return replace(view, drawn=state.drawn) if mover == self._turned_over else view

    def _hand_seat(self) -> int:
        """Whose ship and hand are shown: the last person's, but a bot's while it casts off."""
        if self._disembarking:
            return self._disembarking[0]
        board = self._board
        last = self.match.history[self._index - 1] if self._index else None
        if self.animating and last and last.seat == self._last_person and not isinstance(last.move, Done):
            # A person sees their card arrive before the picture moves on.
            return self._last_person
        watched = board.seat in self.people or board.phase is Phase.CAST_OFF or not self.people
        if board.seat is not None and watched:
            return board.seat
        return self._last_person

    def snapshot(self) -> Snapshot:
        logged = self._index - bool(self._disembarking)
        if self._log[0] != (stamp := (logged, prefs.revision())):
            self._log = stamp, () if self.coach else texts.log_lines(self.match, logged)
        hand_seat = self._hand_seat()
        ship_seat = hand_seat if self._other_ship is None or self._disembarking else self._other_ship
        return snapshot_of(self.match, self._index, self._view(), ship_seat, hand_seat, self._log[1])

    def draw(self, c: Canvas) -> None:
        area, snapshot = c.rect.place(layout.AREA.w, layout.AREA.h), self.snapshot()
        builder = self.builder if self._index == len(self.match.history) else None
        board = snapshot.board
        covered = builder is not None and snapshot.view.drawn_count > len(snapshot.view.drawn)
        ctx = DrawContext(c, area, snapshot, self._pieces, builder, self.turn_over if covered else None)
        hint = self._hint if builder else None
        ending = None if self._ends_in is None else self._ends_in / _LAST_LOOK
        with c.at(area.x, area.y):
            banner = controls.banner_for(ctx, self._commands, hint, ending, TIPS.get() and not self.coach)
            draw_board(ctx, self.show_ship, controls.room_for_hand(ctx, banner))
            prompt = texts.onlookers_prompt(board, snapshot.names)
            if board.seat in self.people and not self._disembarking:
                prompt = texts.players_prompt(snapshot.view, builder, snapshot.names[board.mover])
            if hint and builder and not builder.held:
                prompt = hint.what
            bar = self.clock.draw_beside(c, layout.PROMPT)
            widgets.prompt_bar(c, bar, prompt, None if self._disembarking else board.seat)
            corner_buttons = self.corner_buttons(c, layout.CORNER, 44)
            controls.draw_controls(ctx, self._commands, hint, banner, corner_buttons)
        self.draw_coach(c, layout.log(len(board.ships)).moved(area.x, area.y))

    def facts(self) -> Mapping[str, Json]:
        snapshot, status = self.snapshot(), self.match.status
        return {
            "round": status.round,
            "phase": snapshot.board.phase.name.lower(),
            "seat": status.seat,
            "my_turn": self.builder is not None,
            "moves": len(self.match.history),
            "scores": list(status.scores),
            "over": status.over,
            "shown": snapshot.ship_seat,
            "hand": [card.id for card in snapshot.view.hand],
            "seated": snapshot.ship.seated,
            "last_round": snapshot.view.round_is_last,
            **self.clock.facts(),
            **self.coach_facts(),
        }
