"""The action table, and the moments of a turn at which a player is asked for one."""

from typing import Final

SPIN: Final = 0
USE_CHOPPER: Final = 1
USE_SPRAY: Final = 2
USE_PUSH: Final = 3
GO: Final = 4  # and one more for each space
BEFORE_GO: Final = ["spin", "chopper", "spray", "push"]

STARTING: Final = 0  # may play a token, or spin
SPINNING: Final = 1  # has pushed the robot, and must spin
MOVING: Final = 2
FLYING: Final = 3
PHASES: Final = ["start", "spin", "move", "fly"]
