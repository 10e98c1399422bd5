"""A whole run of Reach that can be played with the pointer."""

from boardgames.core.match import Match
from boardgames.core.players import Player
from stacker.game import GAME
from tests.solo.playing import turn

ARGUMENTS = "play", "raft", "--players", "Ann", "--seed", "3", "--option", "challenge=reach"
REACH = {"challenge": "reach"}
# For seed 3. Every angle is a whole number of wheel notches.
RUN = [
    turn(4, "-23.5 -5 0", "26.4 1.3 90", "-45 4.5 90", 0),
    turn(3, "68.2 8.1 0", "-42.7 -1.4 90", "45 -4.5 90", 1),
    turn(1, "47.3 -8.8 45", "-19.4 -0.4 90", "45 4.5 90", 2),
    turn(2, "-61.9 17.5 165", "-43.6 1.7 90", "45 0 90", 3),
    turn(4, "-44.8 -1.4 120", "-9.2 -1.4 90", "45 -4.5 90", 4),
    turn(2, "-13.3 -37.3 270", "-43.6 0.3 90", "45 -4.5 90", 5),
    turn(4, "-38.7 0.1 90", "-1.1 -1.3 90", "45 -4.5 90", 6),
    turn(0, "-60.2 -29.1 195", "-43.1 -0.2 90", "45 -4.5 90", 7),
    turn(4, "11.4 -49 285", "-42.4 1.8 90", "45 4.5 90", 8),
    turn(2, "-42.8 -46.1 270", "-36.3 0.6 90", "45 0 90", 9),
]


def new_run():
    return Match.new(GAME, [Player("Ann")], REACH, seed=3)
