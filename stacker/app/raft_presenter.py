"""What the library shows of Raft's records."""

from __future__ import annotations

from dataclasses import replace

from PIL import Image

from boardgames.core.i18n import N_, _, ngettext
from boardgames.core.match import AnyMatch
from boardgames.core.record import Header, Summary
from boardgames.ui.record_presenter import PuzzleName, RecordPresenter, Statistic
from stacker.codes import scenario
from stacker.raft import variants
from stacker.solo import daily, puzzles
from stacker.view import result_texts


def _biggest_fall(summary: Summary) -> int:
    pieces = summary.status.details.get("biggest_fall")
    return pieces if isinstance(pieces, int) else 0


def _describe_fall(pieces: int) -> str:
    text = ngettext("Biggest fall: {count} piece", "Biggest fall: {count} pieces", pieces)
    return text.format(count=pieces)


def _has_goal(header: Header) -> bool:
    return header.mode == puzzles.MODE or scenario.HAS_GOAL in header.tags


class RaftPresenter(RecordPresenter):
    statistics = (Statistic(N_("Biggest fall"), "waves", _biggest_fall, _describe_fall),)

    def mode_labels(self, header: Header) -> list[str]:
        if header.mode == scenario.MODE:
            return list(filter(None, (_("Workshop"), scenario.title_of(header))))
        if header.mode == puzzles.MODE:
            puzzle = puzzles.named_in(header)
            return [_("Puzzle"), _(puzzle.title)] if puzzle else [_("Puzzle")]
        if daily.day_of(header):
            return [_("Daily raft")]
        # A header names a variant only if it is not the classic one.
        chosen = (values.get(str(header.options.get(name))) for name, values in variants.DESCRIPTIONS.items())
        return [_(variant.label) for variant in chosen if variant]

    def mode(self, header: Header) -> str:
        named = {scenario.MODE: N_("Workshop"), puzzles.MODE: N_("Puzzles"), daily.MODE: N_("Daily raft")}
        if header.mode in named:
            return named[header.mode]
        is_played = not all(player.bot for player in header.players)
        return N_("Reach") if is_played and variants.is_reach(header.options) else super().mode(header)

    def puzzle(self, header: Header) -> PuzzleName | None:
        if header.mode == scenario.MODE and (fingerprint := header.tags.get(scenario.MODE)):
            # Without the name that this one try may have been given.
            title = scenario.title_of(replace(header, title="") if header.title else header)
            unnamed = _("Puzzle") if scenario.HAS_GOAL in header.tags else _("Workshop")
            return PuzzleName(f"{scenario.MODE} {fingerprint}", title or unnamed)
        puzzle = puzzles.named_in(header)
        return PuzzleName(f"{puzzles.MODE} {puzzle.id}", _(puzzle.title)) if puzzle else None

    def merit(self, summary: Summary) -> int:
        return puzzles.is_solved(summary) if _has_goal(summary.header) else super().merit(summary)

    def score_texts(self, summary: Summary) -> list[str]:
        """Penalties get a minus sign, or they would look like points. A solo score is in the result."""
        scores = summary.status.scores
        return [f"−{score}" if score else "0" for score in scores] if len(scores) > 1 else [""]

    def solo_result(self, summary: Summary) -> str:
        if _has_goal(summary.header):
            return _("Solved") if puzzles.is_solved(summary) else _("Not solved")
        return result_texts.solo_score(summary.status.scores[0], variants.is_reach(summary.header.options))

    def has_best(self, header: Header) -> bool:
        """At a table, the scores are penalties."""
        return header.mode == "solo"

    def thumbnail(self, match: AnyMatch, size: tuple[int, int]) -> Image.Image:
        from stacker.replay.clip.export import render_thumbnail

        return render_thumbnail(match, size)
