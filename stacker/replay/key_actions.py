"""The replay keys that players can rebind. The launcher imports this module, so keep its imports light."""

from boardgames.core.i18n import N_
from boardgames.ui.keys import KeyAction

XRAY = KeyAction("raft.xray", N_("X-ray"), "x")
WATCH_AGAIN = KeyAction("raft.watch_again", N_("Watch the fall again"), "v")
SAVE_CLIP = KeyAction("raft.save_clip", N_("Save a clip of the fall"), "c")
