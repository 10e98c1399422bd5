"""The HUD, which is drawn over the scene: player panels, prompt, buttons and labels."""
