"""The 3D stage: draws any set of poses, in a window or with no display. It knows nothing of play."""
