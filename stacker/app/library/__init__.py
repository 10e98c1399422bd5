"""The library of saved games. All that it knows of a particular game comes from that game's presenter."""
