"""The spinner, for people who have the real board."""

from rumpus.games.dog_man.gadget.spinner import Spinner

GADGET = Spinner
