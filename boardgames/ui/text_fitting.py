"""Fits text into a box: wraps it, then shrinks it, and only then cuts it."""

from functools import lru_cache
from typing import NamedTuple

from boardgames.ui.fonts import Font, width

LINE_HEIGHT = 1.28
MIN_SHRINK = 0.7
_SLACK = 0.5


class TextBlock(NamedTuple):
    lines: tuple[str, ...]
    size: float
    cut: bool


def height(lines: int, size: float) -> float:
    return size * (LINE_HEIGHT * (lines - 1) + 1.1)


@lru_cache(maxsize=2048)
def wrap(text: str, font: Font, room: float, split_words: bool = True) -> tuple[str, ...]:
    """Splits text into lines no wider than `room`, which is in multiples of the font size."""
    lines: list[str] = []
    space = width(" ", font)
    for paragraph in text.split("\n"):
        line: list[str] = []
        used = 0.0
        for whole in paragraph.split(" "):
            for word in _split_word(whole, font, room) if split_words else [whole]:
                if line and used + width(word, font) > room:
                    lines.append(" ".join(line))
                    line, used = [], 0.0
                line.append(word)
                used += width(word, font) + space
        lines.append(" ".join(line))
    return tuple(lines)


def _split_word(word: str, font: Font, room: float) -> list[str]:
    """Splits a word that no line can hold, such as a path."""
    pieces = []
    while len(word) > 1 and width(word, font) > room:
        count = max(1, _characters_that_fit(word, font, room))
        pieces.append(word[:count])
        word = word[count:]
    return [*pieces, word]


def _characters_that_fit(text: str, font: Font, room: float) -> int:
    """Returns how many leading characters fit into `room`."""
    low, high = 0, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if width(text[:middle], font) <= room else (low, middle - 1)
    return low


def _shortened(text: str, font: Font, room: float) -> str:
    return text[: _characters_that_fit(text, font, room - width("…", font))].rstrip() + "…"


@lru_cache(maxsize=4096)
def fit(
    text: str, font: Font, size: float, w: float, h: float, wraps: bool, text_scale: float = 1
) -> TextBlock:
    """Fits text into `w` by `h`. `text_scale` enlarges it, as the scale setting asks, if there is room."""
    smallest = size * MIN_SHRINK
    size *= text_scale
    while True:
        room = (w + _SLACK) / size
        lines = wrap(text, font, room, size == smallest) if wraps else tuple(text.split("\n"))
        low_enough = len(lines) == 1 or height(len(lines), size) <= h + _SLACK
        if low_enough and all(width(line, font) <= room for line in lines):
            return TextBlock(lines, size, False)
        if size == smallest:
            break
        size = max(smallest, size * 0.95)
    count = max(1, int((h + _SLACK - height(1, size)) / (size * LINE_HEIGHT)) + 1)
    kept = [line if width(line, font) <= room else _shortened(line, font, room) for line in lines[:count]]
    if count < len(lines):
        kept[-1] = _shortened(kept[-1], font, room)
    return TextBlock(tuple(kept), size, True)
