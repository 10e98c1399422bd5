"""What a tab of the solo page is, and what the page hands to it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from boardgames.core.match import AnyMatch
from boardgames.core.players import Player
from boardgames.core.record import Header, Summary
from boardgames.core.scores import Scores
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect

NewMatch: TypeAlias = Callable[[Player], AnyMatch]


@dataclass(frozen=True)
class TabContext:
    """The values that a tab shows, and the callbacks for its buttons."""

    player_name: str
    scores: Scores
    # The unfinished solo games of people, the last played first.
    unfinished: Sequence[Summary]
    start_run: Callable[[NewMatch], None]
    continue_run: Callable[[Header], None]
    watch: Callable[[Path], None]
    start_tutorial: Callable[[], None]
    toast: Callable[[str], None]


DrawTab: TypeAlias = Callable[[Canvas, Rect, TabContext], None]
