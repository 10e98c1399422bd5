"""Who plays the solo games, and the button that chooses them."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from boardgames.core import people, scores_file
from boardgames.core.i18n import _
from boardgames.core.json_fields import Field
from boardgames.core.person import People, Person
from boardgames.core.players import Player, check_name, default_player_name
from boardgames.ui import theme
from boardgames.ui.dialogs import DialogButton
from boardgames.ui.person_chooser import PersonDialog
from boardgames.ui.prefs import Pref

if TYPE_CHECKING:
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.rect import Rect
    from boardgames.ui.screen import ScreenHost


def _read_name(field: Field) -> str:
    if field.text().strip():
        check_name(field.text())
    return field.text().strip()


# A person's id, `_GUEST`, or "" until a choice is made.
PERSON = Pref("solo_person", "", Field.text)
# The name that was typed on the solo page of the first release. It counts until a person is chosen.
TYPED_NAME = Pref("solo_name", "", _read_name)
_GUEST = "guest"


def person() -> Person | None:
    """Returns the person who was chosen, or else the one who played alone last, or who played last.

    It is None for a guest who has not played yet.
    """
    known = people.load()
    if PERSON.get() == _GUEST:
        return known.named(default_player_name(0))
    if (chosen := known.get(PERSON.get())) and not chosen.deleted:
        return chosen
    if typed := TYPED_NAME.get():
        if not known.named(typed):
            known = people.update(lambda latest: latest.with_players_of([[Player(typed)]]))
        if found := known.of(Player(typed), alone=True) or known.named(typed):
            return found
    runs = sorted(scores_file.readable_runs().values(), key=lambda run: run.header.date, reverse=True)
    alone = (known.of(run.header.players[0], alone=True) for run in runs)
    likely = [each for each in (*alone, *reversed(known.present)) if each]
    return min(likely, key=lambda each: each.is_unnamed, default=None)


def current() -> Player:
    """Returns the player for a solo game that starts now."""
    chosen = person()
    return people.seat([Player(chosen.name if chosen else default_player_name(0))])[0]


class SoloChooser:
    """The button that shows who plays, and opens the dialog in which that is changed."""

    def __init__(self, app: ScreenHost) -> None:
        self._app = app
        self.person = person()

    @property
    def name(self) -> str:
        return self.person.shown_name if self.person else _("Guest")

    def draw(self, c: Canvas, rect: Rect) -> None:
        named = None if self.person is None or self.person.is_unnamed else self.person
        label, radius = _("Who is playing?"), rect.h / 2
        spot = c.hotspot(rect, label, self._open, tooltip=label if named else "", radius=radius)
        spot.value = named.name if named else None
        c.box(rect, theme.mix(theme.WHITE, theme.SUN, 0.3 * spot.hover), radius)
        badge, words = rect.inset(6).cut_left(rect.h - 12, 8)
        caret, words = words.cut_right(28, 2)
        if named:
            c.style_emblem(theme.PLAYERS[named.style], badge)
        else:
            c.circle(*badge.centre, badge.h / 2, theme.SAND)
            c.icon("user", badge.inset(7), theme.DEEP)
        c.text(named.name if named else _("Guest"), words, 20, font="bold", ellipsis=True)
        c.icon("caret-down", caret.place(18, 18), theme.DEEP)

    def _open(self) -> None:
        note = _("With a new name, you keep the games that you have played as a guest.")
        dialog = PersonDialog(
            _("Who is playing?"),
            (each for each in people.load().present if not each.is_unnamed),
            self._choose,
            self._choose_name,
            note=note if self.person and self.person.is_unnamed else "",
            chosen=self.person,
            extra=[DialogButton(_("Play as a guest"), partial(self._choose, None))],
        )
        self._app.push(dialog)

    def _choose(self, chosen: Person | None) -> None:
        PERSON.set(chosen.id if chosen else _GUEST)
        self.person = person()

    def _choose_name(self, name: str) -> None:
        self._choose(people.update(partial(_with_name, name, self.person)).named(name))


def _with_name(name: str, playing: Person | None, known: People) -> People:
    if known.named(name):
        return known
    return known.renamed(playing.id, name) if playing and playing.is_unnamed else known.added(name)
