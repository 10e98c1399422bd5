"""What a player can set for Pool. The launcher lists it without loading the screens."""

from boardgames.core.i18n import N_
from boardgames.ui.keys import KeyAction

END_TURN = KeyAction("pool_done", N_("End turn"), "e")
