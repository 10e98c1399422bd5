"""The workshop's tab on the solo page: the shelf, and the buttons that begin a puzzle and paste a code."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.core.storage import describe_error
from boardgames.ui import clipboard, solo_player, theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.dialogs import Dialog, DialogButton
from boardgames.ui.events import Key
from boardgames.ui.rect import Rect
from boardgames.ui.screen import Screen, ScreenHost
from boardgames.ui.widgets.lists import Scroll
from stacker.codes.packing import from_code
from stacker.solo.editor.draft import Draft
from stacker.solo.editor.draft_file import DraftFile
from stacker.solo.menu.tab import TabContext
from stacker.solo.shelf import cards, solving, store
from stacker.solo.shelf.cards import Card, CardActions
from stacker.view import variant_pictures
from stacker.view.code_copying import copy_code

_COLUMNS, _GAP = 4, 14


class ShelfTab:
    def __init__(self, app: ScreenHost) -> None:
        self._app = app
        self._pasted: Path | None = None
        self._paths: list[Path] = []
        self._scroll = Scroll()

    def refresh(self) -> None:
        """Lists the entries anew. Each is read when it first comes into view."""
        first = self._paths[:1]
        self._cards: dict[Path, Card] = {}
        try:
            self._paths = store.paths()
        except OSError as error:
            self._paths = []
            self._app.warn(_("The shelf cannot be read: {cause}.").format(cause=describe_error(error)))
        if self._paths[:1] != first:
            # What was pasted or edited comes first.
            self._scroll.offset = 0

    def on_key(self, key: Key) -> bool:
        pastes = (key.ctrl and key.letter == "v") or (key.shift and key.name == "insert")
        if pastes and not key.repeat:
            self._paste()
        return pastes

    def draw(self, c: Canvas, area: Rect, context: TabContext) -> None:
        if not self._paths:
            self._draw_welcome(c, area.place(820, 440, ay=0.3))
            return
        rows = math.ceil((len(self._paths) + 1) / _COLUMNS)
        draw_row = partial(self._draw_row, context)
        self._scroll = widgets.scroll_list(c, area, "shelf", rows, cards.HEIGHT + _GAP, draw_row)

    def _draw_welcome(self, c: Canvas, rect: Rect) -> None:
        widgets.panel(c, rect, radius=28)
        pictures, room = rect.inset(36, 30).cut_top(150, 18)
        for base, place in zip(("twins", "barrel", "wreck"), pictures.columns(3, 14), strict=True):
            c.box(place, variant_pictures.WATER, 16)
            c.art(variant_pictures.picture("base", base), place.inset(10))
        title, room = room.cut_top(44, 6)
        c.text(_("Build puzzles for your friends"), title, 32, font="title", align="centre")
        buttons, words = room.cut_bottom(56, 14)
        text = _(
            "Place the pieces, set a goal and solve it yourself. Your puzzle then becomes a code, which fits "
            "in a mail or a chat. You can also paste a code that you were sent."
        )
        c.text(text, words, 19, theme.MUTED, align="centre", wrap=True)
        self._draw_buttons(c, *buttons.place(540, 56).columns(2, 12))

    def _draw_first_card(self, c: Canvas, rect: Rect) -> None:
        c.box(rect, theme.alpha(theme.INK, 0.55), 18)
        buttons, room = rect.inset(14).cut_bottom(116, 8)
        words, picture = room.cut_bottom(56, 4)
        c.icon("puzzle-piece-fill", picture.place(60, 60), theme.SUN)
        c.text(_("Build puzzles for your friends"), words, 20, theme.WHITE, "title", "centre", wrap=True)
        self._draw_buttons(c, *buttons.rows(2, 8))

    def _draw_buttons(self, c: Canvas, new: Rect, paste: Rect) -> None:
        begin = partial(self._open_editor, lambda: DraftFile(Draft.new({})))
        widgets.button(c, new, _("New puzzle"), begin, "primary", "plus")
        widgets.button(c, paste, _("Paste code"), self._paste, icon="download-simple")

    def _draw_row(self, context: TabContext, c: Canvas, rect: Rect, row: int) -> None:
        actions = CardActions(partial(self._play, context), self._edit, self._copy, self._ask_to_delete)
        places = rect._replace(h=cards.HEIGHT).columns(_COLUMNS, _GAP)
        if row == 0:
            self._draw_first_card(c, places.pop(0))
        for path, place in zip(self._paths[max(0, row * _COLUMNS - 1) :], places, strict=False):
            if path not in self._cards:
                self._cards[path] = Card.of(store.read(path), context.scores.runs, context.unfinished)
            cards.draw(c, place, self._cards[path], actions, path == self._pasted)

    def _open_editor(self, open_file: Callable[[], DraftFile]) -> None:
        def editor() -> Screen:
            # The solo page opens without the 3D view's modules.
            from stacker.solo.editor.screen import EditorScreen

            return EditorScreen(open_file())

        self._pasted = None
        self._app.navigator.open(editor)

    def _paste(self) -> None:
        app = self._app
        try:
            if not (message := clipboard.read()).strip():
                raise Refusal(_("The clipboard holds no text. Copy a code from a mail or a chat first."))
            scenario = from_code(message)
        except Refusal as refusal:
            app.push(Dialog(_("That code did not work"), str(refusal)))
            return
        try:
            self._pasted = store.receive(scenario)
        except (OSError, Refusal) as error:
            app.navigator.play_on_top(scenario.start(solo_player.current()))
            app.warn(_("The shelf cannot keep it: {cause}.").format(cause=describe_error(error)))
            return
        self.refresh()
        # With nothing focused, Enter plays the new card.
        self._scroll.offset, app.top.focus_state.focus = 0, None

    def _play(self, context: TabContext, card: Card) -> None:
        scenario, self._pasted = card.scenario, None
        if card.unfinished:
            context.continue_run(card.unfinished)
        else:
            context.start_run(partial(solving.try_by_author, scenario) if card.entry.own else scenario.start)

    def _edit(self, card: Card) -> None:
        # Another window may have changed the entry since its card was made.
        entry = store.read(card.entry.path)
        if entry.scenario is None:
            self.refresh()
        else:
            self._open_editor(partial(DraftFile.of, entry))

    def _copy(self, card: Card) -> None:
        copy_code(card.scenario, self._app.toast)

    def _ask_to_delete(self, card: Card) -> None:
        delete = DialogButton(_("Delete"), partial(self._delete, card.entry.path), "danger", "trash")
        text = _("“{name}” leaves the shelf. The games that were played on it stay under Replays.")
        choices = DialogButton(_("Cancel"), kind="primary"), delete
        self._app.push(Dialog(_("Delete this puzzle?"), text.format(name=card.entry.name), choices))

    def _delete(self, path: Path) -> None:
        try:
            store.discard(path)
        except (OSError, Refusal) as error:
            self._app.toast(_("It cannot be deleted: {cause}.").format(cause=describe_error(error)))
        self.refresh()
