"""The screen on which Pool is played."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import partial

from boardgames.core.bot_characters import thinking_text
from boardgames.core.i18n import _
from boardgames.core.json_fields import Json
from boardgames.core.live_match import MoveApplied
from boardgames.pool import advice
from boardgames.pool.analysis import PoolAnalyst
from boardgames.pool.moves import DONE, LayCard, LayTowel, Move
from boardgames.pool.rules import legal_moves
from boardgames.pool.scene import board_drawing, lounger_buttons, reveal, texts, tray
from boardgames.pool.scene.move_animation import MoveAnimation
from boardgames.pool.scene.preferences import END_TURN
from boardgames.pool.scene.snapshot import PoolMatch, Snapshot
from boardgames.pool.state import State, View, ranking_key, score
from boardgames.ui import keys, prefs, theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.events import Key
from boardgames.ui.game_screen import GameScreen
from boardgames.ui.rect import Rect
from boardgames.ui.result_dialog import ResultRow

_REVEAL_PAUSE, _BOT_PAUSE, _RESULT_PAUSE = 1.2, 0.35, 0.6  # seconds
# Before a turn with nothing left to do ends: time to undo a towel, or to read why none can be laid.
_ENDING_PAUSE = 1.3
_LAY_BUTTON = "lay"


class PoolScreen(GameScreen[State, Move, int | None, View]):
    background = board_drawing.BACKGROUND
    analyst = PoolAnalyst()

    def __init__(self, match: PoolMatch, *, saves: bool = True) -> None:
        super().__init__(match, saves=saves)
        self._animation = MoveAnimation(match, len(match.history), self.animate)
        self._revealing = False
        self._rule_explained = not self.people
        self._state_handled = False  # whether `update` has acted on the present state
        self._chosen_card: int | None = None
        self._hint: Sequence[Move] = ()
        # How far the pause before the turn ends by itself has run, from 0 to 1. A tween would not do, since
        # the click on Undo would skip it.
        self._ending: float | None = None
        # The number of moves whose animations are over.
        self.moves_shown = len(match.history)

    @property
    def _state(self) -> State:
        return self._animation.snapshot.state

    @property
    def _person_to_move(self) -> bool:
        seat = self._state.seat
        return seat is not None and self.match.players[seat].bot is None

    @property
    def _nothing_left_to_do(self) -> bool:
        """Whether a person has one legal move only: to end the turn, or to lay the last card of the hand."""
        return self._person_to_move and len(legal_moves(self._state)) == 1

    @property
    def busy(self) -> bool:
        return super().busy or not self._state_handled or self._ending is not None

    @property
    def why_no_undo(self) -> str:
        if self.coach or self.live_match.can_undo or self.match.header.practice:
            return super().why_no_undo
        return _("Only a towel can be taken back, until its turn is ended.")

    @property
    def clock_turn(self) -> Hashable:
        state = self._state
        return (
            (state.round, bool(state.turn), state.seat)
            if self._person_to_move and not self._revealing
            else None
        )

    @property
    def clock_is_stopped(self) -> bool:
        return (
            bool(self._why_no_move) or not self._state_handled or self.animating or self._nothing_left_to_do
        )

    def on_move_applied(self, event: MoveApplied[State, Move, int | None]) -> None:
        self._show_latest_move(animated=True)
        self._revealing = self._animation.snapshot.is_reveal
        if len(self.people) > 1:
            self.viewer = None
        if isinstance(event.step.move, LayTowel):
            followed = event.step.move in self._hint
            self._hint = [move for move in self._hint if followed and move != event.step.move]
            self._focus_a_legal_move()
        else:
            # Where the focus was would tell the next player which card was laid.
            self._hint, self.focus_state.focus = (), None

    def on_undone(self) -> None:
        self._show_latest_move(animated=False)
        # A turn that ended by itself was no decision, and would only end again.
        while self._nothing_left_to_do and self.live_match.can_undo:
            self.live_match.undo()
            self._show_latest_move(animated=False)
        self._revealing, self._hint = False, ()
        if len(self.people) > 1:
            self.viewer = None

    def _show_latest_move(self, animated: bool) -> None:
        if animated:
            self.cancel_animations()
        self._animation.show(len(self.match.history), animated)
        self._state_handled, self._chosen_card, self._ending = False, None, None

    def on_tutorial_step(self) -> None:
        self._state_handled, self.focus_state.focus = False, None

    def ask_bot(self) -> None:
        self.live_match.think()

    def ask_for_hint(self) -> None:
        self.live_match.think()

    def on_planned(self, moves: Sequence[Move]) -> None:
        if self._person_to_move:
            self._hint = moves
        else:
            self.animate(_BOT_PAUSE if isinstance(moves[0], LayTowel) else 0, partial(self.submit, moves[0]))

    def update(self, dt: float) -> None:
        """Once the last move has been shown, starts what comes next: a bot, the curtain or the result."""
        self._animation.play_sounds()
        if self._ending is not None:
            self._advance_ending(self._ending + dt * prefs.ANIMATION_SPEED.get() / _ENDING_PAUSE)
        if self._state_handled or self.animating or self.live_match.busy:
            return
        if not self._revealing:
            self.moves_shown = len(self.match.history)
        if self.coach:
            self.coach.update()
        self._state_handled = True
        self.invalidate()
        state = self._state
        if self._revealing:
            if self._rule_explained:
                self.animate(_REVEAL_PAUSE, self._close_reveal)
        elif self.coach and self.coach.waits:
            return
        elif state.seat is None:
            self.animate(_RESULT_PAUSE, self._show_result)
        elif not self._person_to_move:
            self.ask_bot()
        elif self._nothing_left_to_do:
            self._ending = 0.0
        elif state.turn:
            self._focus_a_legal_move()
        else:
            self.hand_over(
                state.seat, self._focus_a_legal_move, _("Everyone else, look away while the card is chosen.")
            )

    def _advance_ending(self, share: float) -> None:
        self._ending = share
        self.invalidate()
        if share >= 1:
            self.submit(legal_moves(self._state)[0])

    def _close_reveal(self) -> None:
        self.cancel_animations()
        self._show_latest_move(animated=False)
        self._revealing = False
        # Equal cards are no example of the rule, so the next reveal explains it again.
        self._rule_explained |= len({entry.card for entry in self._state.revealed}) > 1

    def on_key(self, key: Key) -> bool:
        """The first Tab or arrow key moves the focus straight to a card or a lounger."""
        if self.focus_state.by_keyboard or self._why_no_move or key.name not in ("tab", *keys.ARROWS):
            return False
        self.focus_state.by_keyboard = True
        self._focus_a_legal_move()
        return True

    def _focus_a_legal_move(self) -> None:
        """Keeps a keyboard player's focus on something that can be played."""
        if self._person_to_move and self.focus_state.by_keyboard:
            moves = [move for move in legal_moves(self._state) if not (self.coach and self.coach.veto(move))]
            self.focus_state.focus = next((move for move in moves if move != DONE), DONE)

    def _show_result(self) -> None:
        self.cancel_animations()
        self._show_latest_move(animated=False)
        self._state_handled = True
        state, names = self._state, self._animation.snapshot.names
        ranked = sorted(range(len(names)), key=partial(ranking_key, state), reverse=True)
        rows = [
            ResultRow(seat, score(state.rules, state.lawn, seat), texts.result_detail(state, seat))
            for seat in ranked
        ]
        self.show_result(texts.headline(state, names), rows, texts.result_note(state))

    def _pick_card(self, number: int) -> None:
        # A button lays a secret card, so that the pointer does not give it away.
        if self.hides_hands:
            self._chosen_card, self.focus_state.focus = number, _LAY_BUTTON
        else:
            self.submit(LayCard(number))

    @property
    def _why_no_move(self) -> str:
        """Why nobody at the screen can move now, or "" if somebody can."""
        snapshot = self._animation.snapshot
        state = snapshot.state
        if state.seat is None:
            return _("The game is over.")
        if self.coach and self.coach.waits:
            return self.coach.veto(DONE)
        if not self._person_to_move:
            return _("It is {name}’s turn.").format(name=snapshot.names[state.seat])
        # One's own towel may still be in the air, but a double click must not move for the next player.
        changing = not self._state_handled and snapshot.laid_place is None
        if changing or self._revealing or snapshot.move_count != len(self.match.history):
            return _("One moment.")
        return ""

    def draw(self, c: Canvas) -> None:
        layout, snapshot, why_disabled = (
            board_drawing.Layout.of(c.rect),
            self._animation.snapshot,
            self._why_no_move,
        )
        draw_lounger_buttons = partial(
            lounger_buttons.draw_lounger_buttons,
            snapshot=snapshot,
            play=self.submit,
            why_disabled=why_disabled,
            hint=self._hint,
        )
        board_drawing.draw_board(
            c,
            layout,
            snapshot,
            self._animation.log_lines(self._revealing),
            self._revealing,
            None if self._revealing else draw_lounger_buttons,
        )
        self._draw_tray(c, layout.tray, snapshot, why_disabled)
        if self._revealing:
            reveal.draw_reveal(c, snapshot, None if self._rule_explained else self._close_reveal)
        bar = self.clock.draw_beside(c, layout.prompt)
        widgets.prompt_bar(c, bar, self._prompt(snapshot), None if self._revealing else snapshot.state.seat)
        self.corner_buttons(c, layout.corner)
        if not self._revealing:
            self.draw_coach(c, layout.log(snapshot))

    def _prompt(self, snapshot: Snapshot) -> str:
        if self._revealing:
            return _("The cards are turned over.")
        if self.coach and self.coach.waits:
            return self._why_no_move
        if not self._person_to_move:
            seat = snapshot.state.seat
            if seat is not None and self.match.players[seat].bot and not snapshot.state.turn:
                return thinking_text(self.match.players[seat])
            return texts.onlookers_prompt(snapshot.state, snapshot.names)
        if self._hint and not self._nothing_left_to_do:
            return advice.hint_text(snapshot.state, self._hint)
        return texts.players_prompt(snapshot.state, snapshot.names)

    def _draw_tray(self, c: Canvas, rect: Rect, snapshot: Snapshot, why_disabled: str) -> None:
        state = snapshot.state
        c.box(rect, theme.PAPER, 16, shadow=6)
        actions, area = rect.inset(10, 6).cut_right(276, 12)
        hint, main = actions.inset(0, 2).cut_left(52, 8)
        main, note = main.cut_top(52)
        if state.ending:
            c.text(texts.result_note(state), area.inset(12, 0), 20, font="title", wrap=True)
            widgets.button(
                c,
                actions.inset(0, 12),
                _("Result"),
                self._show_result,
                "primary",
                "trophy-fill",
                default=True,
            )
            return
        if self._revealing or not self.people:
            if state.turn and not self._revealing:
                tray.draw_budget(c, area, snapshot)
            return
        widgets.icon_button(
            c,
            hint.cut_top(52)[0],
            "lightbulb",
            _("Hint"),
            self.ask_for_hint,
            disabled=why_disabled or (_("One moment.") if self._nothing_left_to_do else ""),
            key=keys.HINT,
        )
        if state.turn:
            tray.draw_budget(c, area, snapshot)
            self._draw_end_turn(c, main, why_disabled)
            if self._person_to_move:
                c.text(texts.end_turn_note(state), note.inset(-4, 0), 15, theme.MUTED, "bold", "centre")
        elif self.viewer is not None:
            own = self.match.game.view(self.match.states[snapshot.move_count], self.viewer).state
            tray.draw_hand(
                c, area, own, self.viewer, self._pick_card, why_disabled, self._chosen_card, self._hint
            )
            self._draw_lay_button(c, main, note)

    def _draw_end_turn(self, c: Canvas, rect: Rect, why_disabled: str) -> None:
        if self._nothing_left_to_do:
            tray.draw_turn_ending(c, rect, self._ending or 0)
            return
        end_turn, has_laid = (
            partial(self.submit, DONE),
            bool(self._state.turn and self._state.turn.towels_laid),
        )
        widgets.button(
            c, rect, _("End turn"), end_turn, disabled=why_disabled, key=END_TURN, id=DONE, default=has_laid
        )
        if list(self._hint) == [DONE]:
            lounger_buttons.hint_badge(c, rect.right - 4, rect.y + 4)

    def _draw_lay_button(self, c: Canvas, main: Rect, note: Rect) -> None:
        if self.hides_hands:
            lay = partial(self.submit, LayCard(self._chosen_card or 0))
            reason = "" if self._chosen_card else _("Choose a card first.")
            widgets.button(
                c, main, _("Lay it face down"), lay, "primary", disabled=reason, id=_LAY_BUTTON, default=True
            )
        else:
            text = _("The highest card goes first. The lowest gets the most points.")
            c.text(text, main._replace(h=main.h + note.h).inset(4, 0), 16, theme.MUTED, wrap=True)

    def facts(self) -> dict[str, Json]:
        state = self._state
        phase = "over" if state.ending else "reveal" if self._revealing else "turn" if state.turn else "cards"
        status = self.match.game.status(state)
        return {
            "phase": phase,
            "over": status.over,
            "round": status.round,
            "seat": status.seat,
            "scores": list(status.scores),
            "moves": self._animation.snapshot.move_count,
            **status.details,
            **self.clock.facts(),
            **self.coach_facts(),
        }
