"""Helpers for playing with dictated dice."""

from rumpus.core.chance import Scripted


def play(state, action, *outcomes):
    """Take an action by name. The rules must draw exactly these outcomes."""
    state.chance = script = Scripted(outcomes)
    events = state.apply(state.game.action(action))
    assert not script.left, f"never drawn: {script.left[::-1]}"
    return events


def legal(state):
    return [state.game.action_name(action) for action in state.legal_actions()]


def kinds(events):
    return [event["type"] for event in events]
