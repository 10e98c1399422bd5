"""The hotel terrace. Everything here draws from a `Moment`, which holds no secret."""
