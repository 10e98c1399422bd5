"""The viewer, the instant replay and the X-ray."""
