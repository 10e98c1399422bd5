"""The tutorial's three lessons. Each is one real turn of a game for two, from a start of its own."""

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
from stacker.raft.moves import Lay, Move, PutChest, Stand, TakeFigure
from stacker.raft.pieces import FIGURES, Pose, Poses
from stacker.raft.start import position_of
from stacker.raft.state import Phase, State, chests_of

_SEED = 3
_PARROT, _COOK = TakeFigure(0), TakeFigure(4)
_ASTRAY_MM, _ASTRAY_DEGREES = 12.0, 8.0


@dataclass(frozen=True)
class Lesson:
    """Its texts are untranslated."""

    title: str
    text: str
    prompts: Mapping[Phase, str]
    suggestions: Mapping[Phase, Move]
    poses: Poses
    praise: str
    moral: str
    goal: Goal | None = None
    # Only the suggested figure may be taken, and the lesson is the fall that follows.
    topples: bool = False

    def start(self) -> AnyMatch:
        players = Player(_("You")), Player("Ben")
        return Match.new(GAME, players, {}, _SEED, position_of(self.poses), mode="tutorial")

    def suggestion(self, state: State, held: Lay | None) -> Move | None:
        """None once the plank, `held` last, lies elsewhere: the spots on it would then mislead."""
        wanted = self.suggestions.get(Phase.LAY)
        if state.phase in (Phase.STAND, Phase.CHEST) and held and isinstance(wanted, Lay):
            away = math.dist((held.x, held.y), (wanted.x, wanted.y))
            if away > _ASTRAY_MM or abs(held.yaw - wanted.yaw) > _ASTRAY_DEGREES:
                return None
        return self.suggestions.get(state.phase)

    def shortfall(self, state: State) -> tuple[str, str] | None:
        """What went otherwise than planned in the finished turn: a headline and an explanation."""
        if state.falls and not self.topples:
            return _("Splash!"), _(
                "A plank tips when more weight is out over the water than holds it down. "
                "Keep the figure above the raft. A fall ends the turn, but here you are only practising."
            )
        if state.drops_in_a_row:
            return _("No room"), _("With no legal place left, a turn is given up. Try a roomier spot.")
        if self.goal and not self.goal.is_met(state.poses, None):
            return _("Not far enough"), _(
                "It holds, but the chest is not over the buoy. "
                "Let the plank stick out to the ring, and put the chest in it."
            )
        return None


def all_lessons() -> tuple[Lesson, ...]:
    kit = standard_kit()
    crew = _crew(kit)
    edge, deck = kit.raft_size[0] / 2, kit.plank.size[2]
    end = 0.4 * kit.plank.size[0]
    own, others = chests_of(0, 2), chests_of(1, 2)
    out = edge + 0.15 * kit.plank.size[0]
    take_plank = N_("Click any plank in the sea.")
    return (
        Lesson(
            N_("First turn"),
            N_("A turn is a figure, a plank and a chest. Click to take, move, click to place."),
            {
                Phase.FIGURE: N_("Click a figure to take it. Try the Parrot."),
                Phase.PLANK: take_plank,
                Phase.LAY: N_("Move the plank over the raft, and click. The wheel turns it."),
                Phase.STAND: N_("Click on the plank to stand the figure there."),
                Phase.CHEST: N_("Now click on the plank to put down a chest."),
            },
            _suggestions(_PARROT, Lay(0, 0, 0), -end / 2, end / 2),
            crew,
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
                Phase.PLANK: take_plank,
                Phase.LAY: N_("Lay the plank so that it sticks out to the buoy."),
                Phase.STAND: N_("Stand the figure on the end that is over the raft."),
                Phase.CHEST: N_("Move the chest until the ring turns green, and click."),
            },
            _suggestions(_COOK, Lay(out, 0, 0), -end, end),
            {**crew, 0: Pose.level(0, 0, deck / 2), others[0]: kit.chest.standing(-end / 2, 0, deck)},
            N_("It holds!"),
            N_("The figure is all that keeps your chest out of the water. And anyone may take any figure."),
            Goal(buoy=(out + end, 0.0), reach=12.0),
        ),
        Lesson(
            N_("Lift, fall, pay"),
            N_("Two of Ben’s chests and one of yours hang over the water. Only the Cook holds them."),
            {Phase.FIGURE: N_("Lift the Cook, and see who pays.")},
            {Phase.FIGURE: _COOK},
            {
                **crew,
                0: Pose.level(out, 0, deck / 2),
                FIGURES[_COOK.index]: kit.figures[_COOK.index].standing(out - end, 0, deck),
                others[0]: kit.chest.standing(out + end, 0, deck),
                own[0]: kit.chest.standing(out + end / 2, 0, deck),
                others[1]: kit.chest.standing(out, 0, deck),
            },
            N_("Whoever topples it pays"),
            N_(
                "Ben’s two chests went on your penalty board; your own came back for free. "
                "Five penalty chests end the game, and whoever has most loses. "
                "So put your chests where the next player will shake them off!"
            ),
            topples=True,
        ),
    )


def _suggestions(figure: TakeFigure, lay: Lay, stand: float, chest: float) -> dict[Phase, Move]:
    return {
        Phase.FIGURE: figure,
        Phase.LAY: lay,
        Phase.STAND: Stand(stand, 0, 0),
        Phase.CHEST: PutChest(chest, 0, 0),
    }


def _crew(kit: Kit) -> Poses:
    """The tall figures stand at the back, where they hide nothing."""
    length, width = kit.raft_size
    places = ((-0.38, -1), (-0.38, 1), (-0.15, 1), (0.08, 1), (0.35, 1))
    return {
        figure: shape.standing(along * length, side * (width - shape.size[1] - 2) / 2, 0.0)
        for figure, shape, (along, side) in zip(FIGURES, kit.figures, places, strict=True)
    }
