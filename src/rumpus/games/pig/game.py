"""The rules of Pig: roll as often as you dare, and hold before a 1 takes the pot."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from rumpus.core.box import Box, Data
from rumpus.core.chance import Chance, Seeded, even
from rumpus.core.fields import Fields
from rumpus.core.game import Game
from rumpus.core.numbers import Numbers
from rumpus.core.options import Settings, players
from rumpus.core.state import State
from rumpus.games.pig.wording import PigWording

ROLL: Final = 0
HOLD: Final = 1
ROLL_OR_HOLD: Final = [ROLL, HOLD]
ONLY_HOLD: Final = [HOLD]
GOAL: Final = 100
MOST: Final = GOAL + 5
DIE: Final = even("die", range(1, 7))


class Pig(Game):
    def __init__(self, box: Box, options: Settings, board: Data) -> None:
        super().__init__(box, options, board, ["roll", "hold"])

    def set_up(self, chance: Chance) -> State:
        return PigState(self, chance, [0] * self.players, 0)

    def wording(self) -> PigWording:
        return PigWording(self.players)

    def observed(self) -> list[tuple[str, int]]:
        return [("pot", MOST)] + [(f"score of seat +{later}", MOST) for later in range(self.players)]


class PigState(State):
    def __init__(self, game: Game, chance: Chance, scores: list[i64], pot: i64) -> None:
        super().__init__(game, chance)
        self.scores = scores
        self.pot = pot

    def offer(self) -> list[int]:
        return ONLY_HOLD if self.scores[self.seat] + self.pot >= GOAL else ROLL_OR_HOLD

    def act(self, action: i64) -> None:
        if action == ROLL:
            face: i64 = self.chance.draw(DIE)
            self.pot = 0 if face == 1 else self.pot + face
            if self.telling:
                self.tell({"type": "rolled", "seat": self.seat, "face": face, "pot": self.pot})
            if face != 1:
                return
        else:
            score = self.scores[self.seat] + self.pot
            self.scores[self.seat] = score
            self.pot = 0
            if self.telling:
                self.tell({"type": "held", "seat": self.seat, "score": score})
            if score >= GOAL:
                self.finish("goal", [self.seat])
                return
        self.seat = self.game.seat_after(self.seat)

    def suggest(self, rng: Seeded) -> i64:
        return HOLD if self.pot >= 20 else self.offer()[0]

    def blank(self) -> State:
        return PigState(self.game, self.chance, self.scores.copy(), self.pot)

    def save(self) -> Data:
        return {"scores": self.scores.copy(), "pot": self.pot}

    def restore(self, position: Fields) -> None:
        count = self.game.players
        self.scores = [
            score.whole(0, MOST) for score in position.get("scores", self.scores).each(count, count)
        ]
        self.pot = position.get("pot", 0).whole(0, MOST - self.scores[self.seat])

    def fault(self) -> str:
        return "a finished game has one winner" if self.is_over and len(self.won) != 1 else ""

    def show(self, seat: int | None) -> Data:
        return self.save()  # Pig has no secrets

    def measure(self, seat: i64, numbers: Numbers) -> None:
        for number in (self.pot, *self.scores[seat:], *self.scores[:seat]):
            numbers.add(number)


BOX: Final = Box("pig", "Pig", "Roll as often as you dare.", [players(2, 4, 2)], Pig, example=True)
