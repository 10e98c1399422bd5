"""The keys of replays that can be rebound. The launcher imports this, so it stays cheap."""

from boardgames.core.i18n import N_
from boardgames.ui.keys import KeyAction

XRAY = KeyAction("raft.xray", N_("X-ray"), "x")
