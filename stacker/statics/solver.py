"""Finds the least-energy movement of rigid parts that press on each other through one-way springs."""

from __future__ import annotations

import numpy as np

from stacker.raft.solids import Floats

# In g/mm: the stiffness of a contact, and of a faint spring that keeps a falling plank's numbers finite.
_STIFFNESS = 3000.0
_TETHER = 0.002
_MOST_STEPS = 60


def solve(opening: Floats, gaps: Floats, forces: Floats, guess: Floats, limit: float) -> Floats:
    """Returns the movement at which the contacts, whose gaps are `gaps + opening @ movement`, hold `forces`.

    This is Newton's method from `guess`: the energy is quadratic while no contact opens or closes.
    It stops early once something has moved further than `limit`.
    """
    tether, forces = _TETHER / _STIFFNESS, forces / _STIFFNESS
    movement, now = guess, gaps + opening @ guess
    for _ in range(_MOST_STEPS):
        closed = now <= 1e-9
        rows = opening[closed]
        stiffness = rows.T @ rows
        stiffness.flat[:: len(forces) + 1] += tether
        step = np.linalg.solve(stiffness, forces - rows.T @ gaps[closed]) - movement
        change = opening @ step
        share = _best_share(
            now, change, float((tether * movement - forces) @ step), tether * float(step @ step)
        )
        movement, now = movement + share * step, now + share * change
        if np.abs(step).max() < 1e-7 or (share == 1 and ((now <= 1e-9) == closed).all()):
            break
        if share > 0.5 and np.abs(movement).max() > limit:
            break
    return movement


def _best_share(now: Floats, change: Floats, slope: float, curve: float) -> float:
    """An exact line search: returns the share of a step, from 0 to 1, that lowers the energy most.

    `now` are the gaps and `change` is what the whole step adds to them. `slope` and `curve` are the first
    and second derivative of the energy along the step, without the contacts.
    """
    closed = now < 0
    switches = closed != (now + change < 0)
    if not switches.any():
        return 1.0
    slope += float(change[closed] @ now[closed])
    curve += float(change[closed] @ change[closed])
    order = np.argsort(-now[switches] / change[switches], kind="stable")
    now, change = now[switches][order], change[switches][order]
    slopes = slope + np.concatenate(((0.0,), np.cumsum(np.where(change < 0, 1, -1) * change * now)))
    curves = curve + np.concatenate(((0.0,), np.cumsum(-np.abs(change) * change)))
    ends = np.append(-now / change, 1.0)
    rising = np.flatnonzero(slopes + curves * ends >= 0)
    return float(np.clip(-slopes[rising[0]] / max(curves[rising[0]], 1e-30), 0, 1)) if len(rising) else 1.0
