"""The program around the games: their registry, the command line, the menus and the library."""
