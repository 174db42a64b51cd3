"""The die and the dragon on their own, for people who have the board."""

from rumpus.games.dragon_strike.gadget.dial import Dial

GADGET = Dial
