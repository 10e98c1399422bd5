"""Real moves on crowded rafts, stored so that every version of the physics is given the same ones.

`python -m tools.benchmarks.stored_moves NAME EVERY RECORD...` stores every EVERY-th move of Raft records
that was made on 15 planks or more.
"""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import TypeAlias, TypedDict

from boardgames.core import record_file
from boardgames.core.match import Match
from stacker.game import GAME
from stacker.raft.pose import Poses
from tools.benchmarks.bot_games import physics_moves

FOLDER = Path(__file__).parent / "positions"
# Games of several bots, whose piles are untidy, and solo games of `hard`, which builds towers.
GROUPS = ("piles", "towers")
FEWEST_PLANKS = 15

JsonPoses: TypeAlias = dict[str, list[float]]


class StoredMove(TypedDict):
    origin: str
    resting: JsonPoses
    released: JsonPoses


def load(group: str) -> list[StoredMove]:
    lines = (FOLDER / f"{group}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def as_json(poses: Poses) -> JsonPoses:
    return {str(piece): [round(number, 7) for number in pose] for piece, pose in poses.items()}


def crowded_moves(record: Path) -> list[StoredMove]:
    match = Match.load(GAME, record_file.read(record))
    players = " ".join(player.bot or "person" for player in match.players)
    game = f"{players}, seed {match.header.seed}"
    return [
        StoredMove(
            origin=f"{game}, turn {move.before.turn}, {type(move.move).__name__}",
            resting=as_json(move.resting),
            released=as_json(move.outcome.released),
        )
        for move in physics_moves(match)
        if sum(map(move.before.kit.is_plank, move.start)) >= FEWEST_PLANKS
    ]


if __name__ == "__main__":
    name, every, *records = sys.argv[1:]
    moves = [move for record in records for move in crowded_moves(Path(record))][:: int(every)]
    text = "".join(json.dumps(move, separators=(",", ":")) + "\n" for move in moves)
    (FOLDER / f"{name}.jsonl").write_text(text, encoding="utf-8", newline="\n")
