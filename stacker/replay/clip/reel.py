"""The shots of a reel: the best moments of all the Raft games of a series, or of one game."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path

from boardgames.core import record_listing, record_store
from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.core.record import Header
from stacker.replay.awards import Award, AwardKind, awards_of
from stacker.replay.clip.shots import HOLD_SECONDS, Caption, Shot, fall_caption, move_shot
from stacker.replay.clip.time_lapse import MOST_SECONDS
from stacker.replay.screens import award_buttons
from stacker.replay.timeline import Timeline
from stacker.turn.match_types import RaftMatch

# A run of rematches has no end, so a reel is made from its last games only.
_MOST_GAMES = 12


def games_of_series(match: RaftMatch, folder: Path | None = None) -> list[RaftMatch]:
    """The match and the finished Raft games of its series, in order. A damaged record is left out."""
    series = _series_id(match.header)
    listed = chain.from_iterable(map(record_listing.scan, filter(None, (folder, record_listing.folder()))))
    found = {
        header.id: (_place(header), each.path)
        for each in listed
        if each.summary and each.summary.status.over
        if _series_id(header := each.summary.header) == series and header.game == match.header.game
    }
    found.pop(match.header.id, None)
    matches = [match]
    for _order, path in sorted(found.values())[1 - _MOST_GAMES :]:
        with suppress(Refusal):
            matches.append(record_store.load(path, lambda _id: match.game))
    return sorted(matches, key=lambda each: _place(each.header))


def reel(matches: Sequence[RaftMatch]) -> list[Shot]:
    """The best award of each kind, and then the biggest falls while there is time, in the order of play.

    Raises a Refusal if there is neither.
    """
    games = {Timeline(match): _place(match.header)[0] for match in matches}
    chosen: list[Shot] = []
    seconds_left = MOST_SECONDS - HOLD_SECONDS - 0.5
    for shot in _best_first(games):
        if all(shot.subject is not other.subject for other in chosen):
            if (seconds_left := seconds_left - shot.seconds) < 0:
                break
            chosen.append(shot)
    if not chosen:
        raise Refusal(_("There are no best moments yet: nothing has fallen, wobbled or reached far."))
    return sorted(chosen, key=lambda shot: ([*games].index(shot.timeline), shot.cut.time_at(0)))


def _best_first(games: dict[Timeline, int]) -> Iterator[Shot]:
    """`games` has each game's number in the series."""

    def numbered(timeline: Timeline, caption: Caption) -> Caption:
        game = _("Game {number}").format(number=games[timeline])
        return caption._replace(detail=f"{game} · {caption.detail}") if len(games) > 1 else caption

    awards = [(timeline, award) for timeline in games for award in awards_of(timeline)]
    has_save = any(award.kind is AwardKind.SAVE for _timeline, award in awards)
    for kind in AwardKind:
        entries = [entry for entry in awards if entry[1].kind is kind]
        if entries and not (kind is AwardKind.WOBBLE and has_save):
            timeline, award = max(entries, key=lambda entry: entry[1].amount)
            yield move_shot(timeline, award.timed_move, numbered(timeline, _award_caption(timeline, award)))
    falls = [(timeline, fall) for timeline in games for fall in timeline.falls]
    for timeline, fall in sorted(falls, key=lambda entry: -entry[1].pieces):
        yield move_shot(timeline, fall.timed_move, numbered(timeline, fall_caption(timeline, fall)))


def _award_caption(timeline: Timeline, award: Award) -> Caption:
    sentence = f"{award_buttons.title_of(award)}: {timeline.names[award.seat]}"
    return Caption(award.seat, sentence, award_buttons.feat(award, timeline.names))


def _series_id(header: Header) -> str:
    """Unlike the tally, a reel keeps the games of somebody else's series together."""
    return header.series.id if header.series else header.id


def _place(header: Header) -> tuple[int, float]:
    return header.series.number if header.series else 1, header.date.timestamp()
