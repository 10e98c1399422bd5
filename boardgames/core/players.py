"""Players, and the checks on their names, their number and the options that they chose."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from boardgames.core import file_warnings
from boardgames.core.bot_characters import character_of
from boardgames.core.bots import BOTS, find_bot
from boardgames.core.errors import Refusal
from boardgames.core.game import GameInfo, Option, OptionValue
from boardgames.core.i18n import _
from boardgames.core.json_fields import Field, Json, quote

MAX_NAME = 40
# The stored name of each style, in the order of `theme.PLAYERS`.
COLOURS = ("red", "blue", "yellow", "green", "purple", "black")
_PLAYER_KEYS = ("name", "bot", "person", "colour")
_PERSON_ID = re.compile(r"[0-9a-f]{12}")
# The `name_key` of what `default_player_name` gives, in any language.
_DEFAULT_NAME = re.compile(r"(player|spieler) [1-9][0-9]?")
_SWITCH_WORDS = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}
# These would reorder the sentence around a name.
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


@dataclass(frozen=True)
class Player:
    """`bot` is an id in `BOTS`, or None for a person. A bad name or id raises a Refusal."""

    name: str
    bot: str | None = None
    # The id of the `Person`. It is empty where it follows from the name.
    person: str = ""
    # An index into `COLOURS`. None leaves it to `style_order`.
    style: int | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        check_name(self.name)
        if self.bot is not None:
            find_bot(self.bot)


def check_name(name: str, limit: int = MAX_NAME) -> None:
    """Raises Refusal unless `name` can be shown and stored just as it was typed."""
    if not name.strip():
        raise Refusal(_("A name cannot be empty."))
    if len(name) > limit:
        message = _("The name {name} is longer than {limit} characters.")
        raise Refusal(message.format(name=quote(name), limit=limit))
    if any(unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") or c in _DIRECTION_OVERRIDES for c in name):
        raise Refusal(_("The name {name} holds a control character.").format(name=quote(name)))


def default_player_name(seat: int) -> str:
    """The name of a person who typed none, such as "Player 1"."""
    return _("Player {number}").format(number=seat + 1)


def name_key(name: str) -> str:
    """Is equal for names that differ only in letter case, spacing or the encoding of their letters."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def is_default_name(name: str) -> bool:
    return bool(_DEFAULT_NAME.fullmatch(name_key(name)))


def check_names_differ(names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if name_key(name) in seen:
            raise Refusal(_("Two seats cannot both be called {name}.").format(name=quote(name)))
        seen.add(name_key(name))


def bot_player(bot_id: str, rank: int = 0) -> Player:
    """Returns a bot with one of its level's names. Each `rank` from 0 to 5 gives another."""
    names = character_of(bot_id).names
    return Player(names[rank % len(names)], bot_id)


def unseated_bot(bot_id: str, seated_names: Collection[str]) -> Player:
    """Returns the first bot of this level whose name is not at the table."""
    taken, names = set(map(name_key, seated_names)), character_of(bot_id).names
    return Player(next((name for name in names if name_key(name) not in taken), names[0]), bot_id)


def style_order(players: Sequence[Player]) -> tuple[int, ...]:
    """Returns all the styles: one for each seat, and then those that are left.

    Of two who want one style, the earlier seat gets it. A seat with no wish gets its own number if it can.
    """
    order: dict[int, int] = {}
    seats = range(len(COLOURS))
    wishes = [(seat, player.style) for seat, player in zip(seats, players, strict=False)]
    for seat, style in (*wishes, *enumerate(seats[: len(players)])):
        if style is not None and seat not in order and style not in order.values():
            order[seat] = style
    left = (style for style in seats if style not in order.values())
    return tuple(order[seat] if seat in order else next(left) for seat in seats)


def with_styles(players: Sequence[Player]) -> tuple[Player, ...]:
    """Gives every player the style that they have at this table, so that it moves with them."""
    return tuple(
        replace(player, style=style) for player, style in zip(players, style_order(players), strict=False)
    )


def check_player_count(info: GameInfo, count: int) -> None:
    if count not in info.players:
        message = _("{game} is for {low} to {high} players, not {count}.")
        low, high = info.players[0], info.players[-1]
        raise Refusal(message.format(game=_(info.title), low=low, high=high, count=count))


def complete_options(info: GameInfo, given: Mapping[str, Json]) -> dict[str, OptionValue]:
    """Returns a value for every option: the given one, in any letter case, or the default.

    Raises a Refusal for an unknown option or value.
    """
    known = {option.name: option for option in info.options}
    options = {option.name: option.default for option in info.options}
    for name, value in given.items():
        option = known.get(name.strip().lower().replace("-", "_"))
        if option is None:
            message = _("{game} has no option {name}. Its options are: {choices}.")
            raise Refusal(message.format(game=_(info.title), name=quote(name), choices=", ".join(known)))
        options[option.name] = _option_value(option, value)
    return options


def check_solo_options(info: GameInfo, options: Mapping[str, OptionValue], players: int) -> None:
    """Raises a Refusal if complete `options` have a value that is not for this many players."""
    for option in info.options:
        if option.solo_only and players > 1 and options[option.name] != option.default:
            message = _("The option {name}={value} is for one player alone, not for {count}.")
            raise Refusal(message.format(name=option.name, value=options[option.name], count=players))


def _option_value(option: Option, value: Json) -> OptionValue:
    word = str(value).strip().lower()
    choices: Mapping[str, OptionValue] = {choice: choice for choice in option.choices} or _SWITCH_WORDS
    if word not in choices:
        message = _("The option {name} cannot be {value}. Choose from: {choices}.")
        allowed = ", ".join(option.choices or ("true", "false"))
        raise Refusal(message.format(name=option.name, value=quote(value), choices=allowed))
    return choices[word]


def player_json(player: Player) -> dict[str, Json]:
    stored: dict[str, Json] = {"name": player.name, "bot": player.bot}
    if player.person:
        stored["person"] = player.person
    if player.style is not None:
        stored["colour"] = COLOURS[player.style]
    return stored


def read_player(stored: Field) -> Player:
    stored = stored.in_any_case(_PLAYER_KEYS)
    stored.warn_of_other_keys(_PLAYER_KEYS)
    bot, person, colour = (stored.get(key) for key in ("bot", "person", "colour"))
    player = Player(stored["name"].text(), None if bot.value is None else bot.choice(tuple(BOTS)))
    # A typist may mean something else by these keys, and the game is the same without them.
    if is_person_id(person.value):
        player = replace(player, person=person.text())
    elif person.value is not None:
        _warn_of_ignored(person)
    if (word := str(colour.value).strip().lower()) in COLOURS:
        player = replace(player, style=COLOURS.index(word))
    elif colour.value is not None:
        _warn_of_ignored(colour)
    return player


def is_person_id(value: Json) -> bool:
    return isinstance(value, str) and bool(_PERSON_ID.fullmatch(value))


def _warn_of_ignored(item: Field) -> None:
    file_warnings.warn(_("a player's {value} is ignored").format(value=quote(item.value)))
