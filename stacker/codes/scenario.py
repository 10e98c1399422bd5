"""A scenario: the start of a solo game with all that decides how it plays. It is what a code holds."""

from __future__ import annotations

import hashlib
import json
from dataclasses import dataclass, replace
from functools import cached_property

from boardgames.core.errors import Refusal
from boardgames.core.game import Options
from boardgames.core.i18n import _, ngettext
from boardgames.core.json_fields import Field, Json
from boardgames.core.match import AnyMatch, Match, new_seed
from boardgames.core.players import Player, check_name, complete_options
from boardgames.core.record import Header, Record
from stacker.game import GAME
from stacker.raft.pose import Pose, Poses
from stacker.raft.start import start_position
from stacker.raft.state import Ending, State

# The mode of a game that was started from a scenario, and the tag that holds its fingerprint.
MODE = "shelf"
# The tag of such a game that has a goal.
HAS_GOAL = "has_goal"
MAX_TITLE = 40
MOST_TURNS = 1000
# The steps to the unit in which a code keeps each number of a pose. No step moves a piece over 0.001 mm.
POSE_STEPS = (1_000,) * 3 + (1_000_000,) * 4


@dataclass(frozen=True)
class Scenario:
    """`options`, `setup` and `position` are as in a record. `par` is the turns of a known solution."""

    options: Options
    setup: Json
    position: Json
    title: str = ""
    par: int | None = None
    rules: int = GAME.info.rules_version

    @cached_property
    def fingerprint(self) -> str:
        """The same for two scenarios that play alike, whatever their title and par."""
        return hashlib.sha256(compact_json([self.options, self.setup, self.position])).hexdigest()[:16]

    @cached_property
    def first_state(self) -> State:
        """Raises a Refusal if the parts do not make a game."""
        options = complete_options(GAME.info, self.options)
        return GAME.start(1, options, Field(self.setup, "setup"), Field(self.position, "position"))

    @property
    def name(self) -> str:
        return self.title or (_("Puzzle") if "goal" in self.position else _("Raft"))

    def start(self, player: Player) -> AnyMatch:
        """The game is practice, so it sets no best, and every move can be undone."""
        tags = {MODE: self.fingerprint, "title": self.title, "par": str(self.par or "")}
        if "goal" in self.position:
            tags[HAS_GOAL] = "yes"
        header = Header(
            GAME.info.id, (player,), self.options, new_seed(), self.rules, mode=MODE, tags=tags, practice=True
        )
        return Match.load(GAME, Record(header, (), self.position, self.setup, outcomes=()))


def compact_json(value: Json) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), sort_keys=True).encode(
        errors="backslashreplace"
    )


def rounded(poses: Poses) -> Poses:
    """The poses as a code keeps them."""
    return {
        piece: Pose(*(round(value * steps) / steps for value, steps in zip(pose, POSE_STEPS, strict=True)))
        for piece, pose in poses.items()
    }


def chosen_options(options: Options) -> Options:
    """Those that differ from their defaults."""
    given = complete_options(GAME.info, options)
    return {each.name: given[each.name] for each in GAME.info.options if given[each.name] != each.default}


def title_of(header: Header) -> str:
    """The title of a game's scenario. A tag that is no fit title is passed over."""
    title = (header.title or header.tags.get("title", ""))[:MAX_TITLE].strip()
    try:
        check_name(title, MAX_TITLE)
    except Refusal:
        return ""
    return title


def par_of(header: Header) -> int | None:
    par = header.tags.get("par", "")
    fits = par.isascii() and par.isdigit() and len(par) < 5 and 0 < int(par) <= MOST_TURNS
    return int(par) if fits else None


def at_turn(match: AnyMatch, turn: int = 1) -> Scenario:
    """The raft at the start of a turn, for one player who has all the other chests.

    A goal stays, and a limit on the turns loses those that were played. Raises a Refusal.
    """
    if match.game.info.id != GAME.info.id:
        text = _("Only a game of Raft has a code, and this is {game}.")
        raise Refusal(text.format(game=_(match.game.info.title)))
    state: State | None = next((state for state in match.states if state.turn == turn), None)
    if state is None:
        last = match.state.turn
        text = ngettext(
            "There is no turn {turn}: this game has {count} turn.",
            "There is no turn {turn}: this game has {count} turns.",
            last,
        )
        raise Refusal(text.format(turn=turn, count=last))
    played, goal, ruleset = turn - 1, state.goal, state.ruleset
    if goal and goal.turns:
        goal = replace(goal, turns=goal.turns - played)
    if state.is_reach:
        ruleset = replace(ruleset, reach_turns=ruleset.reach_turns - played)
    known = par_of(match.header), match.state.turn if match.state.ending is Ending.GOAL else None
    return Scenario(
        chosen_options(match.header.options),
        {"kit": match.setup["kit"], "ruleset": ruleset.to_json(state.is_reach)},
        start_position(rounded(state.poses), goal, state.moved),
        title_of(match.header),
        None if played else min(filter(None, known), default=None),
        match.header.rules,
    )
