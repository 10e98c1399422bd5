"""Golden transcripts: a change of the rules shows as a diff. `UPDATE_GOLDEN=1 pytest` rewrites them."""

import json
import os
from pathlib import Path


def transcript(match):
    """Every move of a match with who made it, and the standing wherever it changed."""
    lines, last = [], None
    for step, state in zip(match.history, match.states[1:], strict=True):
        status = match.game.status(state)
        lines.append(f"{match.players[step.seat].name}: {step.text}")
        standing = (
            f"    round {status.round}, scores {list(status.scores)} {json.dumps(dict(status.details))}"
        )
        if standing != last:
            lines.append(standing)
        last = standing
    lines.append(f"over: {match.status.over}, winners: {list(match.status.winners)}")
    return "\n".join(lines) + "\n"


def assert_golden(path: Path, text: str):
    if os.environ.get("UPDATE_GOLDEN"):
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")
