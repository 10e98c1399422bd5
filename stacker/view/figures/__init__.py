"""The figures as they are drawn: round models with joints and faces, and how they answer to motion."""
