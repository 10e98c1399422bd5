"""Stacks, measures and an audit of the physics, which the tests and the benchmarks share."""
