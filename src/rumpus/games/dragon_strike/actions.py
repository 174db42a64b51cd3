"""The table of actions, and the phases of a turn that offer them."""

from typing import Final

ROLL: Final = 0
TAKE_RED: Final = 1
TAKE_BLUE: Final = 2
STEAL: Final = 3  # plus the seat that is robbed
PASS: Final = 7  # after taking, so that the first choice on offer is the likelier one
GO: Final = 8  # plus the number of the space

ONLY_ROLL: Final = [ROLL]
ONLY_PASS: Final = [PASS]  # nothing to choose, so nobody is asked

OPENING: Final = 0
ROLLING: Final = 1
MOVING: Final = 2
TAKING: Final = 3
OBEYING: Final = 4
TAKING_AFTER_JUMP: Final = 5
PHASES: Final = ["opening", "roll", "move", "take", "instruction", "take-after-jump"]


def action_names(space_ids: list[str]) -> list[str]:
    steals = [f"steal:{seat}" for seat in range(PASS - STEAL)]
    return ["roll", "take:red", "take:blue", *steals, "pass", *[f"go:{name}" for name in space_ids]]
