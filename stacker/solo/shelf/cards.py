"""An entry's card on the shelf: its picture, its name, how it stands, and its buttons."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from boardgames.core.i18n import _, ngettext
from boardgames.core.record import Header, Summary
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.codes.scenario import MODE, Scenario
from stacker.solo.editor.draft import Draft
from stacker.solo.menu import thumbnail
from stacker.solo.shelf import solving
from stacker.solo.shelf.store import Entry

HEIGHT = 290


@dataclass(frozen=True)
class Card:
    entry: Entry
    # The SVG of its start position.
    picture: str = ""
    # The turns of the shortest game here that solved it.
    solved_in: int | None = None
    # Whether it is a draft that cannot be solved as it is.
    needs_work: bool = False
    # The last game of it that was left unfinished.
    unfinished: Header | None = None

    @staticmethod
    def of(entry: Entry, finished: Sequence[Summary], unfinished: Sequence[Summary]) -> Card:
        if (scenario := entry.scenario) is None:
            return Card(entry)
        state = scenario.first_state
        begun = (run.header for run in unfinished if run.header.tags.get(MODE) == scenario.fingerprint)
        return Card(
            entry,
            thumbnail.svg(state.poses, state.kit, state.goal),
            solving.fewest_turns(scenario, finished),
            entry.own and bool(Draft(scenario, state).why_not_playable),
            next(begun, None),
        )

    @property
    def scenario(self) -> Scenario:
        """That of an entry that can be read. The par of an own one is its author's best."""
        scenario = self.entry.scenario
        assert scenario is not None
        return replace(scenario, par=self.solved_in) if self.entry.own else scenario

    @property
    def is_draft(self) -> bool:
        return self.entry.own and not self.solved_in


@dataclass(frozen=True)
class CardActions:
    play: Callable[[Card], object]
    edit: Callable[[Card], object]
    copy: Callable[[Card], object]
    delete: Callable[[Card], object]


def draw(c: Canvas, rect: Rect, card: Card, actions: CardActions, is_new: bool) -> None:
    """`is_new` marks the card that was just pasted."""
    entry, key = card.entry, card.entry.path.name
    c.box(rect, theme.SUN if is_new else theme.PAPER, 18, shadow=8)
    buttons, room = rect.inset(8).cut_bottom(44, 6)
    words, picture = room.cut_bottom(50, 4)
    name, standing = words.inset(6, 0).cut_top(28)
    c.text(entry.name, name, 20, font="title", ellipsis=True)
    delete, buttons = buttons.cut_right(42, 4)
    if entry.scenario is None:
        c.box(picture, theme.SAND, 12)
        problem = f"{entry.problem[:1].upper()}{entry.problem[1:]}."
        c.text(problem, picture.inset(12), 15, theme.MUTED, align="centre", wrap=True, ellipsis=True)
        c.text(_("This file cannot be read."), standing, 15, theme.BAD, "bold")
    else:
        thumbnail.draw(c, picture, card.picture, 12)
        _draw_badge(c, picture.inset(6), card)
        c.text(_standing(card), standing, 15, theme.GOOD if card.solved_in else theme.MUTED, "bold")
        _draw_buttons(c, buttons, card, actions, is_new)
    widgets.icon_button(c, delete, "trash", _("Delete"), partial(actions.delete, card), id=("delete", key))


def _draw_buttons(c: Canvas, rect: Rect, card: Card, actions: CardActions, is_new: bool) -> None:
    key = card.entry.path.name
    copy, rect = rect.cut_right(42, 4)
    edit, play = rect.cut_right(42, 4)
    if card.needs_work:
        whole = play._replace(w=edit.right - play.x)
        press = partial(actions.edit, card)
        widgets.button(c, whole, _("Edit"), press, "primary", "pencil-simple", id=("edit", key))
    else:
        label = _("Continue") if card.unfinished else _("Solve it") if card.is_draft else _("Play")
        kind: widgets.ButtonKind = "active" if is_new else "primary"
        widgets.button(c, play, label, partial(actions.play, card), kind, id=("play", key), default=is_new)
        label = _("Edit") if card.entry.own else _("Edit a copy")
        widgets.icon_button(c, edit, "pencil-simple", label, partial(actions.edit, card), id=("edit", key))
    press, why_not = partial(actions.copy, card), _("Solve it yourself to get its code.") * card.is_draft
    widgets.icon_button(c, copy, "copy", _("Copy code"), press, disabled=why_not, id=("copy", key))


def _draw_badge(c: Canvas, corner: Rect, card: Card) -> None:
    text = _("Draft") if card.is_draft else _("Your own") if card.entry.own else _("Received")
    fill, ink = (
        (theme.WHITE, theme.INK)
        if card.is_draft
        else (theme.INK if card.entry.own else theme.DEEP, theme.WHITE)
    )
    badge = corner.place(c.text_width(text, 14, "bold") + 20, 24, 0, 0)
    c.box(badge, fill, 12)
    c.text(text, badge, 14, ink, "bold", "centre")


def _standing(card: Card) -> str:
    scenario = card.scenario
    if "goal" not in scenario.position:
        return _("It has no goal yet.") if card.entry.own else _("A raft to build on")
    if card.solved_in:
        text = ngettext("Solved in {count} turn", "Solved in {count} turns", card.solved_in)
        return text.format(count=card.solved_in)
    return (
        _("Not solved yet. Par {turns}").format(turns=scenario.par) if scenario.par else _("Not solved yet")
    )
