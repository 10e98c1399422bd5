"""Cruise: run a ship and grant its guests' wishes. After Dream Cruise by Schuster and Kischkel."""
