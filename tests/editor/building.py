"""Builds puzzles, with the pointer in either kind of window or with no window at all."""

from boardgames.core.players import Player
from boardgames.core.worker import Worker
from stacker.codes.scenario import MAX_TITLE, Scenario, chosen_options, rounded
from stacker.game import GAME
from stacker.raft.goals import Goal
from stacker.raft.moves import Lay
from stacker.raft.pose import Pose
from stacker.raft.start import start_position
from stacker.solo.editor.builder import Builder, Tool
from stacker.solo.editor.draft import Draft
from stacker.solo.editor.draft_file import DraftFile
from tests.solo.playing import click_through, pixel_of, turn

PARROT, COOK = 84, 88
# On the box: a plank that needs a weight, a place for that weight, and a buoy that one more plank reaches.
PLANK, WEIGHT, BUOY = (62, 0, 0), (30, 0, 0.5), (-66, 0, 0)
SOLUTION = turn(2, "-31 0 0", "10 0 0", "-35 0 0")


def open_workshop(window):
    window.click("Solo challenge")
    return window.click("Workshop")


def click_at(window, point):
    """Clicks at a point of the scene, and waits for the physics."""
    window.click(pixel_of(window.idle(), point))
    return window.idle()


def build_a_puzzle(window):
    """From the page of pieces to a goal."""
    click_at(window, PLANK)
    window.click(f"piece {COOK}")
    click_at(window, WEIGHT)
    window.click("Chest")
    click_at(window, (100, 0, 0.5))
    window.click("Set a goal")
    window.click("A chest")
    return click_at(window, BUOY)


def solve(window, position):
    twin = Scenario({}, Draft.new({}).scenario.setup, position).start(Player("Ann"))
    click_through(window, twin, SOLUTION)


def pieces(dump):
    return {int(piece): pose for piece, pose in dump["facts"]["position"]["pieces"].items()}


def twenty_pieces(base, chance):
    """The longest kind: pieces far out and tilted every way, with every part of a goal and a full title."""
    options = chosen_options({"base": base, "figures": "rota", "nails": True, "cracks": True})
    setup = GAME.deal(1, options, chance)
    poses = {
        piece: Pose.level(*(chance.uniform(-200, 200) for _number in range(4))).turned(
            (0.6, 0.8, 0), chance.random()
        )
        for piece in chance.sample(range(89), 20)
    }
    goal = Goal(30, (123.4, -56.7), free=1, turns=12, second_buoy=(-98.7, 65.4), passenger=2)
    title = "".join(chance.choices("abcdefghijklmnopqrstuvwxyzäöüß", k=MAX_TITLE))
    position = start_position(rounded(poses), goal, (3, 1))
    return Scenario(options, {"kit": setup["kit"], "ruleset": setup["ruleset"]}, position, title, 12)


class Bench:
    """A builder with its file. `told` holds its messages."""

    def __init__(self, base="box"):
        self.file, self.told = DraftFile(Draft.new({"base": base})), []
        self.builder = Builder(self.file, Worker(inline=True), self.told.append)

    @property
    def poses(self):
        return self.file.draft.state.poses

    def put(self, what, x, y, yaw=0):
        """`what` is a tool, or a figure's id."""
        builder = self.builder
        builder.choose(what) if isinstance(what, Tool) else builder.choose_figure(what)
        builder.finish()
        builder.aim(Lay(x, y, yaw))
        builder.place()
        builder.finish()

    def remove(self, piece):
        self.builder.choose(Tool.REMOVE)
        self.builder.take(piece)
        self.builder.finish()
