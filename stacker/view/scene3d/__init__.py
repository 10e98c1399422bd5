"""The 3D renderer. It draws any set of poses, in a window or offscreen, and handles no input."""
