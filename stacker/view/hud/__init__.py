"""What lies over the scene: cards, steps, buttons and labels."""
