"""The built-in map: its walks, its fairness, and a drawing that agrees with its links."""

import math
import tomllib
from collections import Counter, defaultdict
from importlib.resources import files
from itertools import combinations, pairwise

import pytest

BOARD = tomllib.loads(files("rumpus.games.dark_tower").joinpath("board.toml").read_text("utf-8"))
SPACES = {space["id"]: space for space in BOARD["spaces"]}
KINGDOMS = [kingdom["name"].lower() for kingdom in BOARD["kingdoms"]]
WALKS = {
    "citadel": {"tomb": 2, "ruin": 3, "bazaar": 2, "sanctuary": 2, "tower": 4, "entry": 4, "exit": 4},
    "tomb": {"ruin": 3, "bazaar": 2, "sanctuary": 4, "tower": 4, "entry": 2, "exit": 4},
    "ruin": {"bazaar": 2, "sanctuary": 2, "tower": 3, "entry": 4, "exit": 2},
    "bazaar": {"sanctuary": 3, "tower": 2, "entry": 2, "exit": 2},
    "sanctuary": {"tower": 4, "entry": 5, "exit": 2},
    "entry": {"exit": 4},
}
RADIUS = 500
SHORTEST_BORDER = 24

each_kingdom = pytest.mark.parametrize("kingdom", KINGDOMS)


def turned(space_id, quarters=1):
    kingdom, place = space_id.split("-")
    return f"{KINGDOMS[(KINGDOMS.index(kingdom) + quarters) % 4]}-{place}"


def find(kingdom, place):
    frontier = f"{kingdom}-frontier"
    return {"entry": turned(frontier, -1), "exit": frontier}.get(place, f"{kingdom}-{place}")


def territories(kingdom):
    return {i for i, s in SPACES.items() if s["kingdom"].lower() == kingdom and s["kind"] != "frontier"}


def walks(kingdom, start):
    passable = {i for i in territories(kingdom) if SPACES[i]["kind"] not in ("tower", "citadel")}
    steps, queue = {start: 0}, [start]
    for here in queue:
        for there in set(SPACES[here]["links"]) - set(steps):
            steps[there] = steps[here] + 1
            if there in passable:
                queue.append(there)
    return steps


def sides(space):
    corners = [tuple(corner) for corner in space["shape"]]
    return list(pairwise([*corners, corners[0]]))


def owners_of_sides():
    owners = defaultdict(list)
    for space in SPACES.values():
        for side in sides(space):
            owners[frozenset(side)].append(space["id"])
    return owners


def borders():
    lengths = Counter()
    for side, owners in owners_of_sides().items():
        if len(owners) > 1:
            lengths[frozenset(owners)] += math.dist(*side)
    return lengths


def holds(space, x, y):
    crossings = (
        x < ax + (bx - ax) * (y - ay) / (by - ay)
        for (ax, ay), (bx, by) in sides(space)
        if (ay > y) != (by > y)
    )
    return sum(crossings) % 2 == 1


@each_kingdom
def test_the_shortest_walks_are_those_of_the_original(kingdom):
    for start, row in WALKS.items():
        steps = walks(kingdom, find(kingdom, start))
        assert {goal: steps[find(kingdom, goal)] for goal in row} == row, start


@each_kingdom
def test_a_kingdom_has_thirty_territories_in_five_rings_round_its_tower_space(kingdom):
    rings = walks(kingdom, find(kingdom, "tower"))
    assert len(territories(kingdom)) == 30
    assert max(rings[i] for i in territories(kingdom)) == 5


@each_kingdom
@pytest.mark.parametrize("side", ["entry", "exit"])
def test_a_frontier_touches_the_tower_space_and_four_or_five_more_a_side(kingdom, side):
    touched = set(SPACES[find(kingdom, side)]["links"]) & territories(kingdom)
    assert find(kingdom, "tower") in touched
    assert len(touched) in (5, 6)


@each_kingdom
def test_kingdoms_meet_only_at_frontiers(kingdom):
    reached = {link for i in territories(kingdom) for link in SPACES[i]["links"]}
    assert reached - territories(kingdom) == {find(kingdom, "entry"), find(kingdom, "exit")}


@each_kingdom
def test_the_citadel_stands_in_the_middle_of_the_rim(kingdom):
    citadel = SPACES[find(kingdom, "citadel")]
    to_entry, to_exit = (math.dist(citadel["at"], SPACES[find(kingdom, s)]["at"]) for s in ("entry", "exit"))
    assert to_entry == pytest.approx(to_exit, rel=0.1)
    assert max(math.hypot(*corner) for corner in citadel["shape"]) == pytest.approx(RADIUS, abs=1)


@each_kingdom
def test_the_journey_runs_counter_clockwise_on_the_screen(kingdom):
    (ax, ay), (bx, by) = (SPACES[find(kingdom, side)]["at"] for side in ("entry", "exit"))
    assert ax * by - ay * bx < 0


def test_no_two_buildings_touch():
    buildings = [space for space in SPACES.values() if space["kind"] not in ("open", "frontier")]
    assert len(buildings) == 24
    assert not [(a["id"], b["id"]) for a, b in combinations(buildings, 2) if b["id"] in a["links"]]


def test_every_seat_has_the_same_map():
    for space in SPACES.values():
        twin = SPACES[turned(space["id"])]
        assert (twin["kind"], set(twin["links"])) == (space["kind"], set(map(turned, space["links"])))


def test_spaces_are_linked_exactly_when_they_share_a_border():
    links = {(space["id"], link) for space in SPACES.values() for link in space["links"]}
    assert links == {pair for a, b in borders() for pair in ((a, b), (b, a))}


def test_no_border_is_too_short_to_see():
    assert min(borders().values()) >= SHORTEST_BORDER


def test_no_four_spaces_meet_at_a_corner():
    corners = Counter(tuple(corner) for space in SPACES.values() for corner in space["shape"])
    assert max(corners.values()) == 3


def test_the_shapes_leave_only_the_centre_of_the_disc_bare():
    unshared = [side for side, owners in owners_of_sides().items() if len(owners) == 1]
    assert {round(math.hypot(*corner), -1) for side in unshared for corner in side} == {60, RADIUS}


def test_pawns_stand_inside_their_own_space_and_no_other():
    for space in SPACES.values():
        assert [other["id"] for other in SPACES.values() if holds(other, *space["at"])] == [space["id"]]


def test_every_space_has_its_own_name():
    assert len({space["name"] for space in BOARD["spaces"]}) == len(BOARD["spaces"])
