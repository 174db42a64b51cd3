"""The replacement tower, for the middle of a real board."""

from rumpus.games.dark_tower.gadget.keypad import Keypad

GADGET = Keypad
