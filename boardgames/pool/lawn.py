"""The loungers, the towels on them, and Luigi."""

from __future__ import annotations

from typing import NamedTuple

from boardgames.pool.numbers import Ruleset


class Lawn(NamedTuple):
    """Who holds which lounger. Sets of places are bit sets, as `Ruleset` explains.

    It is a named tuple of ints because a bot makes thousands of lawns for one decision.
    """

    towels: tuple[int, ...]  # by seat, the places it holds
    luigis: tuple[int, ...]  # by line: 0 with no Luigi, 1 once the line is full, and 1 more for each swap
    free: int
    with_luigi: int  # places on a line that has a Luigi
    locked: int

    @classmethod
    def empty(cls, rules: Ruleset) -> Lawn:
        return cls((0,) * rules.players, (0,) * len(rules.lines), (1 << len(rules.loungers)) - 1, 0, 0)

    def owner(self, place: int) -> int | None:
        """The seat whose towel is on the place, or None if it is free."""
        for seat, held in enumerate(self.towels):
            if held >> place & 1:
                return seat
        return None

    def swappable(self, seat: int) -> int:
        """The places where `seat` may swap another player's towel, whatever the price."""
        return self.with_luigi & ~(self.locked | self.towels[seat])

    def locks(self, rules: Ruleset) -> int:
        """The number of locked lines."""
        return self.luigis.count(rules.locked_step)

    def towel_count(self, seat: int) -> int:
        return self.towels[seat].bit_count()

    def value_sum(self, rules: Ruleset, seat: int) -> int:
        """The sum of the row values of the seat's loungers."""
        return sum(rules.prices[place] for place in places_in(self.towels[seat]))

    def lay(self, rules: Ruleset, seat: int, place: int) -> Lawn:
        """Returns the lawn with `seat`'s towel on a free or swappable place, and the Luigis moved on."""
        towels, luigis, free, with_luigi, locked = self
        bit = 1 << place
        if free & bit:
            free ^= bit
            held = list(towels)
            for line in rules.lines_through[place]:
                places = rules.lines[line].places
                if not places & free:
                    luigis = (*luigis[:line], 1, *luigis[line + 1 :])
                    with_luigi |= places
        else:
            held = [places & ~bit for places in towels]
            for line in rules.lines_through[place]:
                if step := luigis[line]:
                    luigis = (*luigis[:line], step + 1, *luigis[line + 1 :])
                    if step + 1 == rules.locked_step:
                        locked |= rules.lines[line].places
        held[seat] |= bit
        return Lawn(tuple(held), luigis, free, with_luigi, locked)


def places_in(places: int) -> list[int]:
    """Lists the members of a bit set: `places_in(0b1010)` is `[1, 3]`."""
    found = []
    while places:
        lowest = places & -places
        found.append(lowest.bit_length() - 1)
        places ^= lowest
    return found
