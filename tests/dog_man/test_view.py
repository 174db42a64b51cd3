from tests.dog_man.town import town
from tests.support import play


def observed(state, seat):
    """The numbers that are not zero, by name."""
    names = [name for name, _ in state.game.observed()]
    return {name: number for name, number in zip(names, state.observe(seat), strict=True) if number}


def test_an_observation_starts_from_the_observing_seat():
    state = town(
        "a: spray, ray", "g: yellow push", "13", robot="6", jailed=True, pieces=2, secret=True, first=3
    )
    play(state, "spray", 4)
    assert observed(state, 1) == {
        "phase": 2,
        "token played this turn, from 1": 3,
        "spin": 4,
        "seats until the one to act": 2,
        "seats until the one that starts a round": 1,
        "robot's pieces": 2,
        "robot is jailed": 1,
        "robot's steps to The End": 8,
        "own space, low byte": 21,
        "spent ray": 1,
        "spent spray": 1,
        **{f"tokens on {space}": 2 for space in "28bc"},
        **{f"tokens on {space}": 1 for space in "ij"},
        "seat +0: steps to the robot": 6,
        "seat +0: steps to the house": 1,
        "seat +0: push seen": 1,
        "seat +0: yellow tokens": 1,
        "seat +1: steps to the robot": 7,
        "seat +1: steps to the house": 12,
        "seat +2: steps to the robot": 5,
        "seat +2: steps to the house": 6,
        "seat +2: purple tokens": 1,
    }


def test_in_the_run_home_there_is_no_robot_to_observe():
    seen = observed(town("f", pieces=0), 0)
    assert {name: number for name, number in seen.items() if not name.startswith("tokens on")} == {
        "own space, low byte": 20,
        "spent ray": 3,
        "seat +0: steps to the house": 1,
        "seat +0: turns left": 3,
    }


def test_a_view_shows_the_turn_so_far():
    state = town("a: spray", "h")
    turns = [state.view()]
    for move in [("spray", 2), ("go:d",), ("spin", 3)]:
        play(state, *move)
        turns.append(state.view())
    assert [(view["phase"], view["played"], view["spin"], view["most"]) for view in turns] == [
        ("start", None, None, None),
        ("move", "spray", 2, 4),
        ("start", None, None, None),
        ("move", None, 3, None),
    ]
