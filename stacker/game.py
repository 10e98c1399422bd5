"""Raft as a `Game`: it connects the rules, the physics and the bots to the interface that all games share.

The launcher imports this module, so numpy, the engine and the bots are loaded only once a game needs them.
"""

from __future__ import annotations

from collections.abc import Generator, Sequence
from dataclasses import replace
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING

from boardgames.core.bots import Bot, BotProfile, LevelBot
from boardgames.core.game import Game, GameInfo, Option, Options, Progress, Status, StoredOutcome
from boardgames.core.handicaps import Handicap
from boardgames.core.i18n import N_, _
from boardgames.core.json_fields import Field, Json
from stacker.raft import start, variants
from stacker.raft.kit import Kind
from stacker.raft.moves import (
    Drop,
    Lay,
    Move,
    PutChest,
    Stand,
    TakePlank,
    format_move,
    hold_of,
    is_taken_back,
    parse_move,
)
from stacker.raft.ranking import standings, winners
from stacker.raft.state import State

if TYPE_CHECKING:
    from stacker.raft.outcome import Outcome


class Raft(Game[State, Move, "Outcome | None", State]):
    info = GameInfo(
        id="raft",
        title=N_("Raft"),
        tagline=N_("Stack planks and treasure out over the sea, and let someone else topple it."),
        players=range(1, 7),
        minutes=20,
        has_handicaps=True,
        options=(
            Option("no_swap", N_("No swapping"), N_("A plank once taken may not be swapped.")),
            Option("nails", N_("Nails"), N_("Nothing may touch a nail.")),
            Option("cracks", N_("Cracks"), N_("Nothing may touch a crack.")),
            Option(
                "hand",
                N_("Hand"),
                N_("Live: keep the button down to feel the weight, and take a piece back once a turn."),
                default="click",
                choices={"click": N_("Click"), "live": N_("Live")},
                default_is_stored=False,
            ),
            *variants.OPTIONS,
        ),
    )

    def warm_up(self) -> None:
        for module in ("stacker.physics", "stacker.bots", "stacker.raft.outcome_codec", "stacker.raft.rules"):
            import_module(module)

    def deal(self, players: int, options: Options, chance: Random) -> Json:
        return start.deal(chance, options)

    def start(self, players: int, options: Options, setup: Field, position: Field | None) -> State:
        return start.start(players, options, setup, position)

    def with_handicaps(self, state: State, handicaps: Sequence[Handicap]) -> State:
        return replace(state, handicaps=tuple(handicaps))

    def parse(self, text: str) -> Move:
        return parse_move(text)

    def format(self, move: Move) -> str:
        return format_move(move)

    def check(self, state: State, move: Move) -> None:
        from stacker.raft import rules

        rules.check(state, move)

    def check_stored(self, state: State, move: Move) -> None:
        from stacker.raft import rules

        rules.check_order(state, move)

    def is_slow_to_check(self, state: State, move: Move) -> bool:
        # A drop is legal only if a search of the whole pile finds no room.
        return isinstance(move, Drop)

    def is_slow_to_resolve(self, state: State, move: Move) -> bool:
        from stacker.raft import rules

        return rules.needs_physics(state, move)

    def resolve(
        self, state: State, move: Move, chance: Random, progress: Progress | None = None
    ) -> Outcome | None:
        if not self.is_slow_to_resolve(state, move):
            return None
        from stacker.physics import Holding, HoldStart, settle
        from stacker.raft import outcome_codec, placing, rules

        if hold := hold_of(move):
            holding = Holding.resume(HoldStart.of(state, move), hold.frames)
            holding.report_to(progress)
            holding.hold_until(hold.frames)
            return outcome_codec.as_stored(holding.finish(hold.back))
        released = placing.place(state, move).poses if isinstance(move, Stand | PutChest) else {}
        return outcome_codec.as_stored(settle(state.kit, rules.left_resting(state, move), released, progress))

    def resolve_live(
        self, state: State, chance: Random, move: Move, progress: Progress
    ) -> Generator[None, int | Move, Outcome | None]:
        from stacker.physics import Holding, HoldStart

        holding = Holding(HoldStart.of(state, move))
        holding.report_to(progress)
        while isinstance(message := (yield), int):
            holding.hold_until(message)
        if hold_of(message):
            holding.set_aside()
        else:
            holding.close()
        return self.resolve(state, message, chance, progress)

    def prepare(self, state: State) -> None:
        from stacker.physics import prepare

        if state.live:
            prepare(state.kit, state.poses)

    def apply(self, state: State, move: Move, outcome: Outcome | None) -> State:
        from stacker.raft import rules

        return rules.apply(state, move, outcome)

    def store(self, outcome: Outcome | None) -> StoredOutcome:
        from stacker.raft import outcome_codec

        return StoredOutcome() if outcome is None else outcome_codec.store(outcome)

    def restore(self, state: State, move: Move, data: Field, blob: bytes) -> Outcome | None:
        from stacker.raft import outcome_codec, rules

        if rules.needs_physics(state, move):
            resting, released = rules.left_resting(state, move), rules.released_pieces(state, move)
            hand = rules.handling(state, move)
            return outcome_codec.restore(data, blob, resting, released, hand, is_taken_back(move))
        if data.value is not None or blob:
            data.refuse(_("empty, since this move has no physics"))
        return None

    def check_outcome_sizes(self, outcomes: Field) -> None:
        from stacker.raft import outcome_codec

        outcome_codec.check_sizes(outcomes)

    def status(self, state: State) -> Status:
        kinds = {"planks": Kind.PLANK, "chests": Kind.CHEST, "figures": Kind.FIGURE}
        return Status(
            seat=None if state.ending else state.seat,
            round=state.turn,
            scores=(state.score,) if state.players == 1 else tuple(map(len, state.penalties)),
            winners=winners(state),
            details={
                "supply": [len(chests) for chests in state.supply],
                "falls": state.falls,
                "biggest_fall": state.biggest_fall,
                "on_raft": {name: len(state.on_raft(kind)) for name, kind in kinds.items()},
                "in_sea": {"planks": len(state.sea_planks), "figures": len(state.sea_figures)},
                "in_hand": {
                    "planks": sum(map(state.kit.is_plank, state.in_hand)),
                    "figures": sum(map(state.kit.is_figure, state.in_hand)),
                },
                "phase": None if state.ending else state.phase.value,
                "ending": state.ending.value if state.ending else None,
                **({"points_by_turn": list(state.points_by_turn)} if state.is_reach else {}),
            },
        )

    def places(self, state: State) -> tuple[int, ...]:
        return tuple(standing.place for standing in standings(state))

    def can_undo(self, before: State, move: Move, after: State) -> bool:
        chosen = before.advanced.planks_differ and not before.advanced.no_swap
        return isinstance(move, Lay) or (isinstance(move, TakePlank) and chosen)

    def view(self, state: State, seat: int | None) -> State:
        return state

    def make_bot(self, profile: BotProfile) -> Bot[State, Move]:
        from stacker.bots import plan

        return LevelBot(plan, profile.level)

    def hint(self, bot_id: str, view: State, chance: Random, /) -> Sequence[Move]:
        # A hint says where. How long to hold is left to the player.
        return self.plan(bot_id, replace(view, live=False), chance)

    def recommended_options(self, players: int) -> Options:
        return {"hand": "live"}


GAME = Raft()
