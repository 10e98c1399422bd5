"""Cruise on the screen."""
