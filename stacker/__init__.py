"""The 3D stacking game and the program around it."""
