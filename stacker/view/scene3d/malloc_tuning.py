"""Tunes glibc's allocator. Freed textures would fragment its heap, so each game would need more memory."""

import ctypes
import sys
from functools import cache

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


@cache
def keep_large_blocks_off_heap() -> None:
    """Fixes the mmap threshold, which glibc would otherwise raise to the largest block freed so far."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, 1 << 20)
        mallopt(_M_TRIM_THRESHOLD, 8 << 20)


def release_free_memory() -> None:
    """Returns the free pages in the middle of the heap to the system."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
