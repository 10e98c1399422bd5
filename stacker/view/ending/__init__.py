"""The end of a game for several players: the loser goes overboard, and the result card comes."""
