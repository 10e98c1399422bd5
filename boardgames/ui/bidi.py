"""Orders a line in which right-to-left names stand among left-to-right text.

Pillow does this only where the FriBiDi library is installed, and only within one font. The rules here are
those of Unicode's bidirectional algorithm that names need: isolates, numbers and the signs between words.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from boardgames.core.i18n import ISOLATE_END, ISOLATE_START, has_right_to_left

# An isolate, also one that a line break has cut in two; or a separator, which keeps a list in its order.
_PARTS = re.compile(
    f"({ISOLATE_START}[^{ISOLATE_END}]*{ISOLATE_END}*|^[^{ISOLATE_START}]*?{ISOLATE_END}|, |: | · )"
)
_KINDS = {"L": "L", "R": "R", "AL": "R", "EN": "N", "AN": "N", "CS": ".", "ES": "."}
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")


class Run(NamedTuple):
    """The characters from `start` to `end`, which all run one way."""

    start: int
    end: int
    right_to_left: bool


@lru_cache(maxsize=1024)
def runs(text: str) -> tuple[Run, ...]:
    """Splits a line into runs, from left to right as they are shown."""
    if not has_right_to_left(text):
        return (Run(0, len(text), False),)
    found: list[Run] = []
    offset = 0
    for part in _PARTS.split(text):
        found += _runs_of_part(part, offset)
        offset += len(part)
    return tuple(found)


def _runs_of_part(text: str, offset: int) -> list[Run]:
    # One letter for each character: Left, Right, Number, "." for a sign that may stand in a number, or "-".
    kinds = ""
    for char in text:
        category = unicodedata.bidirectional(char)
        kinds += (kinds[-1:] or "-") if category == "NSM" else _KINDS.get(category, "-")
    isolate = ISOLATE_START in text or ISOLATE_END in text
    from_right = kinds.lstrip("-.N").startswith("R") and (isolate or "L" not in kinds)
    # What runs against the part: words with the signs and numbers that follow them, and whole numbers.
    against = r"L(?:[^R]*[LN])?|N(?:[.]?N)*" if from_right else r"R(?:[^L]*[RN])?"
    found: list[Run] = []
    done = 0
    for match in re.finditer(against, kinds):
        found.append(Run(offset + done, offset + match.start(), from_right))
        if from_right:
            found.append(Run(offset + match.start(), offset + match.end(), False))
        else:
            found += _runs_of_part(text[match.start() : match.end()], offset + match.start())
        done = match.end()
    found.append(Run(offset + done, offset + len(text), from_right))
    return [run for run in (found[::-1] if from_right else found) if run.start < run.end]


def selection_spans(
    text: str, start: int, end: int, width: Callable[[str], float]
) -> list[tuple[float, float]]:
    """Returns the left edge and width of each stretch that the characters from `start` to `end` cover."""
    spans, x = [], 0.0
    for run in runs(text):
        whole = width(text[run.start : run.end])
        if (first := max(start, run.start)) < (last := min(end, run.end)):
            near, far = width(text[run.start : first]), width(text[run.start : last])
            spans.append((x + (whole - far if run.right_to_left else near), far - near))
        x += whole
    return spans


def caret_x(text: str, index: int, width: Callable[[str], float]) -> float:
    """Returns how far from the line's left edge the caret stands after `index` characters."""
    x = 0.0
    for run in runs(text):
        whole = width(text[run.start : run.end])
        if run.start < index <= run.end or run.start == index == 0:
            before = width(text[run.start : index])
            return x + (whole - before if run.right_to_left else before)
        x += whole
    return x


def reversed_run(text: str) -> str:
    """Returns a right-to-left run as a renderer needs it that only goes from left to right."""
    clusters: list[str] = []
    for char in text.translate(_MIRRORED):
        if clusters and unicodedata.category(char) == "Mn":
            clusters[-1] += char
        else:
            clusters.append(char)
    forms = [_joining_forms().get(cluster[0], {}) for cluster in clusters]
    joins_next = ["initial" in this and "final" in after for this, after in pairwise([*forms, {}])]
    shown = []
    for index, cluster in enumerate(clusters):
        before, after = index > 0 and joins_next[index - 1], joins_next[index]
        form = "medial" if before and after else "final" if before else "initial" if after else ""
        shown.append(forms[index].get(form, cluster[0]) + cluster[1:])
    return "".join(reversed(shown))


@cache
def _joining_forms() -> dict[str, dict[str, str]]:
    """Maps each Arabic letter to its "initial", "medial" and "final" presentation forms."""
    forms: dict[str, dict[str, str]] = {}
    for char in map(chr, range(0xFB50, 0xFEFD)):
        if match := re.fullmatch(r"<(\w+)> (\w+)", unicodedata.decomposition(char)):
            forms.setdefault(chr(int(match[2], 16)), {})[match[1]] = char
    return forms
