"""The numbers in the rules that may be retuned. Each record stores its own, as it does its kit."""

from __future__ import annotations

from dataclasses import asdict, dataclass

from boardgames.core.assets import asset_path
from boardgames.core.json_fields import Field, Json, parse_json
from stacker.raft.moves import MOST_FRAMES_HELD


@dataclass(frozen=True)
class Ruleset:
    # The game ends when a player has this many penalty chests.
    penalty_limit: int
    # The game ends after this turn at the latest.
    last_turn: int
    # With the live hand: how often in a turn a piece may be taken back,
    take_backs: int = 1
    # and the frames in which its whole weight changes hands.
    hand_pace: int = 40
    # The challenge `reach` ends after this turn.
    reach_turns: int = 10

    def to_json(self, reach: bool = False) -> Json:
        """Only a game of Reach stores `reach_turns`."""
        return {name: value for name, value in asdict(self).items() if reach or name != "reach_turns"}


# What a record means if it stores no value. Never change these; to retune, edit assets/raft/ruleset.json.
_IF_NOT_STORED = Ruleset(penalty_limit=5, last_turn=200)


def standard_ruleset() -> Ruleset:
    """The ruleset of a new game."""
    return read_ruleset(Field(parse_json(asset_path("raft", "ruleset.json").read_bytes())))


def read_ruleset(field: Field) -> Ruleset:
    return Ruleset(
        penalty_limit=field.get("penalty_limit", _IF_NOT_STORED.penalty_limit).integer(1, 42),
        last_turn=field.get("last_turn", _IF_NOT_STORED.last_turn).integer(1, 1000),
        take_backs=field.get("take_backs", _IF_NOT_STORED.take_backs).integer(0, 9),
        hand_pace=field.get("hand_pace", _IF_NOT_STORED.hand_pace).integer(1, MOST_FRAMES_HELD),
        reach_turns=field.get("reach_turns", _IF_NOT_STORED.reach_turns).integer(1, 42),
    )
