"""Puts together the screen for a game of Raft: its mode and its plugins."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from boardgames.core import scores
from stacker.codes import scenario
from stacker.solo.buoys import Buoys
from stacker.solo.puzzle_challenge import PuzzleChallenge
from stacker.solo.reach_marks import ReachMarks
from stacker.solo.score_challenge import ScoreChallenge, record_panel
from stacker.solo.shelf.challenge import ShelfChallenge
from stacker.solo.solo_mode import SoloMode
from stacker.solo.tutorial import first_lesson
from stacker.solo.tutorial_offer import OFFERED, TutorialOffer
from stacker.turn.match_types import RaftMatch
from stacker.view.plugin import ScreenPlugin
from stacker.view.screen import RaftScreen


def screen_for(match: RaftMatch, plugins: Sequence[ScreenPlugin]) -> RaftScreen:
    someone_plays = any(player.bot is None for player in match.players)
    if someone_plays and not match.history and not OFFERED.get():
        plugins = [*plugins, TutorialOffer(partial(first_lesson, game_waits=True))]
    if len(match.players) > 1:
        return RaftScreen(match, plugins)
    goal = match.state.goal
    if match.state.is_reach:
        plugins = [ReachMarks(), *plugins]
    if not someone_plays:
        return RaftScreen(
            match, [Buoys(goal) if goal else record_panel(match.header, scores.load(match.game)), *plugins]
        )
    puzzle = ShelfChallenge if match.header.mode == scenario.MODE else PuzzleChallenge
    challenge = puzzle(match) if goal else ScoreChallenge(match)
    if not match.header.counts_for_best:
        # Imported and taken-over games set no record either, and the badge should say so.
        match.update_header(practice=True)
    buoys = [Buoys(goal)] if goal else []
    return RaftScreen(match, [challenge.panel, *buoys, *plugins], SoloMode(challenge))
