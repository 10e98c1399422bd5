"""Ready-made parts of a screen. Each is a function that draws into a rectangle of a canvas."""

from boardgames.ui.widgets.buttons import ButtonKind, button, button_width, icon_button
from boardgames.ui.widgets.displays import (
    attention_ring,
    caption,
    key_hints,
    page_heading,
    panel,
    progress_bar,
    prompt_bar,
)
from boardgames.ui.widgets.lists import move_log, scroll_list
from boardgames.ui.widgets.text_input import text_field
from boardgames.ui.widgets.value_inputs import segmented, slider, toggle

__all__ = [
    "ButtonKind",
    "attention_ring",
    "button",
    "button_width",
    "caption",
    "icon_button",
    "key_hints",
    "move_log",
    "page_heading",
    "panel",
    "progress_bar",
    "prompt_bar",
    "scroll_list",
    "segmented",
    "slider",
    "text_field",
    "toggle",
]
