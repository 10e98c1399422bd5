"""Describes a running program's screen as JSON. It reads what was drawn, so it holds no secret."""

from typing import Any

from boardgames.ui.app import App


def dump(app: App) -> dict[str, Any]:
    """Returns the screen's name, hotspots ("things"), texts and facts. Positions are window pixels."""
    app.lay_out()
    unit, screen = app.unit, app.top
    things = []
    for spot in app.hotspots:
        if spot.label and min(spot.visible.w, spot.visible.h) > 0:
            x, y = _uncovered_point(app, spot)
            thing = {"label": spot.label, "id": spot.id if isinstance(spot.id, str) else None}
            thing |= {
                "at": [round(x * unit), round(y * unit)],
                "rect": [round(v * unit) for v in spot.visible],
            }
            thing |= {
                "disabled": spot.disabled,
                "tooltip": spot.tooltip,
                "value": spot.value,
                "focused": spot.focused,
            }
            things.append(thing)
    return {
        "screen": type(screen).__name__,
        "screens": [type(each).__name__ for each in app.screens],
        "size": [round(side * unit) for side in app.size],
        "prompt": app.canvas.prompt,
        "busy": app.busy,
        "things": things,
        "spots": {name: [round(x * unit), round(y * unit)] for name, (x, y) in screen.spots().items()},
        "facts": dict(screen.facts()),
        "texts": app.canvas.texts,
        "toasts": list(app.notices.toasts),
        "overflows": app.canvas.overflows,
        "held": sorted(app.held),
        "in_front": app.in_front,
        "takes_plain_click": app.router.takes_plain_click(),
        "frames": app.frames,
    }


def _uncovered_point(app: App, spot: Any) -> tuple[float, float]:
    """Returns a point of the hotspot that no other covers, if possible its centre."""
    x, y, w, h = spot.visible
    shares = (0.5, 0.3, 0.7, 0.1, 0.9)
    places = ((x + w * across, y + h * down) for down in shares for across in shares)
    return next((place for place in places if app.router.at(*place) is spot), spot.visible.centre)
