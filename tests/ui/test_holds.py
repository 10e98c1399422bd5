"""Keys and buttons that are held, and what cuts a hold short."""

import pytest
from panda3d import core as p3d

from boardgames.ui import keys, prefs
from boardgames.ui.dialogs import Dialog
from boardgames.ui.events import Key, KeyRelease, Typed
from boardgames.ui.keyboard import Keyboard
from boardgames.ui.screen import Screen
from tools.drive import play_step


class Listener(Screen):
    def __init__(self):
        self.heard = []

    def on_key(self, key):
        if key.name == "space":
            self.heard.append("space down")
        return key.name == "space"

    def on_key_release(self, key):
        self.heard.append(f"{key.name} up")

    def on_pointer(self, event):
        if event.kind != "move":
            self.heard.append(event.kind)

    def on_window(self, change):
        self.heard.append(change.kind)


def heard(direct, *script):
    window, screen = direct(launcher=False), Listener()
    window.app.push(screen)
    for step in script:
        step(window) if callable(step) else play_step(window, step)
    return screen.heard


def test_a_screen_hears_the_release_of_what_it_took(direct):
    script = "move 9 9", "keydown space", "keydown q", "press", "keyup q", "keyup space", "release"
    assert heard(direct, *script) == ["space down", "down", "space up", "up"]


@pytest.mark.parametrize(
    ("cut", "back", "events"),
    [
        ("focus off", "focus on", ["cancel", "focus_lost", "focus_gained"]),
        ("minimise", "restore", ["cancel", "minimised", "cancel", "focus_lost", "restored", "focus_gained"]),
        (lambda window: window.app.push(Dialog("Title", "Text")), "key Escape", ["cancel"]),
    ],
)
def test_a_hold_that_is_cut_gets_a_cancel_and_no_release(direct, cut, back, events):
    script = "move 9 9", "keydown space", "press", cut, back, "keyup space", "release"
    assert heard(direct, *script) == ["space down", "down", *events]


def translated(platform, *words):
    """`words` are Panda3D's events: "raw a", "raw_up a", "down a" or "type a"."""
    kinds = {"raw": "T_raw_down", "raw_up": "T_raw_up", "down": "T_down"}

    class Event:
        T_down, T_raw_down, T_raw_up, T_keystroke = "T_down", "T_raw_down", "T_raw_up", "T_keystroke"

        def __init__(self, kind, name):
            self.type, self.keycode = kinds.get(kind, "T_keystroke"), ord(name[0])
            self.button = p3d.ButtonRegistry.ptr().get_button(name)

    keyboard, pending = Keyboard(platform), [Event(*word.split()) for word in words]
    return [event for index in range(len(pending)) for event in keyboard.translate(pending, index)]


def key(name, **modifiers):
    return Key(name, letter=name, **modifiers)


@pytest.mark.parametrize(
    ("platform", "words", "events"),
    [
        ("linux", "raw caps_lock,down escape,raw_up caps_lock", [key("escape"), KeyRelease("escape")]),
        ("linux", "raw caps_lock,down control,down lcontrol,raw z,down z", [key("z", ctrl=True)]),
        ("linux", "raw q,type a,down a", [key("q"), Typed("a")]),
        ("linux", "raw 4,down arrow_left,down arrow_left", [key("arrow_left")]),
        ("linux", "raw =,raw enter,down enter", [key("="), key("enter")]),
        ("linux", "raw lmeta,down meta,raw z,down z", [key("z")]),
        ("win32", "down arrow_left,raw 4,down 4,raw 5,type 5", [key("arrow_left"), key("5"), Typed("5")]),
        ("win32", "down control,raw lcontrol,down v,raw v,type x", [key("v", ctrl=True)]),
        ("win32", "down control,raw lcontrol,down alt,raw ralt,down a,raw a,type ą",
         [key("a", alt=True), Typed("ą")]),
        ("darwin", "down meta,raw lmeta,raw a,type a,down a", [key("a", ctrl=True)]),
        ("darwin", "raw delete,down backspace", [key("delete")]),
    ],
)  # fmt: skip
def test_keys_follow_each_system(platform, words, events, monkeypatch):
    monkeypatch.setattr(keys, "layout", {})
    assert translated(platform, *words.split(",")) == events


def test_auto_repeat_is_marked_and_spares_the_keys_that_hold():
    keyboard = Keyboard()
    keyboard.press("q", "q")
    assert keyboard.repeat(0.1) == []
    assert [event.repeat for event in keyboard.repeat(0.4)] == [True]
    keyboard.press("space", "space")
    assert keyboard.repeat(1) == []


def test_the_number_pads_plus_is_the_main_one_unless_it_is_bound(monkeypatch):
    monkeypatch.setattr(prefs, "_store", None)
    zoom = keys.KeyAction("zoom", "Zoom", "=")
    assert Key("+").means(zoom)
    keys.rebind(keys.HINT, "+", [])
    assert not Key("+").means(zoom)
