"""Builds a person's move from clicks: what is picked up, where it goes, which wish, and which card pays."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from boardgames.core.i18n import _
from boardgames.cruise import rules
from boardgames.cruise.cards import ShipCard, Wish
from boardgames.cruise.moves import Build, Move, Play, SeatGuest, SendCaptain
from boardgames.cruise.state import BAYS, CABINS, Spot, View


@dataclass(frozen=True)
class Guest:
    cabin: int


@dataclass(frozen=True)
class CaptainPiece:
    pass


Held: TypeAlias = ShipCard | Guest | CaptainPiece


class MoveBuilder:
    """Calls `play` with each finished move, and `refuse` with the reason for each click that is illegal."""

    def __init__(self, view: View, play: Callable[[Move], object], refuse: Callable[[str], object]) -> None:
        self.view, self.play, self._refuse = view, play, refuse
        self.held: Held | None = None
        self.spot: Spot | None = None
        self.wish: Wish | None = None

    @property
    def choosing_wish(self) -> bool:
        return self.held == CaptainPiece() and self.spot is not None and self.wish is None

    @property
    def paying(self) -> bool:
        return self.spot is not None and not self.choosing_wish

    @property
    def choosing_spot(self) -> bool:
        return self.held is not None and self.spot is None

    def why_not_at(self, held: Held, spot: Spot) -> str | None:
        view = self.view
        if isinstance(held, Guest):
            return rules.why_not_seat(view.ship, held.cabin, spot, view.board.one_per_family)
        if isinstance(held, CaptainPiece):
            return rules.why_not_send_captain(view, spot)
        return (rules.why_not_build if held.white else rules.why_not_play)(view, held.id, spot)

    def targets(self, held: Held) -> list[Spot]:
        """The spots where `held` may go."""
        return [spot for spot in Spot if not self.why_not_at(held, spot)]

    def why_not_pick(self, held: Held) -> str | None:
        """Why `held` can go nowhere, or None if it has a target."""
        if self.targets(held):
            return None
        if isinstance(held, CaptainPiece):
            return rules.why_not_send_captain(self.view) or _(
                "There is no activity without guests for the captain."
            )
        if isinstance(held, Guest):
            occupants = self.view.ship.cabins[held.cabin]
            if occupants and occupants.waiting:
                return _("No free place would please the {surname} family.").format(
                    surname=occupants.family.surname
                )
        elif not held.white:
            return _("The destination has no free slot for a purple card.")
        return self.why_not_at(held, BAYS[0])

    def hold(self, held: Held | None) -> None:
        self.held, self.spot, self.wish = held, None, None

    def pick(self, held: Held) -> None:
        """Picks `held` up, or puts it down if it is picked up already."""
        if held == self.held:
            self.hold(None)
        elif reason := self.why_not_pick(held):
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
            self.play(SendCaptain(self.spot, self.wish, card.id))

    def click_spot(self, spot: Spot) -> None:
        held = self.held or self._only_guest_for(spot)
        if held is None:
            self._refuse(_("First pick a guest, a hand card or the captain."))
        elif reason := self.why_not_at(held, spot):
            self._refuse(reason)
        elif isinstance(held, Guest):
            self.play(SeatGuest(held.cabin, spot))
        elif isinstance(held, ShipCard) and not held.white:
            self.play(Play(held.id, spot))
        else:
            self.held, self.spot = held, spot

    def drop(self, held: Held, spot: Spot | None) -> None:
        """Ends a drag over `spot`, or over no spot."""
        self.hold(held)
        if spot is not None:
            self.click_spot(spot)
        if self.spot is None:
            self.hold(None)

    def choose(self, wish: Wish) -> None:
        self.wish = wish

    def keep_guest_from(self, earlier: MoveBuilder | None) -> None:
        """Picks up the next guest of the family that `earlier` held, if one more can be seated."""
        if earlier and isinstance(earlier.held, Guest) and self.targets(earlier.held):
            self.hold(earlier.held)

    def _only_guest_for(self, spot: Spot) -> Guest | None:
        guests = [Guest(cabin) for cabin in range(len(CABINS)) if not self.why_not_at(Guest(cabin), spot)]
        return guests[0] if len(guests) == 1 else None
