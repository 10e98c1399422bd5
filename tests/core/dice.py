"""The smallest game with all that the core must carry: a free move, and a slow one left to chance."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from boardgames.core.bots import LevelBot
from boardgames.core.errors import IllegalMove, MalformedMove
from boardgames.core.game import Game, GameInfo, Option, Status, StoredOutcome
from boardgames.core.match import Match
from boardgames.core.players import Player

ANN, BEN, BOT = Player("Ann"), Player("Ben"), Player("Bot", "easy")


@dataclass(frozen=True)
class Race:
    goal: int
    scores: tuple
    seat: int = 0
    shaken: bool = False


class Dice(Game):
    """`shake`, then `roll`. The first to reach the goal wins."""

    info = GameInfo("dice", "Dice", "Roll on", range(1, 4), 1, (Option("long", "Long", "A longer race"),))
    goal = 12

    def deal(self, players, options, chance):
        return {"goal": self.goal * (1000 if options["long"] else 1)}

    def start(self, players, options, setup, position):
        scores = [item.integer() for item in position.items(players)] if position else [0] * players
        return Race(setup["goal"].integer(1), tuple(scores))

    def parse(self, text):
        if text not in ("shake", "roll"):
            raise MalformedMove("Say shake or roll.")
        return text

    def format(self, move):
        return move

    def check(self, state, move):
        if move == "roll" and not state.shaken:
            raise IllegalMove("Shake first.")

    def is_slow_to_resolve(self, state, move):
        return move == "roll"

    def resolve(self, state, move, chance, progress=None):
        if move == "shake":
            return 0
        for bounce in range(3 if progress else 0):
            progress(bounce)
            crash_if_asked()
        return chance.randint(1, 6)

    def apply(self, state, move, outcome):
        if move == "shake":
            return replace(state, shaken=True)
        scores = tuple(score + outcome * (seat == state.seat) for seat, score in enumerate(state.scores))
        return Race(state.goal, scores, (state.seat + 1) % len(scores))

    def store(self, outcome):
        return StoredOutcome(outcome, b"\1" * outcome)

    def restore(self, state, move, data, blob):
        return data.integer(len(blob), len(blob))

    def status(self, state):
        winners = tuple(seat for seat, score in enumerate(state.scores) if score >= state.goal)
        return Status(
            None if winners else state.seat, 1, state.scores, winners if len(state.scores) > 1 else ()
        )

    def can_undo(self, before, move, after):
        return move == "shake"

    def view(self, state, seat):
        return state

    def make_bot(self, profile):
        return LevelBot(finish_the_turn, profile.level)


def finish_the_turn(level, view, chance):
    return ["roll"] if view.shaken else ["shake", "roll"]


def crash_if_asked():
    """Ends a worker process once for every file in the folder that DICE_CRASHES names."""
    if folder := os.environ.get("DICE_CRASHES"):
        for token in Path(folder).iterdir():
            token.unlink()
            os._exit(1)


DICE = Dice()


def find_dice(name):
    return DICE


def played(turns=2, players=(ANN, BEN), seed=1, **more):
    """A match after `turns` turns, or at its end."""
    match = Match.new(DICE, players, seed=seed, **more)
    while not match.status.over and len(match.history) < 2 * turns:
        match.play("shake")
        match.play("roll")
    return match
