import ctypes
import sys

import pytest

from boardgames.ui.wheel import MacWheel, Notch, WindowsWheel
from boardgames.ui.window import Window


def on_windows(*deltas, flags=0):
    wheel = WindowsWheel()
    for delta in deltas:
        wheel.on_message((delta & 0xFFFF) << 16 | flags)
    return wheel.notches([], 1 / 60, False, False)


@pytest.mark.parametrize(
    ("deltas", "directions"),
    [([120, -240], [1, -1, -1]), ([8] * 15, [1]), ([-1] * 359, [-1, -1]), ([100, -10, 100], [])],
)
def test_on_windows_the_parts_of_a_notch_add_up(deltas, directions):
    assert [notch.direction for notch in on_windows(*deltas)] == directions


def test_on_windows_a_pinch_zooms():
    assert on_windows(60, 60, flags=0x8) == [Notch(1, shift=False, ctrl=True)]


def on_a_mac(frames, rate=60, shift=False):
    wheel = MacWheel()
    return [notch.direction for names in frames for notch in wheel.notches(names, 1 / rate, shift, False)]


@pytest.mark.parametrize(("rate", "parts_a_frame"), [(60, 1), (60, 2), (15, 4), (30, 4)])
def test_on_a_mac_a_swipe_of_one_second_is_five_notches(rate, parts_a_frame):
    assert on_a_mac([["wheel_down"] * parts_a_frame] * rate, rate) == [-1] * 5


def test_on_a_mac_every_notch_of_a_wheel_counts():
    assert on_a_mac([["wheel_up"], [], [], []] * 10) == [1] * 10


def test_on_a_mac_shift_turns_the_wheel_sideways():
    frames = [["wheel_left"], [], [], ["wheel_right"], [], [], ["wheel_right", "wheel_up"]]
    assert on_a_mac(frames, shift=True) == [1, -1, 1]
    assert on_a_mac(frames) == [1]


@pytest.mark.skipif(sys.platform != "win32", reason="it posts Windows messages")
def test_on_windows_a_real_window_makes_one_notch_of_fifteen_parts():
    window, events = Window.open("Wheel"), []
    try:
        handle = ctypes.c_void_p(window.output.get_window_handle().get_int_handle())
        for _part in range(15):
            ctypes.windll.user32.PostMessageW(handle, 0x020A, 8 << 16, 0)
            window.render("#000000")
            events += window.poll(1 / 60)
    finally:
        window.close()
    assert [event.wheel for event in events if getattr(event, "wheel", 0)] == [1]
