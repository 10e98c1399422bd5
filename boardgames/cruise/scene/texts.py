"""The sentences on Cruise's screens: names, the log, prompts, tips and hints."""

from __future__ import annotations

from boardgames.core.i18n import N_, _, ngettext
from boardgames.cruise.cards import Destination, Family, ShipCard
from boardgames.cruise.moves import Build, Keep, Move, Play, SeatGuest, SendCaptain, Take
from boardgames.cruise.rules import card_in_hand
from boardgames.cruise.scene.move_builder import CaptainPiece, Guest, MoveBuilder
from boardgames.cruise.scene.snapshot import CruiseMatch
from boardgames.cruise.scoring import pending_points, winners
from boardgames.cruise.state import BAYS, Board, Phase, Ship, Spot, State, View
from boardgames.ui.texts import LogLine, who_won

PHASE_NAMES = {
    Phase.EMBARK: N_("Embark"),
    Phase.ROUTE: N_("Set the route"),
    Phase.PREPARE: N_("Prepare"),
    Phase.CAST_OFF: N_("Cast off"),
    Phase.DISEMBARK: N_("Disembark"),
}
_ONLOOKERS_PROMPTS = {
    Phase.EMBARK: N_("{name} is choosing a family."),
    Phase.ROUTE: N_("{name} is choosing a destination."),
    Phase.PREPARE: N_("{name} is choosing a pair of ship cards."),
    Phase.CAST_OFF: N_("{name} is casting off."),
    Phase.DISEMBARK: N_("Happy families go ashore, and the destination joins the routes."),
}
_PLAYERS_PROMPTS = {
    Phase.EMBARK: N_("{name}, welcome one of these families on board."),
    Phase.ROUTE: N_("{name}, choose this round’s destination."),
    Phase.PREPARE: N_("{name}, take a pair of ship cards."),
    Phase.CAST_OFF: N_("{name}, play cards and seat your guests, then end your turn."),
}
_TIPS = {
    Phase.EMBARK: N_(
        "A family scores its star once all its guests have had a place. A wish above a guest is theirs alone."
    ),
    Phase.ROUTE: N_(
        "Each circle is a place for a guest with that wish. A family scores once all its guests have had "
        "one. Ports of one route score too."
    ),
    Phase.PREPARE: N_(
        "White cards stay on your ship, purple ones last one round. A tick marks a wish of your guests."
    ),
}


def spot_name(ship: Ship, spot: Spot) -> str:
    activity = ship.activities[spot]
    if activity and activity.card:
        return _(activity.card.name)
    if spot in BAYS:
        return _("Bay {number}").format(number=spot + 1)
    if spot in (Spot.SHORE, Spot.DECK):
        return _("Excursion") if spot is Spot.SHORE else _("On board")
    return _("Slot {number}").format(number=spot - Spot.SLOT1 + 1)


def card_name(card: Family | Destination | ShipCard) -> str:
    return _("{surname} family").format(surname=card.surname) if isinstance(card, Family) else _(card.name)


def places(count: int, wish: str) -> str:
    return ngettext("{wish}, {count} place.", "{wish}, {count} places.", count).format(wish=wish, count=count)


def describe(card: Family | Destination | ShipCard) -> str:
    """The card's tooltip, with one sentence a line."""
    if isinstance(card, Family):
        wishes = _("Wishes: {wishes}.").format(wishes=", ".join(wish.label for wish in card.wishes))
        if card.guest_wishes:
            each = (f"{card.guest_wishes.count(wish)} × {wish.label}" for wish in card.wishes)
            wishes = _("Each guest has one wish: {wishes}.").format(wishes=", ".join(each))
        worth = _("Points once all {guests} guests have had a place: {points}.")
        return f"{wishes}\n{worth.format(guests=card.guests, points=card.points)}"
    if isinstance(card, Destination):
        lines = [places(each.places, each.wish.label) for each in (card.excursion, card.on_board) if each]
        return "\n".join(lines) or _("A sea day counts for whichever of your routes scores most with it.")
    use = (
        _("Stays in a bay. Costs one other hand card.")
        if card.white
        else _("Goes on the destination, for free.")
    )
    return f"{_(card.name)}\n{places(card.places, card.wish.label)}\n{use}"


def describe_on_board(board: Board, ship: Ship, family: Family) -> str:
    printed = board.card_set.starter_sets[ship.starter_set][0]
    if family.id != printed.id or family.points == printed.points:
        return describe(family)
    bonus = _("Of these, {points} make up for your later seat.").format(points=family.points - printed.points)
    return f"{describe(family)}\n{bonus}"


def log_lines(match: CruiseMatch, index: int) -> tuple[LogLine, ...]:
    """The log of the first `index` moves. It names only cards that were laid open."""
    lines: list[LogLine] = [(None, _round_line(match.states[0]))]
    guests = 0
    for before, step, after in zip(match.states, match.history[:index], match.states[1:], strict=False):
        name = match.players[step.seat].name
        guests = guests + 1 if isinstance(step.move, SeatGuest) else 0
        if guests > 1:
            lines.pop()
        lines.append((step.seat, _move_line(name, before, step.move, guests)))
        if after.board.round != before.board.round:
            lines.append((None, _round_line(after)))
    return tuple(lines)


def _round_line(state: State) -> str:
    text = _("Round {number}, the last") if state.view(None).round_is_last else _("Round {number}")
    return text.format(number=state.board.round)


def _move_line(name: str, state: State, move: Move, guests: int) -> str:
    board = state.board
    ship, hand = board.ships[board.mover], state.hands[board.mover]
    match move:
        case Keep(index):
            card = state.drawn[index]
            if isinstance(card, Family):
                return _("{name} welcomes the {surname} family.").format(name=name, surname=card.surname)
            text = _("{name} stays at sea.") if card.at_sea else _("{name} sets course for {port}.")
            return text.format(name=name, port=_(card.name))
        case Take(None):
            text = (
                _("{name} takes the face-down pair.")
                if board.solo
                else _("{name} takes the hidden pair and the hat.")
            )
            return text.format(name=name)
        case Take(int(pair)):
            return _("{name} takes {cards}.").format(name=name, cards=pair_name(board.market[pair]))
        case Build(card=number):
            return _("{name} builds: {card}.").format(name=name, card=_(card_in_hand(hand, number).name))
        case Play(card=number):
            return _("{name} plays: {card}.").format(name=name, card=_(card_in_hand(hand, number).name))
        case SendCaptain(spot, wish):
            text = _("{name} sends the captain: {activity} is {wish}.")
            return text.format(name=name, activity=spot_name(ship, spot), wish=wish.label)
        case SeatGuest():
            text = ngettext("{name} seats {count} guest.", "{name} seats {count} guests.", guests)
            return text.format(name=name, count=guests)
    points = pending_points(board, ship)
    text = ngettext("{name} ends the turn: {count} point.", "{name} ends the turn: {count} points.", points)
    return text.format(name=name, count=points)


def pair_name(pair: tuple[ShipCard, ...]) -> str:
    return " + ".join(_(card.name) for card in pair)


def onlookers_prompt(board: Board, names: tuple[str, ...]) -> str:
    """The prompt while nobody at the screen has to act."""
    if board.seat is not None:
        return _(_ONLOOKERS_PROMPTS[board.phase]).format(name=names[board.seat])
    best = [names[seat] for seat in winners(board)]
    return who_won(best) if best else _("The voyage is over.")


def players_prompt(view: View, builder: MoveBuilder | None, name: str) -> str:
    """The prompt for the person to move. `builder` is None while the last move is still being shown."""
    holding, paying = (builder.held, builder.paying) if builder else (None, False)
    if view.drawn_count and not view.drawn:
        return _("{name}, click your cards to turn them over. Everyone else, look away.").format(name=name)
    if builder and builder.choosing_wish:
        return _("Which wish shall the captain grant there?")
    if isinstance(holding, CaptainPiece):
        if paying:
            return _("The captain costs one card: choose the hand card to discard.")
        return _("Send the captain to a lit activity. That will cost one hand card.")
    if isinstance(holding, Guest):
        return _("Choose a lit activity for this guest.")
    if isinstance(holding, ShipCard):
        text = _("{card}: choose a lit slot of the destination. It is free.")
        if paying:
            text = _("{card} costs one card: choose the hand card to discard.")
        elif holding.white:
            text = _("{card}: choose a lit bay. That will cost one other hand card.")
        return text.format(card=_(holding.name))
    if view.round_is_last and view.board.phase is Phase.EMBARK:
        return _("Last round, {name}! A family scores only if you can seat all of it now.").format(name=name)
    return _(_PLAYERS_PROMPTS[view.board.phase]).format(name=name)


def tip(builder: MoveBuilder) -> str:
    """A tip for beginners, or "". Tips come in round 1; the one on embarking comes in round 2."""
    view = builder.view
    phase, ship = view.board.phase, view.ship
    if view.board.round != (2 if phase is Phase.EMBARK else 1):
        return ""
    if phase is Phase.EMBARK and not view.board.card_set.has_guest_wishes:
        return _(
            "A family scores its star once all its guests have had a place. Any one of its wishes will do."
        )
    if phase in _TIPS:
        return _(_TIPS[phase])
    playable = any(builder.targets(card) for card in view.hand)
    if playable and not ship.seated:
        return _("First add places: click or drag a hand card. Whatever you do now can be undone.")
    if any(builder.targets(Guest(cabin)) for cabin in range(len(ship.cabins))):
        return _("Click a family, then a lit activity. Or let “Seat my guests” score what it can now.")
    if playable:
        return _("Your hand cards could add more places. Play them now, or keep them for a later round.")
    if builder.targets(CaptainPiece()):
        return _("For one hand card the captain turns an empty activity into any wish. Or end your turn.")
    return _("Guests who are still waiting stay on board for the next round. End your turn.")
