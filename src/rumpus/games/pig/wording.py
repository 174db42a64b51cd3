"""Pig in words."""

from rumpus.core.box import Data
from rumpus.core.events import Event
from rumpus.core.wording import Names, Wording


class PigWording(Wording):
    def __init__(self, players: int) -> None:
        self.players = players

    def seat_names(self) -> list[str]:
        return [f"Player {seat + 1}" for seat in range(self.players)]

    def sentence(self, event: Event, names: Names) -> str:
        match event["type"]:
            case "rolled" if event["face"] == 1:
                return f"{names[event['seat']]} rolls 1 and loses the pot."
            case "rolled":
                return f"{names[event['seat']]} rolls {event['face']}. The pot is {event['pot']}."
            case "held":
                return f"{names[event['seat']]} holds and has {event['score']}."
        return f"{names[event['winners'][0]]} wins!"

    def prompt(self, view: Data, names: Names) -> str:
        return f"{names[view['seat']]}, the pot is {view['pot']}. Roll or hold?"

    def cards(self, view: Data) -> list[str]:
        return [f"{score} points" for score in view["scores"]]
