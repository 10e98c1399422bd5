"""What is printed on the cards. Names are untranslated, and `id` counts from 1 within each kind of card."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum

from boardgames.core.i18n import N_, _


class Wish(IntEnum):
    SPORT = 0
    CULTURE = 1
    RELAXATION = 2
    CITY = 3
    COUNTRYSIDE = 4
    BEACH = 5

    @property
    def word(self) -> str:
        """The wish as moves and card files spell it, such as "sport"."""
        return self.name.lower()

    @property
    def label(self) -> str:
        return _(_WISH_LABELS[self])


_WISH_LABELS = (N_("Sport"), N_("Culture"), N_("Relaxation"), N_("City"), N_("Countryside"), N_("Beach"))
WISHES = {wish.word: wish for wish in Wish}
ON_BOARD = (Wish.SPORT, Wish.CULTURE, Wish.RELAXATION)
SEA_DAY = N_("Sea day")
# The values of the option `cards`.
CLASSIC, VARIED = "classic", "varied"


@dataclass(frozen=True, slots=True)
class Family:
    id: int
    surname: str
    guests: int
    wishes: tuple[Wish, ...]
    points: int
    # The one wish of each guest. If it is empty, any of `wishes` pleases any guest.
    guest_wishes: tuple[Wish, ...] = ()


@dataclass(frozen=True, slots=True)
class ShipCard:
    id: int
    name: str
    picture: str
    white: bool
    wish: Wish
    places: int


@dataclass(frozen=True, slots=True)
class Route:
    index: int
    name: str
    symbol: str


@dataclass(frozen=True, slots=True)
class PrintedActivity:
    wish: Wish
    places: int


@dataclass(frozen=True, slots=True)
class Destination:
    """A port, or a sea day, which has no route and nothing printed."""

    id: int
    name: str = SEA_DAY
    route: Route | None = None
    excursion: PrintedActivity | None = None
    on_board: PrintedActivity | None = None

    @property
    def at_sea(self) -> bool:
        return self.route is None


@dataclass(frozen=True, slots=True)
class CardSet:
    """Every card that a game is dealt from, and the numbers that are tuned with the cards."""

    starter_sets: tuple[tuple[Family, ...], ...]
    families: tuple[Family, ...]
    ship_cards: tuple[ShipCard, ...]
    destinations: tuple[Destination, ...]
    routes: tuple[Route, ...]
    # For a route of 1, 2, 3... cards; the last also stands for longer ones.
    route_points: tuple[int, ...]
    cards_per_player: int
    cards_per_player_one_per_family: int
    # Whether any family shows a wish for each guest.
    has_guest_wishes: bool
