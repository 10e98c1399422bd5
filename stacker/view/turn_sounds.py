"""The sound of each event of a turn."""

from __future__ import annotations

from boardgames.ui import sound
from stacker.raft.kit import Kit
from stacker.raft.moves import Drop, Lay, PutChest, Stand
from stacker.turn import events
from stacker.view import impact_sounds


def play_sounds(kit: Kit, event: events.TurnEvent) -> None:
    match event:
        case events.MoveSubmitted(move=Stand() | PutChest()):
            sound.play("place", 0.7)
        case events.MoveSubmitted(move=move):
            sound.play("whoosh", 0.3 if isinstance(move, Lay) else 0.7)
            if isinstance(move, Drop):
                sound.play("splash")
        case events.PlaybackAdvanced(outcome, start, end):
            impact_sounds.play_between(outcome, start, end, kit)
        case events.FallShown(applied) if applied.after.penalties != applied.before.penalties:
            sound.play("coin")
        case events.MoveShown(applied) if applied.after.seat != applied.before.seat:
            if applied.step.outcome and not applied.step.outcome.fallen:
                sound.play("turn", 0.6)
        case events.Refused():
            sound.play("refuse")
