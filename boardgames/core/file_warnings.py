"""Warnings about a file that was read all the same, such as an unknown key."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_MOST_WARNINGS = 10
_collected: ContextVar[list[str] | None] = ContextVar("file_warnings", default=None)


@contextmanager
def collected() -> Iterator[list[str]]:
    """Yields a list that receives the first few warnings, each once. Outside it, warnings are dropped."""
    texts: list[str] = []
    token = _collected.set(texts)
    try:
        yield texts
    finally:
        _collected.reset(token)


def is_wanted() -> bool:
    """Whether a further warning would be kept."""
    texts = _collected.get()
    return texts is not None and len(texts) < _MOST_WARNINGS


def warn(text: str) -> None:
    texts = _collected.get()
    if texts is not None and is_wanted() and text not in texts:
        texts.append(text)
