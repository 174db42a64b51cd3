"""A spinner that keeps the rounds. The board is on the table, so players say what they landed on."""

from rumpus.core.box import Data
from rumpus.core.chance import Chance
from rumpus.core.errors import BadRecord
from rumpus.core.events import Event
from rumpus.core.fields import Fields
from rumpus.core.gadget import Gadget
from rumpus.core.phrases import counted
from rumpus.games.dog_man import rounds, turn
from rumpus.games.dog_man.buddies import BUDDIES
from rumpus.games.dog_man.game import BOX, DogMan
from rumpus.games.dog_man.tokens import CHOPPER, NO_TOOL, PUSH, SPRAY
from rumpus.games.dog_man.wording.sentences import ENDINGS, sentence

NAMES = [f"Player {seat + 1}" for seat in range(len(BUDDIES))]
MOST_ROUNDS = 9999

# What the spinner is waiting for, with its keys.
WAITS = {
    "set-up": ["spin", "fewer", "more", "run-home"],
    "player": ["spin", "spray", "chopper", "push"],
    "pushed": ["spin"],
    "robot": ["spin"],
    "runner": ["spin", "spray", "chopper", "home"],
    "arrival": ["home", "not-home"],
}
# Who has just landed somewhere, with what the players may say about it.
LANDINGS = {"nobody": [], "buddy": ["hit"], "robot": ["jail", "end"], "pushed robot": ["jail"]}


class Spinner(Gadget):
    title = "The spinner"
    keys = (*dict.fromkeys(key for keys in (*WAITS.values(), *LANDINGS.values()) for key in keys), "undo")

    def __init__(self, chance: Chance, saved: Fields | None = None) -> None:
        super().__init__(chance)
        self.before: Data | None = None  # what `undo` goes back to
        if saved is None:
            self.set_up(3, True)
            return
        if (before := saved.get("before", None).optional(lambda value: value.table())) is not None:
            self.restore(before)
            self.before = self.tally()
        self.restore(saved)

    def set_up(self, players: int, run_home: bool) -> None:
        game = BOX.open({"players": players, "run_home": run_home})
        assert isinstance(game, DogMan)
        self.state = game.set_up(self.chance)
        self.waiting = "set-up"
        self.landed = "nobody"
        self.round = 1
        self.shown: int | None = None  # where the arrow points

    def live_keys(self) -> list[str]:
        undo = ["undo"] if self.before else []
        if self.state.is_over:
            return undo
        players = self.state.rules.players
        at_a_limit = {"fewer": players == 1, "more": players == len(BUDDIES)}
        return [key for key in WAITS[self.waiting] + LANDINGS[self.landed] if not at_a_limit.get(key)] + undo

    def press(self, key: str) -> list[Event]:
        if key not in self.live_keys():
            return []
        rules = self.state.rules
        if key in ("fewer", "more", "run-home"):
            players = rules.players + (key == "more") - (key == "fewer")
            self.set_up(players, rules.run_home != (key == "run-home"))
            return []
        if key == "undo":
            self.restore(Fields(self.before, "before", BadRecord))
            self.before = None
            return [{"type": "undone", "text": "Taken back."}]
        # A spin stands, but anything the players said may have been a slip of the finger.
        self.before = None if key in ("spin", "spray", "push") else self.tally()
        self.state.telling, self.state.story = True, []
        self.landed = "nobody"
        self.carry_out(key)
        return [event | {"text": sentence(event, NAMES)} for event in self.state.story]

    def carry_out(self, key: str) -> None:
        state = self.state
        match key:
            case "spin" if self.waiting == "robot":
                self.spin_robot({"type": "stomped"})
                self.landed = "robot"
                self.begin_round()
            case "spin":
                self.move(PUSH if self.waiting == "pushed" else NO_TOOL)
            case "spray":
                self.move(SPRAY)
            case "chopper":
                self.move(CHOPPER)
            case "push":
                self.spin_robot({"type": "pushed", "seat": state.seat})
                self.landed, self.waiting = "pushed robot", "pushed"
            case "jail":
                rounds.jail_robot(state)
            case "end":
                state.finish(rounds.THE_END, [])
            case "hit":
                self.hit()
            case _:
                buddy = state.buddies[state.seat]
                if key == "home":
                    buddy.space = state.town.house
                rounds.end_running_turn(state, buddy)
                self.waiting = "runner"

    def spin_robot(self, event: Event) -> None:
        self.shown = self.chance.draw(self.state.town.spinner)
        self.state.tell(event | {"spin": self.shown})

    def move(self, tool: int) -> None:
        state = self.state
        state.played = tool
        if tool == CHOPPER:
            state.tell({"type": "played", "seat": state.seat, "kind": "chopper"})
        else:
            turn.spin(state)
            self.shown = state.spin
        if rounds.robot_is_gone(state):
            self.waiting = "arrival"
            return
        self.landed = "buddy" if turn.may_fire(state) else "nobody"
        self.waiting = "player"
        if rounds.pass_turn(state):
            self.waiting = "robot"
            if rounds.robot_sits_out(state):
                self.begin_round()

    def begin_round(self) -> None:
        self.round = min(self.round + 1, MOST_ROUNDS)
        self.waiting = "player"

    def last_mover(self) -> int:
        return (self.state.seat - 1) % self.state.rules.players

    def hit(self) -> None:
        """The turn passed on at the spin, so the shot is the previous player's."""
        state = self.state
        following, state.seat = state.seat, self.last_mover()
        rounds.shrink_robot(state)
        if rounds.robot_is_gone(state):
            self.waiting = "runner"
        else:
            state.seat = following

    def face(self) -> Data:
        face = self.tally()
        return face | {
            "keys": self.live_keys(),
            "spinner": self.state.town.spinner.lots.copy(),
            "shooter": self.last_mover() if self.landed == "buddy" else None,
            "text": self.caption(),
        }

    def caption(self) -> str:
        state = self.state
        name = NAMES[state.seat]
        if state.is_over:
            return ENDINGS[state.ending]
        return {
            "set-up": f"{counted(state.rules.players, 'player')}. {name} starts: spin!",
            "player": f"{name} is next: spin, or play a tool.",
            "pushed": f"Now {name} spins to move.",
            "robot": "Now spin for the robot!",
            "runner": f"{name} has {counted(state.buddies[state.seat].turns_left, 'turn')} to get home.",
            "arrival": f"Did {name} reach Dog Man's house?",
        }[self.waiting]

    def tally(self) -> Data:
        state = self.state
        return {
            "players": [
                {"home": rounds.is_home(state, buddy), "turns_left": buddy.turns_left}
                for buddy in state.buddies
            ],
            "run_home": state.rules.run_home,
            "round": self.round,
            "seat": state.seat,
            "waiting": self.waiting,
            "landed": self.landed,
            "spin": self.shown,
            "pieces": state.pieces,
            "jailed": state.jailed,
            "ending": state.ending or None,
        }

    def save(self) -> Data:
        return self.tally() | {"before": self.before}

    def restore(self, saved: Fields) -> None:
        players = [entry.table() for entry in saved.get("players").each(1, len(BUDDIES))]
        self.set_up(len(players), saved.get("run_home").flag())
        state = self.state
        self.round = saved.get("round").whole(1, MOST_ROUNDS)
        self.waiting = saved.get("waiting").choice(WAITS)
        self.landed = saved.get("landed").choice(LANDINGS)
        self.shown = saved.get("spin").optional(lambda value: value.whole(1, state.town.top_spin))
        state.seat = saved.get("seat").whole(0, len(players) - 1)
        state.pieces = saved.get("pieces").whole(0, rounds.PIECES)
        state.jailed = saved.get("jailed").flag()
        state.ending = saved.get("ending").optional(lambda value: value.choice(ENDINGS)) or ""
        state.is_over = bool(state.ending)
        gone = rounds.robot_is_gone(state)
        if gone != (self.waiting in ("runner", "arrival")) or (gone and self.landed != "nobody"):
            saved.fail(f"a robot with {counted(state.pieces, 'piece')} does not fit the rest of this game")
        for buddy, fields in zip(state.buddies, players, strict=True):
            if fields.get("home").flag():
                buddy.space = state.town.house
            running = gone and not state.is_over and not rounds.is_home(state, buddy)
            buddy.turns_left = fields.get("turns_left").whole(int(running), rounds.TURNS_HOME)
