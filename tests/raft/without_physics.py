"""Raft without an engine: every piece stays where it was let go, except those that a test says fall."""

from dataclasses import replace
from random import Random

from boardgames.core.json_fields import Field
from stacker.game import GAME
from stacker.raft import placing, rules
from stacker.raft.kit import Marks, standard_kit
from stacker.raft.moves import PutChest, Stand
from stacker.raft.outcome import Outcome, Splash
from stacker.raft.pose import Pose
from stacker.raft.start import start_position

KIT = standard_kit()
PARROT, DECKHAND, CAPTAIN, LOOKOUT, COOK = KIT.figure_ids
# Out of the way of anything that a test lays near the middle.
ASHORE = {figure: KIT.shape(figure).standing(400 + 30 * n, 0, 0) for n, figure in enumerate(KIT.figure_ids)}
MARKS = Marks(nails=((20.0, 0.0),), crack=((-30.0, 0.0), (-20.0, 0.0)))


def new(players=2, seed=0, position=None, **options):
    setup = Field(GAME.deal(players, options, Random(seed)))
    return GAME.start(players, options, setup, None if position is None else Field(position))


def built(pieces=None, players=2, goal=None, **options):
    """A game from these poses, in which every plank bears MARKS."""
    state = new(players, position=start_position(ASHORE | (pieces or {}), goal), **options)
    return replace(state, kit=replace(state.kit, marks=(MARKS,) * len(KIT.plank_ids)))


def plank(x=0, y=0, layer=0, yaw=0):
    return KIT.plank.standing(x, y, layer * KIT.plank.size[2], yaw)


def chest(x=0, y=0, layer=0, yaw=0):
    return KIT.chest.standing(x, y, layer * KIT.plank.size[2], yaw)


def outcome_of(state, move, falls=()):
    if not rules.needs_physics(state, move):
        assert not falls
        return None
    released = placing.place(state, move).poses if isinstance(move, Stand | PutChest) else {}
    poses = {**rules.left_resting(state, move), **released}
    assert set(falls) <= set(poses)
    splashes = tuple(Splash(piece, 0.5 + n / 8, Pose(90, 0, -70)) for n, piece in enumerate(falls))
    rest = {piece: pose for piece, pose in sorted(poses.items()) if piece not in falls}
    return Outcome(rest, splashes, released=released)


def play(state, *texts, falls=()):
    """`falls` go into the sea with the last move."""
    for number, text in enumerate(texts, 1):
        move = GAME.parse(text)
        GAME.check(state, move)
        state = GAME.apply(state, move, outcome_of(state, move, falls if number == len(texts) else ()))
    return state


def holding(state, figure=0):
    return play(state, f"figure {figure}", f"plank {state.sea_planks[-1]}")


def turn(state, falls=()):
    """A whole turn on a staircase of planks. Its chests are then set aside, so it can go on for ever."""
    figure = KIT.figure_index(state.figures_to_take[0])
    state = play(holding(state, figure), "lay 0 0 0", "stand 0 0 0", "chest 40 0 0", falls=falls)
    aside = {piece: pose._replace(y=300) for piece, pose in state.poses.items() if piece not in KIT.plank_ids}
    return replace(state, poses={**state.poses, **aside})


def turns(state, count):
    for _ in range(count):
        state = turn(state)
    return state
