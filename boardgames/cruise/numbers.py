"""The numbers of the rules that are not in the card files. Every record keeps its own copy."""

from __future__ import annotations

from dataclasses import asdict, dataclass, replace

from boardgames.core.i18n import _
from boardgames.core.json_fields import Field, Json

# What a record without these keys was played with. Retune `TODAYS_NUMBERS`, never this.
_WHEN_NOT_STORED: dict[str, Json] = {
    "last_round": 10,
    "solo_rounds": 6,
    "families_drawn": 2,
    "destinations_drawn": 3,
    "sea_day_cards": 1,
    "fewest_face_up_pairs": 3,
    "guests_a_point": 2,
    "starter_wishes_one_per_family": 2,
    "starter_bonus": [0, 0, 0, 0],
    "title_points": [35, 49, 56, 62, 68, 74],
    "title_points_one_per_family": [24, 31, 37, 43, 48, 53],
}


@dataclass(frozen=True, slots=True)
class Numbers:
    last_round: int  # a game of several players ends here, even if families are left
    solo_rounds: int
    families_drawn: int  # for each empty cabin
    destinations_drawn: int
    sea_day_cards: int  # ship cards drawn for keeping a sea day
    fewest_face_up_pairs: int  # with more players than this, the market has a pair for each
    guests_a_point: int  # seated guests who score a point in the last round
    starter_wishes_one_per_family: int  # the most wishes that a starter family keeps under that option
    starter_bonus: tuple[int, ...]  # by seat: the points that its first starter family is worth more
    # The solo score that each title after the first takes.
    title_points: tuple[int, ...]
    title_points_one_per_family: tuple[int, ...]

    def most_rounds(self, players: int) -> int:
        return self.solo_rounds if players == 1 else self.last_round

    def to_json(self) -> Json:
        return {
            key: list(value) if isinstance(value, tuple) else value for key, value in asdict(self).items()
        }

    @classmethod
    def read(cls, data: Field) -> Numbers:
        """Reads what `to_json` wrote, within limits that the screen has room for. Raises BadData."""

        def field(key: str) -> Field:
            return data.get(key, _WHEN_NOT_STORED[key])

        return cls(
            last_round=field("last_round").integer(1, 20),
            solo_rounds=field("solo_rounds").integer(1, 20),
            families_drawn=field("families_drawn").integer(1, 4),
            destinations_drawn=field("destinations_drawn").integer(1, 4),
            sea_day_cards=field("sea_day_cards").integer(0, 3),
            fewest_face_up_pairs=field("fewest_face_up_pairs").integer(1, 4),
            guests_a_point=field("guests_a_point").integer(1, 9),
            starter_wishes_one_per_family=field("starter_wishes_one_per_family").integer(1, 3),
            starter_bonus=tuple(item.integer(0, 9) for item in field("starter_bonus").items(4)),
            title_points=_title_points(field("title_points")),
            title_points_one_per_family=_title_points(field("title_points_one_per_family")),
        )


def _title_points(data: Field) -> tuple[int, ...]:
    points = tuple(item.integer(1, 999) for item in data.items(6))
    if list(points) != sorted(set(points)):
        data.refuse(_("points that rise from title to title"))
    return points


# The rules pages and some tips spell these out in words. `tools/bench.py bots --only cruise` measures the
# solo scores at `titles.PERCENTILES`, which are the points for the titles.
TODAYS_NUMBERS = Numbers(
    last_round=10,
    solo_rounds=6,
    families_drawn=2,
    destinations_drawn=3,
    sea_day_cards=1,
    fewest_face_up_pairs=3,
    guests_a_point=2,
    starter_wishes_one_per_family=2,
    starter_bonus=(0, 0, 0, 0),
    title_points=(35, 49, 56, 62, 68, 74),
    title_points_one_per_family=(24, 31, 37, 43, 48, 53),
)
VARIED_NUMBERS = replace(
    TODAYS_NUMBERS,
    starter_wishes_one_per_family=3,
    starter_bonus=(0, 2, 3, 4),
    title_points=(53, 80, 100, 116, 125, 135),
    title_points_one_per_family=(39, 54, 71, 82, 94, 105),
)
