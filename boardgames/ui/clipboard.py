"""The system's clipboard, for text."""


def read() -> str:
    """Returns the clipboard's text, or "" if it holds none or cannot be reached."""
    import copykitten

    try:
        return copykitten.paste()
    except copykitten.CopykittenError:
        return ""


def write(text: str) -> bool:
    """Returns whether the text is on the clipboard."""
    import copykitten

    try:
        copykitten.copy(text)
    except copykitten.CopykittenError:
        return False
    return True
