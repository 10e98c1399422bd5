"""The tutorial's lessons. Each is one real turn of a game for two, from a start of its own."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass

from boardgames.core.i18n import N_, _
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import Player
from stacker.game import GAME
from stacker.raft.goals import Goal
from stacker.raft.kit import Kit, standard_kit
from stacker.raft.moves import Lay, Move, PutChest, Stand, TakeFigure, is_taken_back
from stacker.raft.pose import Pose, Poses
from stacker.raft.start import start_position
from stacker.raft.state import Phase, State
from stacker.turn.match_types import RaftMatch

_SEED = 3
_PARROT, _COOK = TakeFigure(0), TakeFigure(4)
# How far a plank may lie from the suggested place, for the later suggestions still to fit.
_TOLERANCE_MM, _TOLERANCE_DEGREES = 12.0, 8.0
# The live hand's plank lies this far inside the edge, and its figure stands this far out. It tips slowly.
_RISKY_LAY_MM, _RISKY_STAND_MM = 10.0, 16.0


@dataclass(frozen=True)
class Lesson:
    """One turn from the start `poses`, with a prompt and a suggested move for each phase.

    All texts are untranslated.
    """

    title: str
    text: str
    prompts: Mapping[Phase, str]
    suggestions: Mapping[Phase, Move]
    poses: Poses
    success_title: str
    success_text: str
    goal: Goal | None = None
    # Only the suggested figure may be taken, and the lesson is the fall that follows.
    expects_fall: bool = False
    # If set, the lesson is a take-back with the live hand, after which the figure should stand here.
    second_stand: Stand | None = None

    def start(self) -> AnyMatch:
        players = Player(_("You")), Player("Ben")
        options = {"hand": "live"} if self.second_stand else {}
        return Match.new(GAME, players, options, _SEED, start_position(self.poses), mode="tutorial")

    def prompt(self, state: State) -> str:
        """Returns "" where the usual prompt will do."""
        if state.phase is Phase.STAND and state.take_backs_used:
            return N_("Now stand the figure on the end that is over the raft.")
        return self.prompts.get(state.phase, "")

    def suggestion(self, state: State, last_lay: Lay | None) -> Move | None:
        """Returns the move to suggest, or None if `last_lay` is too far from the suggested lay."""
        suggested = self.suggestions.get(Phase.LAY)
        if state.phase in (Phase.STAND, Phase.CHEST) and last_lay and isinstance(suggested, Lay):
            distance = math.dist((last_lay.x, last_lay.y), (suggested.x, suggested.y))
            if distance > _TOLERANCE_MM or abs(last_lay.yaw - suggested.yaw) > _TOLERANCE_DEGREES:
                return None
        if state.phase is Phase.STAND and state.take_backs_used:
            return self.second_stand
        return self.suggestions.get(state.phase)

    def failure(self, match: RaftMatch) -> tuple[str, str] | None:
        """Returns a headline and an explanation if the finished turn failed the lesson, or else None."""
        state, took_back = match.state, any(is_taken_back(step.move) for step in match.history)
        if self.second_stand and not took_back:
            return _("Splash!") if state.falls else _("Nothing was taken back"), _(
                "Keep the button down as you stand the figure, and watch the plank. "
                "As soon as it dips, drag away, right-click or press Esc."
            )
        if self.second_stand and is_taken_back(match.history[-1].move):
            return _("Too late!"), _(
                "Something was already on its way down. Take it back at the first creak."
            )
        if state.falls and not self.expects_fall:
            return _("Splash!"), _(
                "A plank tips when more weight is out over the water than holds it down. "
                "Keep the figure above the raft. A fall ends the turn, but here you are only practising."
            )
        if state.drops_in_a_row:
            return _("No room"), _("With no legal place left, a turn is given up. Try a roomier spot.")
        if self.goal and not self.goal.is_reached(state.kit, state.poses, None):
            return _("Not far enough"), _(
                "It holds, but the chest is not over the buoy. "
                "Let the plank stick out to the ring, and put the chest in it."
            )
        return None


def all_lessons() -> tuple[Lesson, ...]:
    kit = standard_kit()
    figures = _figure_poses(kit)
    edge, thickness = kit.base.half_extent[0], kit.plank.size[2]
    end_u = 0.4 * kit.plank.size[0]
    own, others = kit.chests_of(0, 2), kit.chests_of(1, 2)
    overhanging_x = edge + 0.15 * kit.plank.size[0]
    return (
        Lesson(
            N_("First turn"),
            N_("A turn is a figure, a plank and a chest. Click to take, move, click to place."),
            {
                Phase.FIGURE: N_("Click a figure to take it. Try the Parrot."),
                Phase.LAY: N_("Move the plank over the raft, and click. The wheel turns it."),
                Phase.STAND: N_("Click on the plank to stand the figure there."),
                Phase.CHEST: N_("Now click on the plank to put down a chest."),
            },
            _suggestions(_PARROT, Lay(0, 0, 0), -end_u / 2, end_u / 2),
            figures,
            N_("That is a whole turn"),
            N_(
                "From now on each plank must rest on another, and never on a chest or a figure. "
                "Room runs out fast."
            ),
        ),
        Lesson(
            N_("Counterweight"),
            N_("Room is out over the water. You let go of the plank only once the figure stands on it."),
            {
                Phase.FIGURE: N_("Take a heavy figure. Point at one to see its weight."),
                Phase.LAY: N_("Lay the plank so that it sticks out to the buoy."),
                Phase.STAND: N_("Stand the figure on the end that is over the raft."),
                Phase.CHEST: N_("Move the chest until the ring turns green, and click."),
            },
            _suggestions(_COOK, Lay(overhanging_x, 0, 0), -end_u, end_u),
            {
                **figures,
                kit.plank_ids[0]: Pose.level(0, 0, thickness / 2),
                others[0]: kit.chest.standing(-end_u / 2, 0, thickness),
            },
            N_("It holds!"),
            N_("The figure is all that keeps your chest out of the water. And anyone may take any figure."),
            Goal(buoy=(overhanging_x + end_u, 0.0), reach=12.0),
        ),
        Lesson(
            N_("Lift, fall, pay"),
            N_("Two of Ben’s chests and one of yours hang over the water. Only the Cook holds them."),
            {Phase.FIGURE: N_("Lift the Cook, and see who pays.")},
            {Phase.FIGURE: _COOK},
            {
                **figures,
                kit.plank_ids[0]: Pose.level(overhanging_x, 0, thickness / 2),
                kit.figure_ids[_COOK.index]: kit.figures[_COOK.index].standing(
                    overhanging_x - end_u, 0, thickness
                ),
                others[0]: kit.chest.standing(overhanging_x + end_u, 0, thickness),
                own[0]: kit.chest.standing(overhanging_x + end_u / 2, 0, thickness),
                others[1]: kit.chest.standing(overhanging_x, 0, thickness),
            },
            N_("Whoever topples it pays"),
            N_(
                "Ben’s two chests went on your penalty board; your own came back for free. "
                "Five penalty chests end the game, and whoever has most loses. "
                "So put your chests where the next player will shake them off!"
            ),
            expects_fall=True,
        ),
        Lesson(
            N_("The live hand"),
            N_(
                "Keep the button down, and the raft takes the weight bit by bit. "
                "Once a turn, you may take a piece back."
            ),
            {
                Phase.FIGURE: N_("Keep the button down on the Cook to ease him off. Then release."),
                Phase.LAY: N_("Lay the plank so that it sticks out over the water."),
                Phase.STAND: N_("Keep the button down on the gold spot. When the plank dips, drag away!"),
                Phase.CHEST: N_("Ease a chest on, and release once the ring is empty."),
            },
            _suggestions(_COOK, Lay(edge - _RISKY_LAY_MM, 0, 0), _RISKY_STAND_MM, 0.0),
            {**figures, kit.plank_ids[0]: Pose.level(0, 0, thickness / 2)},
            N_("That is a steady hand"),
            N_(
                "The raft creaks only when something really moves. "
                "A short click still plays at once, whenever you are sure."
            ),
            second_stand=Stand(-end_u, 0, 0),
        ),
    )


def _suggestions(figure: TakeFigure, lay: Lay, stand: float, chest: float) -> dict[Phase, Move]:
    return {
        Phase.FIGURE: figure,
        Phase.LAY: lay,
        Phase.STAND: Stand(stand, 0, 0),
        Phase.CHEST: PutChest(chest, 0, 0),
    }


def _figure_poses(kit: Kit) -> Poses:
    """Returns start poses for the figures. The tall ones stand at the back, where they hide nothing."""
    length, width = (2 * half for half in kit.base.half_extent)
    places = ((-0.38, -1), (-0.38, 1), (-0.15, 1), (0.08, 1), (0.35, 1))
    return {
        figure: shape.standing(along * length, side * (width - shape.size[1] - 2) / 2, 0.0)
        for figure, shape, (along, side) in zip(kit.figure_ids, kit.figures, places, strict=True)
    }
