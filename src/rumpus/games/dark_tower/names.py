"""The numbers that the rules work with, and the names they go by in actions, views and positions."""

from typing import Final

MOST: Final = 99  # all that two digits can show

# Goods. The first five are the bazaar's wares, in the order that it shows them.
NOTHING: Final = -1
WARRIOR: Final = 0
FOOD: Final = 1
BEAST: Final = 2
SCOUT: Final = 3
HEALER: Final = 4
SWORD: Final = 5
PEGASUS: Final = 6
WARES: Final = ["warrior", "food", "beast", "scout", "healer"]
ITEMS: Final = {"beast": BEAST, "healer": HEALER, "scout": SCOUT, "sword": SWORD, "pegasus": PEGASUS}

KEYS: Final = ["brass", "silver", "gold"]  # in the order they are found

# Phases: what `seat` is being asked.
TURN: Final = 0
BATTLE: Final = 1
SIEGE: Final = 2
SHOPPING: Final = 3
COUNTING: Final = 4
CURSING: Final = 5
FIRST_KEY: Final = 6
SECOND_KEY: Final = 7
PLACING: Final = 8  # the dragon, on the map
DONE: Final = 9  # the tower's "-n", without the map
OVER: Final = 10
PHASES: Final = [
    "turn",
    "battle",
    "siege",
    "bazaar",
    "count",
    "curse",
    "first-key",
    "second-key",
    "dragon",
    "done",
    "over",
]

# The tower's actions. BUY, HAGGLE, CURSE, KEY and COUNT each begin a run, by ware, seat, key or count.
MOVE: Final = 0
TOMB: Final = 1
BAZAAR: Final = 2
SANCTUARY: Final = 3
FRONTIER: Final = 4
TOWER: Final = 5
INVENTORY: Final = 6
FIGHT: Final = 7
RETREAT: Final = 8
END: Final = 9
BUY: Final = 10
HAGGLE: Final = 15
BROWSE: Final = 20
CURSE: Final = 21
KEY: Final = 25
COUNT: Final = 28
CLEAR: Final = 127
TURN_KEYS: Final = ["move", "tomb", "bazaar", "sanctuary", "frontier", "tower", "inventory"]
TOWER_ACTIONS: Final = [
    *TURN_KEYS,
    *["fight", "retreat", "end"],
    *[f"buy:{ware}" for ware in WARES],
    *[f"haggle:{ware}" for ware in WARES],
    "browse",
    *[f"curse:{seat}" for seat in range(4)],
    *[f"key:{key}" for key in KEYS],
    *[f"count:{count}" for count in range(1, MOST + 1)],
    "clear",
]

# The journey's actions follow: `stay`, then a run of spaces for each of `go`, `fly` and `dragon`.
STAY: Final = 128
GO: Final = 129
