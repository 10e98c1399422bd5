"""The loungers, the towels on them, and Luigi."""

from __future__ import annotations

from typing import NamedTuple

from boardgames.pool.numbers import Ruleset


class Lawn(NamedTuple):
    """A named tuple of bit sets, since a bot makes thousands of lawns for one decision."""

    towels: tuple[int, ...]  # by seat, the places it holds
    luigis: tuple[int, ...]  # by line, Luigi's step
    free: int
    watched: int  # places on a line that has a Luigi
    locked: int

    @classmethod
    def empty(cls, rules: Ruleset) -> Lawn:
        return cls((0,) * rules.players, (0,) * len(rules.lines), (1 << len(rules.loungers)) - 1, 0, 0)

    def owner(self, place: int) -> int | None:
        for seat, held in enumerate(self.towels):
            if held >> place & 1:
                return seat
        return None

    def swappable(self, seat: int) -> int:
        return self.watched & ~(self.locked | self.towels[seat])

    def locks(self, rules: Ruleset) -> int:
        return self.luigis.count(rules.locked_step)

    def held(self, seat: int) -> int:
        return self.towels[seat].bit_count()

    def value(self, rules: Ruleset, seat: int) -> int:
        return sum(rules.prices[place] for place in places_in(self.towels[seat]))

    def lay(self, rules: Ruleset, seat: int, place: int) -> Lawn:
        """The lawn with `seat`'s towel on a place that is free or swappable."""
        towels, luigis, free, watched, locked = self
        bit = 1 << place
        if free & bit:
            free ^= bit
            held = list(towels)
            for line in rules.lines_through[place]:
                places = rules.lines[line].places
                if not places & free:
                    luigis = (*luigis[:line], 1, *luigis[line + 1 :])
                    watched |= places
        else:
            held = [places & ~bit for places in towels]
            for line in rules.lines_through[place]:
                if step := luigis[line]:
                    luigis = (*luigis[:line], step + 1, *luigis[line + 1 :])
                    if step + 1 == rules.locked_step:
                        locked |= rules.lines[line].places
        held[seat] |= bit
        return Lawn(tuple(held), luigis, free, watched, locked)


def places_in(places: int) -> list[int]:
    found = []
    while places:
        lowest = places & -places
        found.append(lowest.bit_length() - 1)
        places ^= lowest
    return found
