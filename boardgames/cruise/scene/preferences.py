"""What a player can set for Cruise. The launcher lists it without loading the screens."""

from boardgames.core.i18n import N_
from boardgames.core.json_fields import Field
from boardgames.ui.keys import KeyAction
from boardgames.ui.prefs import Pref

SEAT_GUESTS = KeyAction("cruise_seat", N_("Seat my guests"), "s")
END_TURN = KeyAction("cruise_done", N_("End turn"), "e")
ALL_SHIPS = KeyAction("cruise_ships", N_("All ships"), "a")
TIPS = Pref("cruise_tips", True, Field.flag)
