"""Searches for a perfect solo game of Raft: `python tools/find_best_run.py [--seed S] [--falls N]`.

`hard` plays on the real physics. After a fall it goes back some turns and tries other moves.
The best run so far is written to assets/raft/best_run.stacker.
"""

import argparse
from random import Random

from boardgames.core import record_file
from boardgames.core.assets import asset_path
from boardgames.core.autoplay import PlanQueue
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import bot_player
from stacker.game import GAME

PATH = asset_path("raft", "best_run.stacker")


def play_to_the_end(match: AnyMatch, chance: Random) -> None:
    plans = PlanQueue(match)
    while not match.status.over:
        moves = plans.remaining()
        if not moves:
            moves = tuple(GAME.plan("hard", match.state, chance))
            plans.set_plan(moves)
        plans.played(match.play(moves[0]).text)


def rewound(match: AnyMatch, turns: int) -> AnyMatch:
    turn = max(match.state.turn - turns, 1)
    earlier = match.branch(next(moves for moves, state in enumerate(match.states) if state.turn == turn))
    earlier.update_header(branched_from=None)
    return earlier


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=42)
    parser.add_argument("--falls", type=int, default=30, help="give up after this many")
    args = parser.parse_args()
    chance, best = Random(args.seed), 0
    match = Match.new(GAME, [bot_player("hard", 0)], seed=args.seed, assisted=True)
    for falls in range(args.falls):
        play_to_the_end(match, chance)
        print(f"{match.status.scores[0]} chests", flush=True)
        if match.status.scores[0] > best:
            best = match.status.scores[0]
            record_file.write(PATH, match.record(), match.summary())
        if best == len(match.state.kit.chest_ids):
            break
        match = rewound(match, 8 + 2 * falls)


if __name__ == "__main__":
    main()
