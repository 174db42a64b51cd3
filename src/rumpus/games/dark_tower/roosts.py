"""The spaces on which the dragon's pawn may be put."""

from __future__ import annotations

from mypy_extensions import i64

from rumpus.games.dark_tower.board import Space


class Roosts:
    """Nearly the whole board is on offer, so one game keeps its list and only moves the pawns' gaps."""

    def __init__(self, every: list[int], in_buildings: bool) -> None:
        self.every = every
        self.in_buildings = in_buildings
        self.actions = every.copy()
        self.gaps: list[int] = []  # places in `every`, the last first

    def avoid(self, pawns: list[Space]) -> None:
        while self.gaps:
            gap = self.gaps.pop()
            self.actions.insert(gap, self.every[gap])
        place = self.last_taken(pawns, len(self.every))
        while place >= 0:
            self.actions.pop(place)
            self.gaps.append(place)
            place = self.last_taken(pawns, place)

    def last_taken(self, pawns: list[Space], before: i64) -> i64:
        last: i64 = -1
        for space in pawns:
            place = space.number if self.in_buildings else space.open_number
            if last < place < before:
                last = place
        return last
