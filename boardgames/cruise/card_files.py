"""Reads and checks the cards: from the files in assets/cruise, or from the copy of them in a record."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import count
from pathlib import Path
from typing import TypeVar

from boardgames.core.assets import asset_path
from boardgames.core.errors import BadData
from boardgames.core.i18n import _
from boardgames.core.json_fields import Field, Json, parse_json
from boardgames.cruise.cards import (
    CLASSIC,
    ON_BOARD,
    WISHES,
    CardSet,
    Destination,
    Family,
    PrintedActivity,
    Route,
    ShipCard,
    Wish,
)

FILES = ("families", "ship_cards", "destinations")
LONGEST_NAME = 24
# Enough for four players' first round; the upper limit keeps a hand-written record small.
FEWEST_CARDS, MOST_CARDS = 16, 300

Card = TypeVar("Card")


@cache
def read_card_files(folder: Path | None = None) -> dict[str, Json]:
    """Returns the checked JSON of each card file by its name. Raises BadData, which names the file."""
    content: dict[str, Json] = {}
    readers: tuple[Callable[[Field], object], ...] = (_families, _ship_cards, _destinations)
    for name, read in zip(FILES, readers, strict=True):
        path = (folder or asset_path("cruise")) / f"{name}.json"
        try:
            content[name] = parse_json(path.read_bytes())
            read(Field(content[name]))
        except (BadData, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise BadData(
                _("The card file {path} cannot be used: {cause}").format(path=path, cause=cause)
            ) from None
    return content


def todays_card_files(cards: str = CLASSIC) -> dict[str, Json]:
    """The files for a value of the option `cards`."""
    return read_card_files() if cards == CLASSIC else read_card_files(asset_path("cruise") / cards)


@cache
def todays_card_set(cards: str = CLASSIC) -> CardSet:
    return read_card_set(Field(todays_card_files(cards)))


def read_card_set(cards: Field) -> CardSet:
    """Builds the cards from what `read_card_files` returned, or from a record's copy. Raises BadData."""
    starter_sets, families, per_player = _families(cards["families"])
    routes, destinations, route_points = _destinations(cards["destinations"])
    ship_cards = _ship_cards(cards["ship_cards"])
    own_wishes = any(family.guest_wishes for group in (*starter_sets, families) for family in group)
    return CardSet(
        starter_sets, families, ship_cards, destinations, routes, route_points, *per_player, own_wishes
    )


def _families(file: Field) -> tuple[tuple[tuple[Family, ...], ...], tuple[Family, ...], tuple[int, int]]:
    """Returns the starter sets, the other families, and the two deck sizes for each player."""
    ids = count(1)
    sets = tuple(
        tuple(_family(next(ids), face) for face in group.items(3)) for group in file["starter_sets"].items(4)
    )
    families = _within_deck_size(
        file["families"], (_family(next(ids), face) for face in file["families"].items())
    )
    sizes, most = file["cards_per_player"], len(families) // 4
    return sets, families, (sizes["standard"].integer(1, most), sizes["one_per_family"].integer(1, most))


def _family(number: int, face: Field) -> Family:
    if isinstance(face["guests"].value, list):
        return _family_with_guest_wishes(number, face)
    wishes = tuple(_wish(wish) for wish in face["wishes"].items())
    if not 1 <= len(set(wishes)) == len(wishes) <= 3:
        face["wishes"].refuse(_("one to three different wishes"))
    guests, points = face["guests"].integer(2, 6), face["points"].integer(1, 20)
    return Family(number, _name(face["surname"]), guests, wishes, points)


def _family_with_guest_wishes(number: int, face: Field) -> Family:
    if not 2 <= len(face["guests"].value) <= 6:
        face["guests"].refuse(_("a list of 2 to 6 wishes, one for each guest"))
    if face.get("wishes").value is not None:
        face["wishes"].refuse(_("left out where each guest has a wish"))
    each = tuple(sorted(_wish(wish) for wish in face["guests"].items()))
    name, points = _name(face["surname"]), face["points"].integer(1, 20)
    return Family(number, name, len(each), tuple(dict.fromkeys(each)), points, each)


def _ship_cards(file: Field) -> tuple[ShipCard, ...]:
    def copies() -> Iterator[ShipCard]:
        ids = count(1)
        for colour, wishes, fewest_places in (("white", ON_BOARD, 1), ("purple", tuple(Wish), 2)):
            for face in file[colour].items():
                name, picture = _name(face["name"]), _name(face["picture"])
                wish, places = _wish(face["wish"], wishes), face["places"].integer(fewest_places, 3)
                for _copy in range(face["copies"].integer(1, 36)):
                    yield ShipCard(next(ids), name, picture, colour == "white", wish, places)

    return _within_deck_size(file, copies())


def _destinations(file: Field) -> tuple[tuple[Route, ...], tuple[Destination, ...], tuple[int, ...]]:
    """Returns the routes, the destination cards and the route points."""
    listed = file["routes"].items(6)
    routes = tuple(
        Route(index, _name(face["name"]), _name(face["symbol"])) for index, face in enumerate(listed)
    )

    def cards() -> Iterator[Destination]:
        ids = count(1)
        for route, face in zip(routes, listed, strict=True):
            for port in face["ports"].items():
                excursion = _printed(port["excursion"], tuple(Wish))
                on_board = _printed(port["on_board"], ON_BOARD)
                yield Destination(next(ids), _name(port["name"]), route, excursion, on_board)
        for _day in range(file["sea_days"].integer(0, MOST_CARDS)):
            yield Destination(next(ids))

    points = tuple(step.integer(0, 99) for step in file["route_points"].items(7))
    if list(points) != sorted(points):
        file["route_points"].refuse(_("points that never fall as a route grows"))
    return routes, _within_deck_size(file, cards()), points


def _printed(face: Field, wishes: Iterable[Wish]) -> PrintedActivity:
    wish, places = face.items(2)
    return PrintedActivity(_wish(wish, wishes), places.integer(1, 3))


def _wish(field: Field, allowed: Iterable[Wish] | None = None) -> Wish:
    return WISHES[field.choice(WISHES if allowed is None else [wish.word for wish in allowed])]


def _name(field: Field) -> str:
    name = field.text().strip()
    if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
        field.refuse(_("a name of 1 to {limit} characters").format(limit=LONGEST_NAME))
    return name


def _within_deck_size(source: Field, cards: Iterable[Card]) -> tuple[Card, ...]:
    pile = tuple(card for _count, card in zip(range(MOST_CARDS + 1), cards, strict=False))
    if not FEWEST_CARDS <= len(pile) <= MOST_CARDS:
        source.refuse(_("a deck of {low} to {high} cards").format(low=FEWEST_CARDS, high=MOST_CARDS))
    return pile
