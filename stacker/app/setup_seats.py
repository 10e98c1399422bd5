"""The set-up screen's panel of seats, with the known people above them."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from boardgames.core import people
from boardgames.core.bot_characters import character_of
from boardgames.core.bots import BOTS
from boardgames.core.errors import Refusal
from boardgames.core.i18n import _, ngettext
from boardgames.core.players import MAX_NAME, Player, check_names_differ, default_player_name
from boardgames.ui import person_chooser, theme, widgets
from boardgames.ui.rect import Rect
from stacker.app import setup_extras
from stacker.app.game_setup import SeatSetup
from stacker.app.people.own_way import OwnWayDialog

if TYPE_CHECKING:
    from boardgames.core.person import Person
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.events import Key
    from stacker.app.setup_context import SetupContext

_SEAT_HEIGHT, _SEAT_GAP, _NOTE_HEIGHT = 54, 11, 44
_CHIP_HEIGHT, _CHIP_GAP, _CHIP_ROWS, _WIDEST_CHIP, _MORE_WIDTH = 38, 6, 2, 170, 48
_CHIPS_HEIGHT = _CHIP_ROWS * (_CHIP_HEIGHT + _CHIP_GAP)


class SeatsPanel:
    def __init__(self, ctx: SetupContext) -> None:
        self._ctx = ctx
        self.people = people.load()
        # The seat whose name is being typed.
        self._typing: int | None = None

    @property
    def height(self) -> float:
        """The height at which the panel has room for a full table."""
        return (
            88 + self._ctx.game.info.players[-1] * (_SEAT_HEIGHT + _SEAT_GAP) + _CHIPS_HEIGHT + _NOTE_HEIGHT
        )

    @property
    def _seats(self) -> tuple[SeatSetup, ...]:
        return self._ctx.setup.seats

    def draw(self, c: Canvas, rect: Rect) -> None:
        widgets.panel(c, rect, radius=24)
        title, area = rect.inset(22, 18).cut_top(40, 8)
        c.text(_("Who is playing?"), title, 26, font="title")
        note, area = area.cut_bottom(_NOTE_HEIGHT)
        area = area.cut_top(self._draw_people(c, area._replace(h=_CHIPS_HEIGHT)))[1]
        typed = self._ctx.setup.players()
        # A new name already shows the colour that it will get.
        players = self.people.with_names(typed).seated(typed)
        with c.seated(players):
            for index, slot in enumerate(area.rows(self._ctx.game.info.players[-1])):
                row = slot.place(slot.w, _SEAT_HEIGHT, ay=0.3)
                if index < len(players):
                    self._draw_seat(c, row, index, players[index])
                elif index == len(players):
                    self._draw_add_buttons(c, row)
                else:
                    self._draw_free_seat(c, row, index)
        problem = _problem_with(typed)
        ink = theme.BAD if problem else theme.MUTED
        c.text(problem or self._note(), note, 16, ink, valign="bottom", wrap=True, ellipsis=bool(problem))

    def _draw_add_buttons(self, c: Canvas, row: Rect) -> None:
        person, bot = row.columns(2, 10)
        widgets.button(c, person, _("Add a person"), self._add_guest, icon="plus")
        add_bot = partial(self._set_seat, len(self._seats), SeatSetup(is_bot=True))
        widgets.button(c, bot, _("Add a bot"), add_bot, icon="robot")

    def _draw_free_seat(self, c: Canvas, row: Rect, index: int) -> None:
        badge, row = row.cut_left(48, 10)
        c.circle(*badge.centre, 21, theme.SAND)
        c.icon(c.style(index).emblem, badge.place(24, 24), theme.PAPER)
        spot = c.hotspot(row, _("Free seat"), self._add_guest, id=("free", index), focusable=False)
        c.box(row, None, 14, theme.SEA if spot.hover else theme.SAND)
        c.text(_("Free seat"), row.inset(14, 0), 17, "#b3a78e")

    def _draw_seat(self, c: Canvas, row: Rect, index: int, player: Player) -> None:
        seat = self._seats[index]
        badge, row = row.cut_left(48, 10)
        remove, row = row.cut_right(34, 4)
        kind, row = row.cut_right(48, 8)
        if setup_extras.has_seat_button(self._ctx, index):
            slot, row = row.cut_right(44, 6)
            setup_extras.seat_button(c, slot.place(44, 48), self._ctx, index)
        if seat.is_bot:
            c.emblem(index, badge)
            self._draw_bot(c, row, index, player)
        else:
            self._draw_emblem_button(c, badge, index)
            self._draw_name(c, row, index)
        icon, label = ("robot", _("Let a person play")) if seat.is_bot else ("user", _("Let a bot play"))
        switch = partial(self._change_seat, index, "is_bot", not seat.is_bot)
        widgets.icon_button(c, kind, icon, label, switch, id=f"kind {index}")
        fewest = self._ctx.game.info.players[0]
        needed = ngettext("This game needs a player.", "This game needs {count} players.", fewest)
        disabled_reason = needed.format(count=fewest) if len(self._seats) <= fewest else ""
        remove_seat = partial(self._set_seat, index, None)
        spot = widgets.icon_button(
            c, remove, "x", _("Remove"), remove_seat, "quiet", disabled=disabled_reason, id=f"remove {index}"
        )
        # The next seat moves up under the pointer, and a double click must not remove it too.
        spot.subject = len(self._seats)

    def _draw_name(self, c: Canvas, rect: Rect, index: int) -> None:
        label, name, rename = (
            default_player_name(index),
            self._seats[index].name,
            partial(self._rename, index),
        )
        spot = widgets.text_field(c, rect, label, name, rename, limit=MAX_NAME, id=f"name {index}")
        if edit := spot.on_key:
            spot.on_key = lambda key: self._go_to_next_name(index, key) or edit(key)
        if self._typing == index and not spot.focused:
            self._typing = None

    def _go_to_next_name(self, index: int, key: Key) -> bool:
        """Only after typing, so that Tab alone still reaches the buttons between two names."""
        if self._typing != index or key.shift or key.name not in ("tab", "enter"):
            return False
        for other, seat in enumerate(self._seats):
            if other > index and not seat.is_bot and (key.name == "tab" or not seat.name):
                self._ctx.app.top.focus_state.focus = f"name {other}"
                return True
        return False

    def _draw_bot(self, c: Canvas, row: Rect, index: int, bot: Player) -> None:
        level = self._seats[index].level
        line, levels = row.cut_top(22)
        name, manner = line.moved(4, -1).cut_left(c.text_width(bot.name, 17, "title") + 1, 5)
        c.text(bot.name, name, 17, font="title")
        c.text(_(character_of(level).manner), manner, 15, theme.MUTED)
        labels = {profile.id: _(profile.label) for profile in BOTS.values()}
        choose = partial(self._change_seat, index, "level")
        widgets.segmented(c, levels._replace(h=35), labels, level, choose, id=("level", index))

    def _draw_emblem_button(self, c: Canvas, badge: Rect, index: int) -> None:
        label, is_guest = _("Colour and way of playing"), self._seats[index].is_guest
        spot = c.hotspot(
            badge.place(48, 48),
            label,
            partial(self._edit_own_way, index),
            id=f"emblem {index}",
            disabled=_("Type a name to choose a colour.") if is_guest else "",
            tooltip=label,
            focusable=not is_guest,
            radius=24,
        )
        c.emblem(index, badge)
        if not is_guest:
            corner = Rect.around(badge.cx + 17, badge.cy + 16, 12, 12)
            c.circle(*corner.centre, 10, theme.SUN if spot.hover else theme.WHITE, theme.LINE, 1)
            c.icon("pencil-simple", corner, theme.DEEP)

    def _draw_people(self, c: Canvas, rect: Rect) -> float:
        """Returns the height that it has used."""
        known = [person for person in reversed(self.people.present) if not person.is_unnamed]
        if not known:
            tip = _("Type your name, and next time one click seats you.")
            c.text(tip, rect, 16, theme.MUTED, valign="top", wrap=True)
            return c.text_height(tip, rect.w, 16) + 12
        # Those who played last are shown, but by name, so that each keeps their place.
        for count in range(min(len(known), 12), 0, -1):
            shown = person_chooser.by_name(known[:count])
            widths = [min(_WIDEST_CHIP, person_chooser.chip_width(c, each, _CHIP_HEIGHT)) for each in shown]
            slots = _flow(rect, [*widths, _MORE_WIDTH] if count < len(known) else widths)
            if slots[-1].bottom <= rect.bottom:
                break
        for person, slot in zip(shown, slots, strict=False):
            seated = self._seat_of(person) is not None
            full = "" if seated or self._free_seat() is not None else _("Every seat is taken.")
            toggle = partial(self._unseat if seated else self._seat, person)
            person_chooser.chip(c, slot, person, toggle, chosen=seated, disabled=full).subject = seated
        if len(shown) < len(known):
            others = [person for person in known if self._seat_of(person) is None]
            full = _("Every seat is taken.") if self._free_seat() is None else ""
            show_all = partial(self._show_all, others)
            widgets.icon_button(c, slots[-1], "users", _("Somebody else"), show_all, disabled=full)
        return slots[-1].bottom - rect.y + 12

    def _note(self) -> str:
        persons = sum(not seat.is_bot for seat in self._seats)
        if persons == 0:
            return _("Only bots: lean back and watch.")
        if len(self._seats) == 1:
            return _("Alone, you play for your best score.")
        if persons > 1 and self._ctx.game.info.has_secrets and not self._ctx.setup.open_hands:
            return _("You share one mouse. A curtain hides your cards while it is passed on.")
        return _("You share one mouse and take turns.") if persons > 1 else ""

    def _seat_of(self, person: Person) -> int | None:
        seats = enumerate(self._seats)
        return next((index for index, seat in seats if seat.person == person.id and not seat.is_bot), None)

    def _free_seat(self) -> int | None:
        """The first guest's seat, or else the first empty one."""
        guests = [index for index, seat in enumerate(self._seats) if seat.is_guest and not seat.is_bot]
        empty = range(len(self._seats), self._ctx.game.info.players[-1])
        return next(iter((*guests, *empty)), None)

    def _seat(self, person: Person) -> None:
        if (index := self._free_seat()) is not None:
            self._set_seat(index, SeatSetup().taken_by(person))

    def _unseat(self, person: Person) -> None:
        if (index := self._seat_of(person)) is not None:
            can_go = len(self._seats) > max(2, self._ctx.game.info.players[0])
            self._set_seat(index, None if can_go else SeatSetup())

    def _show_all(self, others: list[Person]) -> None:
        self._ctx.app.push(person_chooser.PersonDialog(_("Who is playing?"), others, self._seat))

    def _edit_own_way(self, index: int) -> None:
        typed = self._ctx.setup.players()
        if problem := _problem_with(typed):
            self._ctx.app.toast(problem)
            return
        people.seat(typed)
        if person := people.load().named(typed[index].name):
            self._ctx.app.push(OwnWayDialog(person))

    def _rename(self, index: int, name: str) -> None:
        self._typing = index
        self._set_seat(index, self._seats[index].with_typed_name(name, self.people))

    def _change_seat(self, index: int, field: str, value: Any) -> None:
        self._set_seat(index, replace(self._seats[index], **{field: value}))

    def _set_seat(self, index: int, seat: SeatSetup | None) -> None:
        self._ctx.change(self._ctx.setup.with_seat(index, seat))

    def _add_guest(self) -> None:
        index = len(self._seats)
        self._set_seat(index, SeatSetup())
        self._ctx.app.top.focus_state.focus = f"name {index}"


def _problem_with(players: list[Player]) -> str:
    try:
        check_names_differ(player.name for player in players)
    except Refusal as refusal:
        return str(refusal)
    return ""


def _flow(rect: Rect, widths: list[float]) -> list[Rect]:
    """Lays chips out like words. The last ones may lie below `rect`."""
    slots, x, y = [], rect.x, rect.y
    for width in widths:
        if x + width > rect.right:
            x, y = rect.x, y + _CHIP_HEIGHT + _CHIP_GAP
        slots.append(Rect(x, y, width, _CHIP_HEIGHT))
        x += width + _CHIP_GAP
    return slots
