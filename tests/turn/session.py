"""Plays Raft through the turn controller alone."""

from dataclasses import replace

from boardgames.core.live_match import LiveMatch
from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.core.worker import Worker
from stacker.game import GAME
from stacker.raft.kit import standard_kit
from stacker.raft.start import start_position
from stacker.raft.state import Phase
from stacker.turn import intents
from stacker.turn.controller import TurnController

KIT = standard_kit()
COOK = KIT.figure_ids[4]
TICK = 0.05


def new_match(names="Ann Ben", options=None, poses=None, **header):
    """A name such as `Bot:easy` is a bot."""
    players = [Player(*name.split(":")) if ":" in name else Player(name, None) for name in names.split()]
    return Match.new(GAME, players, options, 1, poses and start_position(poses), **header)


def cleared_deck():
    """The figures in a row along the far edge, out of the way."""
    x, y = KIT.base.half_extent
    return {
        piece: shape.standing((index - 2) * 2 * x / 5.5, y - 12, 0, 90)
        for index, (piece, shape) in enumerate(zip(KIT.figure_ids, KIT.figures, strict=True))
    }


def holding_a_plank(names="Ann Ben", chests_up_to=49):
    """The only plank on the raft is full of chests, from its left end up to this many mm."""
    deck = KIT.plank.size[2]
    spots = [(x, y) for x in range(-48, chests_up_to, 16) for y in (-21, -3)]
    poses = {KIT.chest_ids[n]: KIT.chest.standing(x, y, deck) for n, (x, y) in enumerate(spots)}
    poses |= {0: KIT.plank.standing(0, -12, 0), **cleared_deck()}
    match = new_match(names, poses=poses)
    state = match.state
    poses = {piece: pose for piece, pose in state.poses.items() if piece != COOK}
    held = {"figure": COOK, "plank": state.sea_planks[0], "sea_planks": state.sea_planks[1:]}
    match.states[0] = replace(state, poses=poses, phase=Phase.LAY, **held)
    return match


class Session:
    """A controller whose workers run in this process. `events` collects all that it reports."""

    def __init__(self, match, room_worker=None, **options):
        self.match = match
        live_match = LiveMatch(match, saves=False, worker=Worker(inline=True))
        self.turn = TurnController(live_match, room_worker or Worker(inline=True), **options)
        self.events = self.turn.start()

    def send(self, *wishes):
        for intent in wishes:
            self.events += self.turn.handle(intent)

    def wait(self, seconds=TICK):
        for _tick in range(round(seconds / TICK)):
            self.events += self.turn.advance(TICK)

    def until(self, condition):
        for _tick in range(2000):
            if condition():
                return
            self.wait()
        raise AssertionError("it never happened")

    def settle(self):
        self.until(lambda: not self.turn.busy)

    def confirm(self, *aiming):
        self.send(*aiming, intents.Confirm())
        self.settle()

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def from_above(x, y):
    return intents.Point((x, y, 300), (0, 0, -1))
