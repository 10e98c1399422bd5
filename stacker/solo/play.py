"""Which screen a game of Raft gets."""

from __future__ import annotations

from collections.abc import Sequence

from boardgames.core import scores
from boardgames.core.match import AnyMatch
from stacker.solo.buoys import Buoys
from stacker.solo.puzzle_run import PuzzleRun
from stacker.solo.score_run import ScoreRun, record_panel
from stacker.solo.tutorial_offer import OFFERED, TutorialOffer
from stacker.view.plugin import ScreenPlugin
from stacker.view.screen import RaftScreen


def screen_for(match: AnyMatch, plugins: Sequence[ScreenPlugin]) -> RaftScreen:
    someone_plays = any(player.bot is None for player in match.players)
    if someone_plays and not match.history and not OFFERED.get():
        plugins = [*plugins, TutorialOffer()]
    if len(match.players) > 1:
        return RaftScreen(match, plugins)
    goal = match.state.goal
    if someone_plays:
        return PuzzleRun(match, plugins) if goal else ScoreRun(match, plugins)
    return RaftScreen(match, [Buoys(goal) if goal else record_panel(match.header, scores.load()), *plugins])
