"""What `inspect` and `simulate` print."""

import unicodedata
from collections.abc import Sequence

from boardgames.core.bots import find_bot
from boardgames.core.i18n import _, isolated, ngettext
from boardgames.core.json_fields import Json
from boardgames.core.match import AnyMatch
from boardgames.core.players import Player
from boardgames.core.record import standing_json, table_json

_LEGAL_MOVES_SHOWN = 12


def match_json(match: AnyMatch) -> dict[str, Json]:
    """Returns what `inspect --json` prints. Only a game that can list its legal moves gets `legal`."""
    game = match.game
    result = {"game": game.info.id, **standing_json(len(match.history), match.status)}
    result |= table_json(match.header)
    if game.legal_moves(match.states[0]) is not None:
        legal = () if match.status.over else game.legal_moves(match.state) or ()
        result["legal"] = sorted(game.format(move) for move in legal)
    return result


def match_text(match: AnyMatch) -> str:
    status, count = match.status, len(match.history)
    heading = ngettext("{game}, {count} move, round {round}", "{game}, {count} moves, round {round}", count)
    lines = [heading.format(game=_(match.game.info.title), count=count, round=status.round)]
    lines += aligned_columns(
        [(player.name, str(score)) for player, score in zip(match.players, status.scores, strict=True)]
    )
    if match.mover:
        lines.append(_("To move: {name}").format(name=match.mover.name))
    elif status.winners:
        names = ", ".join(isolated(match.players[seat].name) for seat in status.winners)
        lines.append(_("The game is over. Won by: {names}").format(names=names))
    else:
        lines.append(_("The game is over."))
    if legal := match_json(match).get("legal"):
        more = ["…"] if len(legal) > _LEGAL_MOVES_SHOWN else []
        lines.append(_("Legal moves: {moves}").format(moves=", ".join(legal[:_LEGAL_MOVES_SHOWN] + more)))
    return "\n".join(lines)


def simulation_text(players: Sequence[Player], results: dict[str, Json]) -> str:
    games = results["games"]
    heading = ngettext("{count} game in {seconds:.1f} s", "{count} games in {seconds:.1f} s", len(games))
    rows = [("", _("wins"), _("mean score"))]
    for seat, player in enumerate(players):
        mean = sum(game["scores"][seat] for game in games) / len(games)
        name = f"{player.name} ({_(find_bot(player.bot).label)})" if player.bot else player.name
        rows.append((name, str(results["wins"][seat]), f"{mean:.1f}"))
    return "\n".join([heading.format(count=len(games), seconds=results["seconds"]), *aligned_columns(rows)])


def aligned_columns(rows: Sequence[Sequence[str]]) -> list[str]:
    name_width, *widths = (max(map(_terminal_width, column)) for column in zip(*rows, strict=True))
    lines = []
    for name, *cells in rows:
        padded = isolated(name) + " " * (name_width - _terminal_width(name))
        lines.append("  ".join(["", padded, *map(str.rjust, cells, widths)]))
    return lines


def _terminal_width(text: str) -> int:
    """Accents and invisible marks take no column, and Chinese characters take two."""
    visible = (char for char in text if unicodedata.category(char) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(char) in ("W", "F") else 1 for char in visible)
