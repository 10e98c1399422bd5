"""The rules, with pictures made of the game's own pieces."""

from __future__ import annotations

from boardgames.core.i18n import _
from boardgames.pool.numbers import TODAYS_NUMBERS, Ruleset
from boardgames.pool.scene import lounger_buttons, pieces, terrace, turn_order
from boardgames.pool.scene.snapshot import Snapshot
from boardgames.pool.state import first_state, lay_card
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.frontend import RulesPage
from boardgames.ui.rect import Rect

_GRASS = "#98d777"


def pages() -> list[RulesPage]:
    return [
        RulesPage(
            _("Towels at dawn"),
            _(
                "You are hotel guests, and reserve sun loungers with your 15 towels. "
                "Whoever holds the most loungers wins, or the best if row values count.\n\n"
                "A lounger costs the value of its row, from 1 at the back to 15 beside the pool.\n\n"
                "An unofficial adaptation of Pool Position by Thorsten Gimmler (F.X. Schmid, 1999), "
                "with its own art and some numbers of its own."
            ),
            _cover_picture,
        ),
        RulesPage(
            _("Your points are on the next card"),
            _(
                "Each round, everyone lays one of their cards face down. Then all are turned over.\n\n"
                "The highest card goes first. But you do not get your own number: you get that of the player "
                "after you. The last player gets the highest number.\n\n"
                "Equal cards go in seat order from the little sun, which moves on each round. "
                "A card is spent once played; after 12 rounds everyone gets theirs back."
            ),
            _reveal_picture,
        ),
        RulesPage(
            _("Lay up to two towels"),
            _(
                "Your budget is your points plus your store. Lay one towel, two or none on free loungers, "
                "and pay the row’s value for each.\n\n"
                "What is left goes into your store, marked by the life ring. It holds 10 with two players "
                "and 12 with more, or 5 on the classic lawn. The rest is lost.\n\n"
                "A turn with nothing left to do ends by itself. Until then, you can undo a towel."
            ),
            _turn_picture,
        ),
        RulesPage(
            _("Luigi, the pool attendant"),
            _(
                "The moment a row is full, Luigi turns up at the far end of its track. From then on you may "
                "swap another player’s towel in that row for your own.\n\n"
                "A swap costs the row’s value and counts as one of your two towels. "
                "The old towel flies into the pool and is lost for good.\n\n"
                "Each swap brings Luigi one step closer. After the second he stands beside the row, "
                "and it is locked."
            ),
            _luigi_picture,
        ),
        RulesPage(
            _("The end"),
            _(
                "The game ends after a round in which 6 rows are locked, or 7 with five players. "
                "On the classic lawn it takes one more than there are players. "
                "It also ends after a round in which somebody lays "
                "their last towel, and after round 24.\n\n"
                "The most towels on loungers wins. A tie goes to the higher sum of row values, "
                "then to the fuller store. If row values count, their sum comes first and towels second."
            ),
            _end_picture,
        ),
        RulesPage(
            _("Options"),
            _(
                "Lawn: the fitted one suits the number of players. The classic one is always the same.\n\n"
                "Row values: you score what your loungers cost, and towels break ties.\n\n"
                "Columns: a full column gets a Luigi too. A swap needs a Luigi on the lounger’s "
                "row or column, with neither locked, and moves each of them. "
                "It takes two more locks to end the game.\n\n"
                "Neutral card: a random card joins every reveal. It gives its number "
                "to the player before it, loses ties and takes no turn."
            ),
            _neutral_picture,
        ),
    ]


def _cover_picture(c: Canvas, rect: Rect) -> None:
    with c.at(*rect.centre, angle=-3):
        c.box(Rect.around(0, 0, 424, 324), theme.WHITE, 6, shadow=10)
        c.art("pool/cover.svg", Rect.around(0, 0, 400, 300))


def _draw_example(c: Canvas, rect: Rect, cards: tuple[int, ...], neutral: int | None) -> None:
    state = first_state(Ruleset(len(cards), TODAYS_NUMBERS))
    for card in cards:
        state = lay_card(state, card, neutral)
    turn_order.draw_large_cards(c, rect.inset(12), Snapshot(("Ann", "Ben", "Cleo"), 0, state, state))


def _reveal_picture(c: Canvas, rect: Rect) -> None:
    _draw_example(c, rect, (7, 11, 3), None)


def _neutral_picture(c: Canvas, rect: Rect) -> None:
    _draw_example(c, rect, (9, 2), 5)


def _lounger(c: Canvas, x: float, y: float, seat: int | None) -> Rect:
    rect = Rect(x, y - 21.5, 96, 46)
    c.art("pool/lounger.svg", rect)
    if seat is not None:
        pieces.towel(c, seat, x + 55, y)
    return rect


def _turn_picture(c: Canvas, rect: Rect) -> None:
    with c.at(rect.x, rect.y):
        pieces.coin(c, 90, 66, 36, 12)
        budget = _("{points} + {stored} stored").format(points=9, stored=3)
        c.text(budget, Rect(144, 40, 310, 52), 30, font="title")
        c.box(Rect(24, 150, 432, 130), _GRASS, 18)
        for x, price in ((56, 8), (260, 1)):
            with c.at(x, 215, 1.7):
                lounger_buttons.price_tag(c, _lounger(c, 0, 0, 0), price)
        for y in (108, 286):
            c.arrow(90, y, 90, y + 36, theme.DEEP, 5)
        c.circle(90, 372, 30, theme.WHITE)
        c.art("pool/life-ring.svg", Rect.around(90, 372, 84, 84))
        c.text("3", Rect.around(90, 372, 40, 40), 28, font="title", align="centre")
        c.text("12 – 8 – 1 = 3", Rect(144, 346, 310, 52), 30, font="title")


def _luigi_picture(c: Canvas, rect: Rect) -> None:
    captions = _("The row is full"), _("After the first swap"), _("After the second: locked")
    for step, (row, caption, owners) in enumerate(
        zip(rect.inset(16).rows(3, 10), captions, ((0, 0, 2), (1, 0, 2), (1, 0, 0)), strict=True)
    ):
        label, row = row.cut_top(32)
        c.text(caption, label.inset(6, 0), 19, font="title")
        c.box(row, _GRASS, 16)
        for space in range(3):
            c.circle(row.x + 30 + 36 * space, row.cy + 14, 15, theme.WHITE, "#e2bd86")
        pieces.luigi(c, row.x + 30 + 36 * step, row.cy + 24, 64, stern=step == 2)
        rects = [_lounger(c, row.x + 140 + 101 * column, row.cy, seat) for column, seat in enumerate(owners)]
        if step == 2:
            terrace.draw_lock_outline(c, rects, is_row=True)


def _end_picture(c: Canvas, rect: Rect) -> None:
    guards, piles = rect.inset(24).cut_top(170, 20)
    for cell in guards.columns(3):
        pieces.luigi(c, cell.cx, cell.bottom - 40, 130, stern=True)
        c.icon("lock-key-fill", cell.cut_bottom(34)[0], theme.INK)
    for seat, (row, count) in enumerate(zip(piles.rows(2, 10), (9, 7), strict=True)):
        c.box(row, theme.PAPER, 16)
        for index in range(count):
            pieces.towel(c, seat, row.x + 32 + 34 * index, row.cy, 0.9, 90)
        c.text(str(count), row.cut_right(64)[0], 36, font="title", align="centre")
        if seat == 0:
            c.icon("crown-fill", Rect(row.right - 98, row.cy - 18, 34, 34), "#e9a514")
