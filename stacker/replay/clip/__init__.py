"""A fall as a picture or a film, rendered with no display."""
