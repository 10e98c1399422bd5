"""Cruise's tutorial: one arranged solo round, and the start of the next."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from copy import deepcopy

from boardgames.core.i18n import N_, _
from boardgames.core.json_fields import Field
from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.cruise.card_files import read_card_set
from boardgames.cruise.cards import VARIED, Destination, ShipCard, Wish
from boardgames.cruise.game import CARDS, GAME
from boardgames.cruise.moves import Build, Done, Keep, Move, Play, SeatGuest, SendCaptain, Take
from boardgames.cruise.rules import nothing_left_to_do
from boardgames.cruise.scene.move_builder import CaptainPiece, Guest, Held
from boardgames.cruise.scene.play_screen import CruiseScreen
from boardgames.cruise.scene.snapshot import CruiseMatch
from boardgames.cruise.state import Phase, Ship, Spot
from boardgames.ui.tutorial import Coach, Step

# The steps' texts describe these cards, so they are laid over whatever the card files say.
_FAMILIES = [
    {"surname": "Okafor", "guests": 2, "wishes": ["city", "beach"], "points": 2},
    {"surname": "Lindgren", "guests": ["culture", "culture", "beach"], "points": 4},
    {"surname": "Moreau", "guests": ["relaxation", "countryside", "countryside"], "points": 5},
]
_PORT = {"name": "Barcelona", "excursion": ["city", 2], "on_board": ["sport", 1]}
_WHITE = [
    {"name": "Cinema", "picture": "film", "wish": "culture", "places": 2, "copies": 1},
    {"name": "Table tennis", "picture": "paddle", "wish": "sport", "places": 1, "copies": 2},
]
_PURPLE = {"name": "Balloon ride", "picture": "balloon", "wish": "countryside", "places": 2, "copies": 1}
_SPARE_CARDS = 2, 3


def tutorial_screen() -> CruiseScreen:
    screen = CruiseScreen(_arranged_match(), saves=False)
    screen.coach = Coach(screen, _steps(screen))
    return screen


def _arranged_match() -> CruiseMatch:
    dealt = Match.new(GAME, [Player(_("Captain"))], {CARDS.name: VARIED}, seed=1)
    setup = deepcopy(dealt.setup)
    files = setup["cards"]
    files["families"]["starter_sets"][0] = _FAMILIES
    files["destinations"]["routes"][0]["ports"][0] = _PORT
    files["ship_cards"]["white"][:0] = _WHITE
    files["ship_cards"]["purple"].append(_PURPLE)
    cards = read_card_set(Field(files))
    ports, ship_cards = cards.destinations, cards.ship_cards
    setup["starter_sets"] = [0]
    setup["destinations"] = _with_top(ports, ports[0], ports[-1], ports[len(ports) // 4])
    # The face-down pair is dealt first.
    others = ship_cards[8:-1:7][:6]
    setup["ship_cards"] = _with_top(ship_cards, *others[:2], ship_cards[0], ship_cards[-1], *others[2:])
    return Match(GAME, dealt.header, setup, {"hands": [list(_SPARE_CARDS)]})


def _with_top(deck: Sequence[Destination | ShipCard], *top: Destination | ShipCard) -> list[int]:
    return [card.id for card in dict.fromkeys((*top, *deck))]


def _steps(screen: CruiseScreen) -> list[Step]:
    match = screen.match
    cinema, *_others, balloon = match.state.board.card_set.ship_cards

    def ship() -> Ship:
        return match.state.board.ships[0]

    def reached(round_number: int, phase: Phase) -> Callable[[], bool]:
        return lambda: (match.state.board.round, match.state.board.phase) >= (round_number, phase)

    def clicks(held: Held, piece: Hashable, spot: str) -> Callable[[], list[Hashable]]:
        """Points at whichever click of a cast-off move comes next."""

        def next_click() -> list[Hashable]:
            builder = screen.builder
            if builder is None or builder.held != held:
                return [_("Cancel") if builder and builder.spot is not None else piece]
            if builder.paying:
                return [f"card {number}" for number in _SPARE_CARDS]
            return [Wish.BEACH.word if builder.choosing_wish else spot]

        return next_click

    def seats_or_ends(move: Move) -> bool:
        return isinstance(move, SeatGuest) or (move == Done() and nothing_left_to_do(match.view(0)))

    return [
        Step(
            N_("Your guests"),
            N_(
                "Three families are on board. Each guest wants a place at an activity.\n\nOnce all its "
                "guests have had one, a family scores the points in its star."
            ),
            points_at=lambda: [("cabin", index) for index in range(3)],
        ),
        Step(
            N_("Set the route"),
            N_(
                "The Okafors would like a city or a beach. Barcelona has two places for a walk in the "
                "city.\n\nClick Barcelona."
            ),
            reached(1, Phase.PREPARE),
            lambda move: move == Keep(0),
            lambda: ["keep 1"],
        ),
        Step(
            N_("Take two cards"),
            N_(
                "Ship cards bring more places. A tick marks a wish that one of your guests has.\n\nTake "
                "the cinema and the balloon ride."
            ),
            reached(1, Phase.CAST_OFF),
            lambda move: move == Take(0),
            lambda: ["take 1"],
        ),
        Step(
            N_("Seat guests"),
            N_("Click the Okafor family. Then click the excursion twice, once for each guest."),
            lambda: ship().seated == 2,
            lambda move: move == SeatGuest(0, Spot.SHORE),
            clicks(Guest(0), ("cabin", 0), "shore"),
        ),
        Step(
            N_("Purple is free"),
            N_(
                "In the Moreau family each guest has a wish of their own. Two want the countryside.\n\n"
                "Play the balloon ride into the purple slot. It lasts one round."
            ),
            lambda: ship().activities[Spot.SLOT1] is not None,
            lambda move: move == Play(balloon.id, Spot.SLOT1),
            clicks(balloon, f"card {balloon.id}", "slot1"),
        ),
        Step(
            N_("White stays"),
            N_(
                "A white card stays on your ship for good, but costs one other card.\n\nBuild the cinema "
                "into a bay, and pay with table tennis."
            ),
            lambda: len(match.state.hands[0]) == 1,
            lambda move: isinstance(move, Build) and move.card == cinema.id,
            clicks(cinema, f"card {cinema.id}", "bay1"),
        ),
        Step(
            N_("The captain helps"),
            N_(
                "Nobody wants sport, but one Lindgren wants a beach.\n\nSend the captain to “On board”, "
                "choose the beach, and pay with your last card."
            ),
            lambda: ship().captain_sent,
            lambda move: isinstance(move, SendCaptain) and (move.spot, move.wish) == (Spot.DECK, Wish.BEACH),
            clicks(CaptainPiece(), "captain", "deck"),
        ),
        Step(
            N_("Seat the rest"),
            N_(
                "“Seat my guests” fills the places for you.\n\nWith nothing left to do, "
                "your turn ends by itself."
            ),
            lambda: match.state.board.round == 2 and screen.builder is not None,
            seats_or_ends,
            lambda: [] if ship().seated > 2 else ["seat guests"],
        ),
        Step(
            N_("New families"),
            N_(
                "Two happy families have scored 6 points. One Moreau waits for the next round.\n\nWelcome "
                "a family for each empty cabin, whichever you like."
            ),
            reached(2, Phase.ROUTE),
            points_at=lambda: ["keep 1", "keep 2"],
        ),
        Step(
            N_("That is Cruise"),
            N_(
                "A game has about six such rounds. Ports of the same route score too, and the most points "
                "win.\n\nThe light bulb gives advice, and says why."
            ),
            points_at=lambda: [_("Hint")],
        ),
    ]
