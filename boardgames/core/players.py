"""Players, and the checks on their names, their number and the options that they chose."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

from boardgames.core.bots import BOTS, find_bot
from boardgames.core.errors import Refusal
from boardgames.core.game import GameInfo, Option, OptionValue
from boardgames.core.i18n import _
from boardgames.core.json_fields import Field, Json, quote

MAX_NAME = 40
_PLAYER_KEYS = ("name", "bot")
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


def bot_player(bot_id: str, seat: int) -> Player:
    """Returns a bot with its usual name, such as "Bot 2 (Hard)"."""
    label = _(find_bot(bot_id).label)
    return Player(_("Bot {number} ({level})").format(number=seat + 1, level=label), bot_id)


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


def read_player(field: Field) -> Player:
    field = field.in_any_case(_PLAYER_KEYS)
    field.warn_of_other_keys(_PLAYER_KEYS)
    bot = field.get("bot")
    return Player(field["name"].text(), None if bot.value is None else bot.choice(tuple(BOTS)))
