"""The program: registry of games, command line, launcher and library."""
