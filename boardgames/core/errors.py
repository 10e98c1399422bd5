"""Errors whose text is meant for the player."""


class Refusal(Exception):
    """Bad input. Its text is one translated message that names the cause."""


class MalformedMove(Refusal):
    """The text is no move of this game."""


class IllegalMove(Refusal):
    """A well-formed move that the rules forbid now."""


class BadData(Refusal):
    """A file, or a part of one, is not what it should be."""


class Unavailable(Refusal):
    """This computer lacks something, such as a display. The text says what to do."""
