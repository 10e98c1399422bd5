"""The puzzles by chapter, the easiest first. An id is stored with the scores, so it never changes."""

from dataclasses import replace

from tools.puzzles.designs import barrel, box, jetty, steps, twins, wreck

_CHAPTERS = {"box": box, "jetty": jetty, "barrel": barrel, "twins": twins, "steps": steps, "wreck": wreck}
DESIGNS = tuple(
    replace(design, base=base) for base, chapter in _CHAPTERS.items() for design in chapter.DESIGNS
)
