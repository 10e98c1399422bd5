from functools import partial

from boardgames.ui import keys, prefs, widgets
from boardgames.ui.dialogs import Dialog
from boardgames.ui.events import Pointer
from boardgames.ui.rect import Rect
from tests.ui.function_screen import show


def focused(window):
    return [thing["label"] for thing in window.dump()["things"] if thing["focused"]]


def buttons(pressed, **options):
    def paint(c):
        for index, label in enumerate("ABCD"):
            rect = Rect(200 * (index % 2), 100 * (index // 2), 150, 50)
            widgets.button(c, rect, label, partial(pressed.append, label), **options.get(label, {}))

    return paint


def test_a_press_counts_only_if_it_ends_on_the_button(direct):
    pressed = []
    window = show(direct, buttons(pressed))
    window.drag("A", "B")
    window.click("C")
    assert pressed == ["C"]
    assert "down" not in window.app.top.pointer_events


def test_a_disabled_button_says_why_on_hover_and_on_click(direct):
    pressed = []
    window = show(direct, buttons(pressed, A={"disabled": "Not your turn."}))
    window.move("A")
    window.wait("Not your turn.", seconds=20)
    assert window.click("A")["toasts"] == ["Not your turn."]
    assert pressed == []


def test_the_keyboard_reaches_and_presses_everything(direct):
    pressed = []
    window = show(direct, buttons(pressed, D={"default": True}, B={"key": keys.HINT}))
    window.key("Return", "h", "Tab", "Up", "space", "Left", "Return", "shift+Tab", "Left", "Return")
    assert pressed == ["D", "B", "B", "A", "C"]


def test_the_focus_passes_to_a_neighbour_when_its_card_is_played(direct):
    cards = ["1", "2", "3", "4"]

    def paint(c):
        for index, card in enumerate(cards):
            c.hotspot(Rect(60 * index, 0, 50, 50), card, partial(cards.remove, card))

    window = show(direct, paint)
    window.key("Tab", "Tab", "Return")
    assert focused(window) == ["3"]


def test_a_dialog_keeps_clicks_from_the_screen_below(direct):
    pressed = []
    window = show(direct, buttons(pressed))
    place = window.place("A")
    window.app.push(Dialog("Title", "Text"))
    window.click(place)
    window.key("Escape")
    window.click(place)
    assert pressed == ["A"]


def test_a_drag_drops_where_it_ends_unless_it_is_called_off(direct):
    drops = []
    window = show(
        direct, lambda c: c.hotspot(Rect(0, 0, 50, 50), "card", on_drop=lambda *at: drops.append(at))
    )
    for call_off in (lambda: window.app.handle(Pointer("cancel")), lambda: window.key("Escape")):
        window.move("card")
        window.press()
        window.move(300, 300)
        call_off()
        window.release()
    window.drag("card", (400, 200))
    assert drops == [(400, 200)]


def test_a_slider_follows_the_pointer_and_the_arrows(direct):
    values = [0.0]
    window = show(
        direct, lambda c: widgets.slider(c, Rect(100, 0, 224, 40), "level", values[-1], values.append)
    )
    window.drag((112, 20), (900, 400))
    assert values[-1] == 1
    window.click(212, 20)
    window.key("Tab", "Left")
    assert values[-2:] == [0.5, 0.45]


def test_a_text_field_edits_and_refuses_with_the_reason(direct):
    values = ["old"]
    window = show(
        direct,
        lambda c: widgets.text_field(c, Rect(0, 0, 300, 50), "name", values[-1], values.append, limit=6),
    )
    window.click("name")
    window.type("Zo{ë")
    window.key("Left", "BackSpace", "End")
    assert "U+0001" in window.type("\x01")["toasts"][-1]
    assert window.type("/'%!")["toasts"][-1] == "There is room for 6 characters."
    assert values[-1] == "Zoë/'%"


def test_a_long_list_draws_only_what_shows_and_follows_the_focus(direct):
    def row(c, rect, index):
        widgets.button(c, rect, str(index), lambda: None)

    window = show(direct, lambda c: widgets.scroll_list(c, Rect(0, 0, 300, 200), "list", 100_000, 50, row))
    window.key("Tab", *["Down"] * 10)
    assert focused(window) == ["10"]
    assert len(window.app.hotspots) < 10
    window.drag("Scroll", (295, 700))
    window.move(100, 100)
    assert "99999" in window.dump()["texts"]
    assert "99999" not in window.wheel(3)["texts"]


def test_a_click_skips_an_animation_and_does_nothing_else(direct):
    window = show(direct, lambda c: None)
    screen, ended = window.app.top, []
    screen.animate(60, lambda: ended.append(True))
    assert not window.click(10, 10)["busy"]
    assert ended == [True]
    assert "down" not in screen.pointer_events


def test_things_glide_at_the_chosen_speed_or_jump(direct):
    target, seen = [0.0], []
    window = show(direct, lambda c: seen.append(c.glide("x", target[0], 1.0)))

    def ticks_to(place):
        window.dump()
        target[0] = place
        window.app.invalidate()
        seen.clear()
        window.idle()
        assert seen[-1] == place
        return len(set(seen))

    usual = ticks_to(100.0)
    prefs.ANIMATION_SPEED.set(2.0)
    assert 1.7 < usual / ticks_to(200.0) < 2.3
    prefs.REDUCED_MOTION.set(True)
    assert ticks_to(300.0) == 1


def test_a_click_that_skips_does_not_press_what_the_skip_made_usable(direct):
    actions, pressed = [None], []
    window = show(direct, lambda c: c.hotspot(Rect(0, 0, 50, 50), "card", actions[-1]))
    window.app.top.animate(60, lambda: actions.append(lambda: pressed.append(True)))
    window.click(10, 10)
    assert pressed == []
    window.click(10, 10)
    assert pressed == [True]


def test_after_a_click_tooltips_wait_for_the_pointer_to_move(direct):
    window = show(direct, buttons([], A={"tooltip": "The first letter."}))
    window.click(20, 20)
    assert all("The first letter." not in window.dump()["texts"] for _tick in range(20))
    window.move(40, 20)
    window.wait("The first letter.", seconds=20)
