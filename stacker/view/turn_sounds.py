"""The sound of each event of a turn."""

from __future__ import annotations

from boardgames.ui import sound
from stacker.raft.kit import Kit
from stacker.raft.moves import Drop, Lay, PutChest, Stand, TakeFigure, is_taken_back
from stacker.turn import events
from stacker.view import impact_sounds
from stacker.view.hand_motion import is_save


def play_sounds(kit: Kit, event: events.TurnEvent) -> None:
    match event:
        case events.MoveSubmitted(move=Stand(hold=None) | PutChest(hold=None)):
            sound.play("place", 0.7)
        case events.MoveSubmitted(move=Stand() | PutChest()):
            sound.play("place", 0.45)
        case events.MoveSubmitted(move=TakeFigure(hold=hold)) if hold:
            sound.play("click", 0.6)
        case events.HoldEnded(move) if isinstance(move, TakeFigure) or is_taken_back(move):
            sound.play("whoosh", 0.7)
        case events.MoveShown(applied) if is_save(applied.step.move, applied.step.outcome, kit):
            sound.play("saved")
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
