"""Dog Man in words."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from rumpus.core.box import Data
from rumpus.core.events import Event
from rumpus.core.wording import Names, Piece, Space, Wording
from rumpus.games.dog_man.buddies import BUDDIES
from rumpus.games.dog_man.wording.reasons import fires, move_reason, tool_reason, tools_held
from rumpus.games.dog_man.wording.sentences import TOOL_NAMES, a_tool, counted, sentence

if TYPE_CHECKING:
    from rumpus.games.dog_man import town
    from rumpus.games.dog_man.game import DogMan

LABELS = {
    "spin": "Spin",
    "chopper": "Chopper",
    "spray": "Spray",
    "push": "Push robot",
}
MARKS = {  # the mark, what it means and its colour, unless that is its path's
    "tool": ("T", "Tool space", "magenta"),
    "jail": ("J", "jail", ""),
    "house": ("H", "Dog Man's house", "green"),
    "end": ("E", "The End", ""),
    "plain": ("", "", ""),
}
STACKS = [
    "Both of its tokens have been taken.",
    "A yellow token lies here.",
    "A purple token lies here, on top of a yellow one.",
]


class DogManWording(Wording):
    def __init__(self, game: DogMan) -> None:
        self.game = game
        self.town = game.town
        self.by_id = {space.id: space for space in game.town.spaces}

    def kind(self, space: town.Space) -> str:
        return "end" if space is self.town.red[-1] else space.kind

    def place(self, id: str) -> str:
        return self.by_id[id].name

    def to_the_end(self, id: str) -> int:
        return self.town.end - self.by_id[id].along

    def seat_names(self) -> list[str]:
        return [BUDDIES[buddy] for buddy in self.game.cast]

    def sentence(self, event: Event, names: Names) -> str:
        words = sentence(event, names, self.place)
        if event["type"] == "stomped" and (left := self.to_the_end(event["route"][-1])):
            words += f" {counted(left, 'space')} to The End."
        return words

    def prompt(self, view: Data, names: Names) -> str:
        name, player = names[view["seat"]], view["players"][view["seat"]]
        running = not view["robot"]["pieces"]
        if view["phase"] == "fly":
            return f"{name}, fly {'home' if running else 'anywhere'}! Pick a space."
        if view["phase"] == "move":
            spin = view["spin"]
            steps = f"{spin} to {view['most']} spaces" if view["most"] else counted(spin, "space")
            return f"{name}, move {steps}{' towards home' if running else ''}. Pick where to land."
        # A token whose face is hidden might be any tool, so the words give nothing away.
        tools = tools_held(view) - {"ray"}
        if view["robot"]["space"] in (None, self.town.red[0].id):
            tools.discard("push")
        ask = "spin, or play a tool first" if tools and view["phase"] == "start" else "spin"
        return f"{name}, {ask}!" + (
            f" {counted(player['turns_left'], 'turn')} to get home." if running else ""
        )

    def label(self, action: str, view: Data, names: Names) -> str:
        id = self.target(action, view)
        if id is None:
            return LABELS[action]
        verb = "Fly" if view["phase"] == "fly" else "Go"
        return f"{verb} to {self.place(id)}{self.attraction(self.by_id[id], view)}"

    def attraction(self, space: town.Space, view: Data) -> str:
        """What someone who cannot see the board needs, to choose a space."""
        robot = view["robot"]["space"]
        if robot is None:
            steps = self.town.distance(space, self.town.house)
            return f", {steps} from home" if steps else ""
        if space.id == robot:
            return " and shrink the robot" if fires(view) else ", where the robot is"
        if view["stacks"].get(space.id):
            return " and take a token"
        return f", {self.town.distance(space, self.by_id[robot])} from the robot"

    def reason(self, action: str, view: Data, names: Names) -> str:
        id = self.target(action, view)
        return tool_reason(action, view) if id is None else move_reason(self.town, self.by_id, id, view)

    def target(self, action: str, view: Data) -> str | None:
        return action.removeprefix("go:") if action.startswith("go:") else None

    def cards(self, view: Data) -> list[str]:
        return [self.card(player) for player in view["players"]] + [self.robot_card(view["robot"])]

    def card(self, player: Data) -> str:
        held = Counter(
            TOOL_NAMES[token["tool"]] if "tool" in token else f"{token['colour']} token"
            for token in player["hand"]
        )
        parts = [counted(number, name) for name, number in held.items()] or ["no tools"]
        if player["home"]:
            parts.append("home!")
        elif player["turns_left"]:
            parts.append(f"{counted(player['turns_left'], 'turn')} to get home")
        return ", ".join(parts)

    def robot_card(self, robot: Data) -> str:
        if robot["space"] is None:
            return "The robot went Ka-Blam!"
        left = self.to_the_end(robot["space"])
        jail = " It loses its next move." if robot["jailed"] else ""
        return (
            f"The robot has {counted(robot['pieces'], 'piece')}, {counted(left, 'space')} from The End.{jail}"
        )

    def spaces(self) -> list[Space]:
        drawn: list[Space] = []
        for space in self.town.spaces:
            mark, key, colour = MARKS[self.kind(space)]
            drawn.append(
                {
                    "id": space.id,
                    "name": space.name,
                    "x": space.x,
                    "y": space.y,
                    "mark": mark,
                    "key": key,
                    "colour": colour or ("red" if space.along >= 0 else "yellow"),
                    "links": [link.id for link in space.links],
                }
            )
        return drawn

    def pieces(self, view: Data, names: Names) -> list[Piece]:
        pieces: list[Piece] = [
            {"space": player["space"], "name": names[seat], "mark": str(seat + 1), "seat": seat}
            for seat, player in enumerate(view["players"])
        ]
        if view["robot"]["space"] is not None:
            pieces.append({"space": view["robot"]["space"], "name": "the robot", "mark": "R", "seat": None})
        for id, left in view["stacks"].items():
            if left:
                name, mark = ("purple token", "p") if left == 2 else ("yellow token", "y")
                pieces.append({"space": id, "name": name, "mark": mark, "seat": None})
        return pieces

    def about(self, space: str, view: Data, names: Names) -> str:
        if space not in self.by_id:
            return ""
        spot = self.by_id[space]
        facts = [f"This is {spot.name}, on the {'red' if spot.along >= 0 else 'yellow'} path."]
        match self.kind(spot):
            case "tool":
                facts.append(STACKS[view["stacks"][space]])
            case "jail":
                facts.append("If the robot lands in this jail, it loses a move.")
            case "house":
                facts.append("Everyone runs here after Ka-Blam." if self.game.run_home else "")
            case "end":
                facts.append("If the robot gets here, the Fleas win.")
        if space == view["robot"]["space"]:
            facts.append(f"The robot is here: land on it with {a_tool('ray')}!")
        facts += [f"{names[seat]} is here." for seat, p in enumerate(view["players"]) if p["space"] == space]
        return " ".join(filter(None, [*facts, self.why_not(spot, view, names)]))

    def why_not(self, space: town.Space, view: Data, names: Names) -> str:
        if view["ending"] or view["phase"] == "fly":
            return ""
        name = names[view["seat"]]
        if view["phase"] != "move":
            return f"{name} must spin before moving."
        start, spin = self.by_id[view["players"][view["seat"]]["space"]], view["spin"]
        sprayed = view["played"] == "spray"
        moves = self.town.moves(start, spin, sprayed, not view["robot"]["pieces"])
        if self.game.action(f"go:{space.id}") in moves.actions:
            return ""
        steps = self.town.distance(start, space)
        most = view["most"] or spin
        if steps > most:
            return f"It is {steps} spaces away, and {name} can go only {most}."
        how = "at least" if sprayed else "exactly"
        return f"{name} must move {how} {counted(spin, 'space')}, with no turning back."

    def scenery(self) -> Data:
        town = self.town
        return {
            "spaces": [
                {"id": space.id, "name": space.name, "kind": self.kind(space), "x": space.x, "y": space.y}
                for space in town.spaces
            ],
            "red": town.red_ids.copy(),
            "yellow": [[space.id for space in path] for path in town.yellow],
            "starts": {buddy: space.id for buddy, space in town.starts.items()},
            "spinner": town.spinner.lots.copy(),
            "cast": self.game.cast.copy(),
        }
