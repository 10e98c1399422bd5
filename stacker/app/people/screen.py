"""The page of people: a list of them, and the chosen one's results, with renaming, merging and deleting."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING

from boardgames.core import own_games, people, person_stats, record_store
from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.core.person import People, Person
from boardgames.ui import person_chooser, theme, widgets
from boardgames.ui.dialogs import Dialog, DialogButton
from boardgames.ui.menu_page import MenuPage
from boardgames.ui.person_chooser import PersonDialog
from stacker.app import registry
from stacker.app.people.own_way import OwnWayDialog
from stacker.app.people.person_cards import PersonCards

if TYPE_CHECKING:
    from boardgames.core.json_fields import Json
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.rect import Rect

# How long one frame may read records.
_READING_SECONDS = 0.03
_ROW_HEIGHT = 56


class PeoplePage(MenuPage):
    def __init__(self) -> None:
        self._people = People()
        self._games: list[own_games.OwnGame] = []
        self._unread: Iterator[own_games.OwnGame] | None = own_games.scan()
        self._stats = person_stats.count(self._people, ())
        self._chosen: Person | None = None
        self._cards: PersonCards | None = None
        self._scrolled_to: Person | None = None
        # The person whose deletion or merge the Undo button takes back, and what happened.
        self._last_change: tuple[str, str] | None = None

    @property
    def busy(self) -> bool:
        return self._unread is not None

    def enter(self) -> None:
        self.update(0)

    def resume(self) -> None:
        if self._unread is None:
            self._show(people.load())

    def update(self, dt: float) -> None:
        if self._unread is None:
            return
        deadline = time.monotonic() + _READING_SECONDS
        for game in self._unread:
            self._games.append(game)
            if time.monotonic() > deadline:
                return
        self._unread = None
        self._show(people.complete(self._games))

    def _show(self, known: People, person_id: str = "") -> None:
        """Shows this person, or else the one who is shown, or the named one who played last."""
        wanted = known.get(person_id or (self._chosen.id if self._chosen else ""))
        if known is not self._people:
            self._people, self._stats = known, person_stats.count(known, self._games)
        latest = min(reversed(known.present), key=lambda person: person.is_unnamed, default=None)
        self._chosen = chosen = wanted if wanted in known.present else latest
        self._cards = PersonCards.of(self._stats[chosen.id]) if chosen else None
        self.invalidate()

    def draw(self, c: Canvas) -> None:
        c.prompt = _("People")
        self.backdrop(c)
        area = widgets.page_heading(c, c.prompt)
        if self._last_change:
            self._draw_undo(c, area._replace(y=area.y - 68, h=52).cut_right(720)[0], *self._last_change)
        listed, page = area.cut_left(264, 18)
        self._draw_list(c, listed)
        widgets.panel(c, page, radius=24)
        if self._chosen and self._cards:
            head, cards = page.inset(22, 20).cut_top(64, 18)
            self._draw_head(c, head, self._chosen)
            self._cards.draw(c, cards, self._watch)
            return
        nobody = _("Nobody is here yet. Type a name when you set up a game, and it gets a page.")
        icon, words = page.place(520, 190).cut_top(84, 16)
        c.icon("users", icon, theme.LINE)
        text = _("Counting games…") if self.busy else nobody
        c.text(text, words, 21, theme.MUTED, align="centre", valign="top", wrap=True)

    def _draw_list(self, c: Canvas, rect: Rect) -> None:
        widgets.panel(c, rect, radius=24)
        add, area = rect.inset(16, 18).cut_bottom(52, 8)
        if gone := [person for person in self._people.entries if not person.is_present]:
            slot, area = area.cut_bottom(40, 4)
            restore = partial(self._ask_restore, gone)
            widgets.button(c, slot, _("Deleted or merged"), restore, "quiet")
        persons = person_chooser.by_name(self._people.present)

        def draw_row(c: Canvas, row: Rect, index: int) -> None:
            person = persons[index]
            choose = partial(self._show, self._people, person.id)
            person_chooser.chip(c, row.inset(0, 4), person, choose, chosen=person == self._chosen)

        scroll = widgets.scroll_list(c, area, "people", len(persons), _ROW_HEIGHT, draw_row)
        if self._chosen and self._chosen != self._scrolled_to:
            self._scrolled_to, top = self._chosen, persons.index(self._chosen) * _ROW_HEIGHT
            scroll.offset = min(top, max(scroll.offset, top + _ROW_HEIGHT - area.h))
            self.invalidate()
        widgets.button(c, add, _("Add a person"), self._ask_new_name, icon="plus")

    def _draw_head(self, c: Canvas, rect: Rect, person: Person) -> None:
        badge, rest = rect.cut_left(64, 14)
        c.style_emblem(theme.PLAYERS[person.style], badge)
        alone = _("There is nobody to merge with.") if len(self._people.present) < 2 else ""
        for icon, label, action, disabled in (
            ("trash", _("Delete"), self._ask_delete, ""),
            ("users", _("Merge"), self._ask_merge_with, alone),
            ("pencil-simple", _("Rename"), self._ask_rename, ""),
            ("gear-six", _("Colour and aids"), self._edit_own_way, ""),
        ):
            width = widgets.button_width(c, label, 42, True) - 20
            slot, rest = rest.cut_right(width, 6)
            button = slot.place(width, 42)
            widgets.button(c, button, label, partial(action, person), icon=icon, disabled=disabled)
        c.text(person.shown_name, rest, 36, font="title", ellipsis=True)

    def _draw_undo(self, c: Canvas, rect: Rect, person_id: str, text: str) -> None:
        width = min(rect.w, c.text_width(text, 18, "bold") + 230)
        bar = rect.place(width, rect.h, ax=1)
        c.box(bar, theme.INK, 16)
        button, words = bar.inset(6).cut_right(180, 10)
        c.text(text, words.moved(12).cut_right(8)[1], 18, theme.WHITE, "bold", ellipsis=True)
        widgets.button(c, button, _("Undo"), partial(self._restore, person_id), "primary", "arrow-u-up-left")

    def _change(self, change: Callable[[People], People], show_id: str = "") -> None:
        self._show(people.update(change), show_id)

    def _edit_own_way(self, person: Person) -> None:
        self.app.push(OwnWayDialog(person))

    def _ask_new_name(self) -> None:
        def add(name: str) -> None:
            known = people.update(lambda latest: latest.added(name))
            self._show(known, known.entries[-1].id)

        self.app.push(PersonDialog(_("Add a person"), (), None, add))

    def _ask_rename(self, person: Person) -> None:
        def rename(name: str) -> None:
            self._change(lambda latest: latest.renamed(person.id, name))

        note = _("All games, wins and bests stay.")
        name = "" if person.is_unnamed else person.name
        self.app.push(PersonDialog(_("Rename"), (), None, rename, note=note, name=name))

    def _ask_merge_with(self, person: Person) -> None:
        title = _("Who is {name} really?").format(name=person.shown_name)
        note = _("That person gets all the games, wins and bests of {name}.").format(name=person.shown_name)
        others = [other for other in self._people.present if other != person]
        self.app.push(PersonDialog(title, others, partial(self._merge, person), note=note))

    def _merge(self, person: Person, into: Person) -> None:
        self._change(lambda latest: latest.merged(person.id, into.id), into.id)
        self._last_change = (
            person.id,
            _("{name} is now {other}.").format(name=person.shown_name, other=into.shown_name),
        )

    def _ask_delete(self, person: Person) -> None:
        text = _(
            "{name} and their results will no longer be listed. The replays stay, and you can undo this."
        )
        choices = (
            DialogButton(_("Cancel")),
            DialogButton(_("Delete"), partial(self._delete, person), "danger"),
        )
        self.app.push(Dialog(_("Delete this person?"), text.format(name=person.shown_name), choices))

    def _delete(self, person: Person) -> None:
        self._change(lambda latest: latest.changed(person.id, deleted=True))
        self._last_change = person.id, _("{name} was deleted.").format(name=person.shown_name)

    def _ask_restore(self, gone: list[Person]) -> None:
        note = _("Choose somebody to bring back, with all their results.")
        restore = PersonDialog(_("Deleted or merged"), gone, lambda each: self._restore(each.id), note=note)
        self.app.push(restore)

    def _restore(self, person_id: str) -> None:
        self._last_change = None
        self._change(lambda latest: latest.restored(person_id), person_id)

    def _watch(self, game: own_games.OwnGame, biggest_fall: bool) -> None:
        assert game.path is not None
        try:
            self.app.navigator.review(record_store.load(game.path, registry.find_game))
        except Refusal as refusal:
            self.app.navigator.report(refusal)
        if biggest_fall:
            from stacker.replay.screens.viewer import Viewer

            if isinstance(viewer := self.app.top, Viewer):
                viewer.playhead.play_fall(viewer.timeline.biggest_fall)

    def facts(self) -> Mapping[str, Json]:
        bests, duels = (self._cards.bests, self._cards.duels) if self._cards else ((), ())
        return {
            "bests": [[best.game.summary.header.game, best.score] for best in bests],
            "rivals": {duel.rival.name: [duel.wins, duel.losses] for duel in duels},
            "people": [person.shown_name for person in person_chooser.by_name(self._people.present)],
            "chosen": self._chosen.shown_name if self._chosen else None,
        }
