"""How an explorer stands, for the search and the coach. Chances and pulls are in percent.

A pull says how soon, with good choices, a pawn can expect to land on a goal: each turn's wait fades it.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from rumpus.core.game import Game
from rumpus.core.judge import Judge
from rumpus.core.state import State
from rumpus.games.dragon_strike import items
from rumpus.games.dragon_strike.actions import GO, ROLLING
from rumpus.games.dragon_strike.game import DragonStrike
from rumpus.games.dragon_strike.pieces import (
    BOTH,
    EGGS,
    MOVE_TO_JEWEL,
    NO_SEAT,
    NOTHING,
    PASSAGE,
    ROLL_AGAIN,
    TAKE_EGGS,
    TAKE_JEWEL,
    Explorer,
    Space,
)
from rumpus.games.dragon_strike.state import DragonState

FADE: Final = 0.85
URGE: Final = 0.02  # for each stage on the way to the steps
STAGES: Final = 8
SEEKING_FIRST, CARRYING_FIRST, SEEKING_SECOND, CARRYING_SECOND, CLIMBING, ON_STEPS, ESCAPING, CHASING = range(
    STAGES
)


class DragonJudge(Judge):
    def __init__(self, game: Game) -> None:
        assert isinstance(game, DragonStrike)
        super().__init__(game)
        self.model = "race"
        cave = self.cave = game.cave
        self.faces = list(cave.die.chances().items())
        self.home = self.pull([cave.entrance], False)
        self.nest = self.pull([cave.nest], True)
        self.shortcut = self.pull(self.of_kind(MOVE_TO_JEWEL), False)
        self.theft = self.pull(self.of_kind(TAKE_JEWEL), False)
        # Landing on Take the Eggs is worth as much as the way home from it is short.
        self.ambush = self.pull(self.of_kind(TAKE_EGGS), False, self.home)
        self.pulls: list[list[i64] | None] = [None] * len(cave.spaces)
        self.chances: list[list[i64] | None] = [None] * len(cave.spaces)
        sweeps = [cave.dragon.sweeps[name] for name in cave.dragon.odds.lots]
        self.danger: list[i64] = [
            100 * len([sweep for sweep in sweeps if sweep.strikes(space)]) // len(sweeps)
            for space in cave.spaces
        ]
        self.takes_eggs = [self.lands_on_kind(space, TAKE_EGGS) for space in cave.spaces]
        self.takes_jewel = [self.lands_on_kind(space, TAKE_JEWEL) for space in cave.spaces]
        self.jumps = [self.lands_on_kind(space, MOVE_TO_JEWEL) for space in cave.spaces]

    def of_kind(self, kind: i64) -> list[Space]:
        return [space for space in self.cave.spaces if space.kind == kind]

    def pull(self, goals: list[Space], climbing: bool, worth: list[i64] | None = None) -> list[i64]:
        """Spread outwards from the goals, revisiting a space whenever one in its range improves."""
        spaces = self.cave.spaces
        prize = [0.0] * len(spaces)
        for goal in goals:
            prize[goal.number] = 100.0 if worth is None else float(worth[goal.number])
        pull = [0.0] * len(spaces)
        order = sorted(spaces, key=lambda space: self.cave.distance(space, goals[0])) if goals else []
        change = 1.0
        while change > 0.4:
            change = 0.0
            for space in order:
                total = 0.0
                for face, chance in self.faces:
                    best = 0.0
                    for action in (space.climbs if climbing else space.walks)[face]:
                        end = spaces[action - GO]
                        best = max(
                            best,
                            max(
                                prize[end.number],
                                pull[end.number] * (1.0 if end.kind == ROLL_AGAIN else FADE),
                            ),
                        )
                        if end.kind == PASSAGE and end.exit is not None:
                            best = max(best, pull[end.exit.number] * FADE)
                    total += chance * best
                change = max(change, total - pull[space.number])
                pull[space.number] = total
        return [int(value) for value in pull]

    def pull_to(self, start: Space, goal: Space) -> i64:
        table = self.pulls[goal.number]
        if table is None:
            table = self.pulls[goal.number] = self.pull([goal], False)
        return table[start.number]

    def lands_on(self, start: Space, goal: Space) -> i64:
        """The chance that one roll allows it."""
        table = self.chances[start.number]
        if table is None:
            chances = [0.0] * len(self.cave.spaces)
            for face, chance in self.faces:
                for action in start.walks[face]:
                    chances[action - GO] += chance
            table = self.chances[start.number] = [round(100 * chance) for chance in chances]
        return table[goal.number]

    def lands_on_kind(self, start: Space, kind: i64) -> i64:
        total = 0.0
        for face, chance in self.faces:
            if any(self.cave.spaces[action - GO].kind == kind for action in start.walks[face]):
                total += chance
        return round(100 * total)

    def settled(self, state: State) -> bool:
        assert isinstance(state, DragonState)
        return state.phase == ROLLING

    def candidates(self, state: State) -> list[int]:
        """Waiting below the steps for an ambush to tire can go on for ever, so hard just climbs."""
        assert isinstance(state, DragonState)
        return [] if self.stage(state, state.me) == CLIMBING else state.offer()

    def urge(self, state: State, seat: i64) -> float:
        assert isinstance(state, DragonState)
        return URGE * float(min(self.stage(state, state.explorers[seat]), CLIMBING))

    def stage(self, state: DragonState, explorer: Explorer) -> i64:
        if explorer.carrying == EGGS:
            return ESCAPING
        if explorer.space.on_steps():
            return ON_STEPS
        if state.climber != NO_SEAT:
            return CHASING
        if explorer.collected == BOTH:
            return CLIMBING
        return (SEEKING_SECOND if explorer.collected else SEEKING_FIRST) + (1 if explorer.carrying else 0)

    def features(self, state: State, seat: i64) -> list[int]:
        assert isinstance(state, DragonState)
        me = state.explorers[seat]
        here = me.space.number
        players = state.game.players
        stage = self.stage(state, me)
        features = [0] * (3 * STAGES + 26)
        features[stage] = 1
        # The leading rival, and the chance that a rival's next roll robs this explorer.
        lead = robbed = stalked = ambushed = i64(0)
        leader = me
        for other in state.explorers:
            if other is not me:
                theirs = self.stage(state, other)
                if leader is me or theirs % CHASING > lead % CHASING:
                    leader, lead = other, theirs
                there = other.space.number
                if me.carrying == EGGS:
                    robbed += self.lands_on(other.space, me.space) + self.takes_eggs[there]
                    ambushed += self.ambush[there]
                    stalked += max(0, self.home[there] - self.home[here] + 10)
                elif other.carrying == NOTHING and other.needs(me.carrying):
                    robbed += self.lands_on(other.space, me.space) + self.takes_jewel[there]
                    stalked += self.theft[there]
        features[STAGES + lead] = 1
        first = state.seat == seat
        at = 3 * STAGES
        features[at] = players - 2
        features[at + 1] = 1 if first else 0
        features[at + 2] = (seat - state.seat + players) % players
        features[at + 3] = self.nest[leader.space.number] if lead in (CLIMBING, ON_STEPS) else 0
        features[at + 4] = self.home[leader.space.number] if lead in (CARRYING_FIRST, CARRYING_SECOND) else 0
        if stage in (SEEKING_FIRST, SEEKING_SECOND):
            best = second = now = i64(0)
            for loose in state.loose:
                if me.needs(loose.item):
                    onward = self.home[loose.space.number]
                    pull = self.pull_to(me.space, loose.space) * onward // 100
                    best, second = max(best, pull), max(second, min(best, pull))
                    now += self.lands_on(me.space, loose.space) * onward // 100
                    features[at + 5] = max(features[at + 5], onward * self.shortcut[here] // 100)
                    features[at + 6] = max(features[at + 6], onward * self.jumps[here] // 100)
            for other in state.explorers:
                if me.needs(other.carrying):
                    features[at + 7] += self.lands_on(me.space, other.space)
                    features[at + 8] = self.takes_jewel[here]
                    features[at + 9] = self.theft[here]
            features[2 * STAGES + stage] = best
            features[at + 10] = second
            features[at + 11] = now
        elif stage in (CLIMBING, ON_STEPS):
            features[2 * STAGES + stage] = self.nest[here]
        elif stage == CHASING:
            eggs = items.eggs_space(state)
            carried = items.egg_carrier(state) is not None
            features[2 * STAGES + stage] = self.home[here]
            features[at + 12] = self.ambush[here]
            if eggs is not self.cave.nest:
                loose_or_carried = at + (13 if carried else 16)
                features[loose_or_carried] = self.home[eggs.number]
                features[loose_or_carried + 1] = self.lands_on(me.space, eggs)
                features[loose_or_carried + 2] = (
                    self.takes_eggs[here] if carried else self.pull_to(me.space, eggs)
                )
        else:
            features[2 * STAGES + stage] = self.home[here]
            features[at + 19] = self.danger[here]
            features[at + 20] = self.lands_on(me.space, self.cave.entrance)
            features[at + 21] = robbed
            features[at + 22] = 0 if first else robbed
            features[at + 23] = stalked
            features[at + 24] = ambushed
        # Whoever is not about to climb had better be near an ambush when the eggs come out.
        features[at + 25] = self.ambush[here] if stage < ON_STEPS and lead >= CARRYING_SECOND else 0
        return features


JUDGE: Final = DragonJudge
