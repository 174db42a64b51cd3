"""Events: JSON-ready dicts that say what happened.

Each has a `type`, and a `seat` if it happened to someone. Two more keys mean the same in every game:

- `secret`: a dict of the fields that only `seat` may know.
- `reveals`: true if someone learnt something hidden, so that the action cannot be undone.
"""

from typing import Any

Event = dict[str, Any]


def told(event: Event, viewer: int | None) -> Event:
    """The event as a seat, or a spectator (`None`), may know it."""
    if "secret" not in event or event["seat"] == viewer:
        return event
    return {key: value for key, value in event.items() if key != "secret"}
