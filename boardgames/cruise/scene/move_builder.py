"""Builds a person's move from clicks: what is picked up, where it goes, which wish, and which card pays."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from boardgames.core.i18n import _
from boardgames.cruise import rules
from boardgames.cruise.cards import ShipCard, Wish
from boardgames.cruise.moves import Build, Captain, Move, Play, SeatGuest
from boardgames.cruise.state import BAYS, CABINS, Spot, View


@dataclass(frozen=True)
class Guest:
    cabin: int


@dataclass(frozen=True)
class TheCaptain:
    pass


Held: TypeAlias = ShipCard | Guest | TheCaptain


class MoveBuilder:
    """It asks the rules for every reason, and holds none of its own."""

    def __init__(self, view: View, play: Callable[[Move], object], refuse: Callable[[str], object]) -> None:
        self.view, self.play, self._refuse = view, play, refuse
        self.held: Held | None = None
        self.spot: Spot | None = None
        self.wish: Wish | None = None

    @property
    def choosing_wish(self) -> bool:
        return self.held == TheCaptain() and self.spot is not None and self.wish is None

    @property
    def paying(self) -> bool:
        return self.spot is not None and not self.choosing_wish

    @property
    def aiming(self) -> bool:
        return self.held is not None and self.spot is None

    def against(self, held: Held, spot: Spot) -> str | None:
        view = self.view
        if isinstance(held, Guest):
            return rules.against_seating(view.ship, held.cabin, spot, view.board.one_per_family)
        if isinstance(held, TheCaptain):
            return rules.against_captain(view, spot)
        return (rules.against_building if held.white else rules.against_playing)(view, held.id, spot)

    def targets(self, held: Held) -> list[Spot]:
        return [spot for spot in Spot if not self.against(held, spot)]

    def against_picking(self, held: Held) -> str | None:
        """Why it could go nowhere."""
        if self.targets(held):
            return None
        if isinstance(held, TheCaptain):
            return rules.against_captain(self.view) or _(
                "There is no activity without guests for the captain."
            )
        if isinstance(held, Guest):
            party = self.view.ship.cabins[held.cabin]
            if party and party.waiting:
                return _("No free place would please the {surname} family.").format(
                    surname=party.family.surname
                )
        elif not held.white:
            return _("The destination has no free slot for a purple card.")
        return self.against(held, BAYS[0])

    def hold(self, held: Held | None) -> None:
        self.held, self.spot, self.wish = held, None, None

    def pick(self, held: Held) -> None:
        """A second click puts it down again."""
        if held == self.held:
            self.hold(None)
        elif reason := self.against_picking(held):
            self._refuse(reason)
        else:
            self.hold(held)

    def click_card(self, card: ShipCard) -> None:
        if not self.paying or card == self.held:
            self.pick(card)
            return
        assert self.spot is not None
        if isinstance(self.held, ShipCard):
            self.play(Build(self.held.id, self.spot, card.id))
        elif self.wish is not None:
            self.play(Captain(self.spot, self.wish, card.id))

    def click_spot(self, spot: Spot) -> None:
        held = self.held or self._only_taker(spot)
        if held is None:
            self._refuse(_("First pick a guest, a hand card or the captain."))
        elif reason := self.against(held, spot):
            self._refuse(reason)
        elif isinstance(held, Guest):
            self.play(SeatGuest(held.cabin, spot))
        elif isinstance(held, ShipCard) and not held.white:
            self.play(Play(held.id, spot))
        else:
            self.held, self.spot = held, spot

    def drop(self, held: Held, spot: Spot | None) -> None:
        self.hold(held)
        if spot is not None:
            self.click_spot(spot)
        if self.spot is None:
            self.hold(None)

    def choose(self, wish: Wish) -> None:
        self.wish = wish

    def carry_on(self, earlier: MoveBuilder | None) -> None:
        """Guests stay in hand while more of the family can be seated."""
        if earlier and isinstance(earlier.held, Guest) and self.targets(earlier.held):
            self.hold(earlier.held)

    def _only_taker(self, spot: Spot) -> Guest | None:
        takers = [Guest(cabin) for cabin in range(len(CABINS)) if not self.against(Guest(cabin), spot)]
        return takers[0] if len(takers) == 1 else None
