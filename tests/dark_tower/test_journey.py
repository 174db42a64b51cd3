import pytest

import rumpus
from tests.dark_tower.helpers import HOME, ORDER, after, beside, card, journey, open_beside, phase, says
from tests.support import kinds, legal, play

SPACES = {space["id"]: space for space in rumpus.load("dark-tower").wording().scenery()["spaces"]}
ABROAD = {"frontiers": 1, "space": "brynthia-bazaar"}


def targets(state, verb):
    return {action.partition(":")[2] for action in legal(state) if action.startswith(f"{verb}:")}


def kingdom(number, *but):
    return {name for name, space in SPACES.items() if space["kingdom"] == number and space["kind"] not in but}


def test_each_pawn_starts_on_its_own_citadel():
    view = rumpus.load("dark-tower", players=4).start(1).view(None)
    homes = ["arisilon", "brynthia", "durnin", "zenon"]
    assert [player["space"] for player in view["players"]] == [f"{home}-citadel" for home in homes]
    assert view["dragon"] is None


def test_a_pawn_moves_to_one_adjacent_territory_or_stays_or_takes_inventory():
    links = SPACES["arisilon-citadel"]["links"]
    assert legal(journey()) == ["inventory", "stay", *[f"go:{link}" for link in links]]


def test_a_turn_passes_on_by_itself():
    state = journey()
    space = open_beside(state)
    assert kinds(play(state, f"go:{space}", "safe")) == ["ate", "moved", "safe"]
    assert (card(state)["space"], state.seat, card(state, 1)["food"]) == (space, 1, 25)
    assert targets(state, "go") == set(SPACES["brynthia-citadel"]["links"])


def test_pawns_may_share_a_territory():
    assert "brynthia-bazaar" in targets(
        journey({"space": "brynthia-bazaar"}, frontiers=1, space=beside("brynthia-bazaar")), "go"
    )


@pytest.mark.parametrize(
    ("kind", "outcomes", "told"),
    [
        ("tomb", ["empty"], "tomb"),
        ("ruin", ["empty"], "tomb"),
        ("bazaar", [5, 17, 17, 17], "bazaar"),
        ("sanctuary", [], "sanctuary"),
        ("citadel", [], "sanctuary"),
        ("tower", [], "riddle"),
        ("1", ["safe"], "safe"),
    ],
)
def test_entering_a_space_presses_its_key_and_staying_put_repeats_it(kind, outcomes, told):
    space = f"arisilon-{kind}"
    assert kinds(play(journey(space=beside(space), **HOME), f"go:{space}", *outcomes))[-1] == told
    assert kinds(play(journey(space=space, **HOME), "stay", *outcomes))[-1] == told


def test_a_pawn_that_waits_on_a_frontier_just_eats():
    state = journey(frontiers=1, keys=1, space="arisilon-frontier")
    assert kinds(play(state, "stay")) == ["ate", "moved"]
    assert (card(state)["frontiers"], card(state)["food"], state.seat) == (1, 24, 1)


def test_a_foreign_citadel_is_never_entered():
    state = journey(frontiers=1, keys=1, space=beside("brynthia-citadel"), items=["pegasus"])
    assert "brynthia-citadel" not in targets(state, "go") | targets(state, "fly")


@pytest.mark.parametrize(
    ("mine", "home", "allowed"),
    [({}, "arisilon", False), ({"keys": 3, "frontiers": 3}, "zenon", False), (HOME, "arisilon", True)],
)
def test_only_your_own_tower_space_is_entered_and_only_for_the_siege(mine, home, allowed):
    assert (f"{home}-tower" in targets(journey(space=beside(f"{home}-tower"), **mine), "go")) is allowed


@pytest.mark.parametrize(
    ("mine", "land", "allowed"),
    [
        ({}, "arisilon", True),
        ({"frontiers": 1}, "brynthia", False),
        ({"frontiers": 1, "keys": 1}, "brynthia", True),
        (HOME, "arisilon", False),
    ],
)
def test_the_frontier_is_offered_at_the_start_or_with_the_key_and_never_once_home(mine, land, allowed):
    assert (f"{land}-frontier" in targets(journey(space=beside(f"{land}-frontier"), **mine), "go")) is allowed


def test_a_frontier_is_left_for_any_territory_that_borders_it_in_the_next_kingdom():
    state = after(journey(players=1, space=beside("arisilon-frontier")), "go:arisilon-frontier")
    assert card(state)["frontiers"] == 1
    assert targets(state, "go") == set(SPACES["arisilon-frontier"]["links"]) & kingdom(1, "tower")


def test_a_frontier_once_crossed_is_closed_behind_you():
    state = journey(players=1, frontiers=1, keys=1)
    assert "arisilon-frontier" not in targets(after(state, f"go:{open_beside(state)}", "safe"), "go")


def test_the_last_frontier_leads_straight_to_your_tower_space():
    assert "arisilon-tower" in targets(journey(space="zenon-frontier", **HOME), "go")


def test_a_lost_pawn_goes_back():
    state = journey(frontiers=1)
    assert kinds(play(state, f"go:{open_beside(state)}", "lost")) == ["ate", "moved", "lost", "moved"]
    assert (card(state)["space"], card(state)["frontiers"], state.seat) == ("arisilon-frontier", 1, 1)


@pytest.mark.parametrize(
    ("action", "outcome", "moves"),
    [
        ("stay", "safe", [("stay", "arisilon-1", "arisilon-1")]),
        ("go:arisilon-2", "safe", [("walk", "arisilon-1", "arisilon-2")]),
        (
            "fly:arisilon-24",
            "lost",
            [("fly", "arisilon-1", "arisilon-24"), ("back", "arisilon-24", "arisilon-1")],
        ),
    ],
)
def test_a_move_tells_how_the_pawn_went_from_where_to_where(action, outcome, moves):
    events = play(journey(space="arisilon-1", items=["pegasus"]), action, outcome)
    assert [(e["how"], e["from"], e["to"]) for e in events if e["type"] == "moved"] == moves


def test_a_lost_pawn_with_the_scout_stays_and_moves_again():
    state = journey(items=["scout"])
    space = open_beside(state)
    after(state, f"go:{space}", "lost")
    assert (card(state)["space"], state.seat, phase(state)) == (space, 0, "turn")


def test_a_cursed_turn_is_eaten_and_lost_without_a_question():
    state = journey({"cursed": True}, {"cursed": True}, players=4)
    events = play(state, "inventory")
    assert [(e["type"], e["seat"]) for e in events[2:]] == [
        ("ate", 1),
        ("cursed", 1),
        ("ate", 2),
        ("cursed", 2),
    ]
    assert state.seat == 3


@pytest.mark.parametrize(("rules", "allowed"), [("book", None), ("1981", "open")])
def test_the_dragons_victim_puts_it_where_there_is_no_pawn(rules, allowed):
    state = after(
        journey({"space": "brynthia-7"}, {}, players=3, rules=rules, space="arisilon-1"), "stay", "dragon"
    )
    spaces = {name for name, space in SPACES.items() if allowed in (None, space["kind"])}
    assert (state.seat, targets(state, "dragon")) == (
        0,
        spaces - {"arisilon-1", "brynthia-7", "durnin-citadel"},
    )
    after(state, "dragon:zenon-24")
    assert (state.view(None)["dragon"], state.seat) == ("zenon-24", 1)


@pytest.mark.parametrize("before", [None, "durnin-3"])
def test_placing_the_dragon_tells_where_it_was_and_where_it_goes(before):
    state = after(journey(space="arisilon-1", position={"dragon": before}), "stay", "dragon")
    assert says(play(state, "dragon:zenon-24"), "dragon-placed", "from", "to") == (before, "zenon-24")


def test_the_dragons_choices_follow_the_pawns_from_one_attack_to_the_next():
    state = journey({"space": "brynthia-7"}, frontiers=1, space="brynthia-7")
    for _ in range(6):
        after(state, f"go:{open_beside(state, state.seat)}", "dragon")
        assert targets(state, "dragon") == set(SPACES) - {card(state, seat)["space"] for seat in (0, 1)}
        assert legal(state.copy()) == legal(state)
        after(state, "dragon:zenon-24")


@pytest.mark.parametrize("items", [[], ["pegasus"]])
def test_nobody_walks_or_flies_into_the_dragons_space_and_it_bars_no_other(items):
    free = legal(journey(items=items))
    for space in [*kingdom(0, "citadel"), "zenon-1"]:
        ways = [way for way in free if way.partition(":")[2] != space]
        assert legal(journey(items=items, position={"dragon": space})) == ways


def test_nor_does_a_flier_land_there_from_a_frontier():
    state = after(
        journey(players=1, items=["pegasus"], position={"dragon": "brynthia-1"}), "fly:arisilon-frontier"
    )
    assert targets(state, "fly") == kingdom(1, "citadel", "tower", "frontier") - {"brynthia-1"}


def test_the_sword_takes_the_dragon_off_the_map():
    state = after(
        journey(items=["sword"], space="arisilon-1", position={"dragon": "zenon-1"}), "stay", "dragon"
    )
    assert (state.view(None)["dragon"], state.seat) == (None, 1)


def test_a_second_pegasus_is_not_found():
    state = journey(players=1, space="arisilon-tomb")
    assert kinds(play(state, "stay", "treasure", 13, "pegasus"))[-1] == "found"
    assert kinds(play(state, "stay", "treasure", 13, "pegasus"))[-1] == "treasure"
    assert card(state)["items"] == ["pegasus"]


@pytest.mark.parametrize(("keys", "barred"), [(0, ["frontier"]), (1, [])])
def test_a_pegasus_reaches_any_space_of_this_kingdom_that_you_may_enter(keys, barred):
    state = journey(items=["pegasus"], keys=keys, **ABROAD)
    walks, flights = targets(state, "go"), targets(state, "fly")
    assert walks | flights | {"brynthia-bazaar"} == kingdom(1, "citadel", "tower", *barred)
    assert not walks & flights
    assert not targets(journey(**ABROAD), "fly")


def test_a_flight_spends_the_token_and_the_spaces_event_happens():
    state = after(journey(items=["pegasus"], **ABROAD), "fly:brynthia-tomb", "treasure", 13, "key")
    assert [card(state)[field] for field in ("space", "items", "keys")] == ["brynthia-tomb", [], 1]
    assert (card(state)["aloft"], card(state, 1)["aloft"]) == (False, False)


def test_walking_keeps_the_token():
    state = journey(items=["pegasus"])
    assert card(after(state, f"go:{open_beside(state)}", "safe"))["items"] == ["pegasus"]


def test_a_flier_who_gets_lost_is_back_where_the_flight_began_without_the_pegasus():
    state = journey(items=["pegasus"], **ABROAD)
    far = next(space for space in sorted(targets(state, "fly")) if SPACES[space]["kind"] == "open")
    after(state, f"fly:{far}", "lost")
    assert (card(state)["space"], card(state)["items"]) == ("brynthia-bazaar", [])


def test_a_flight_to_the_frontier_keeps_the_token_for_a_landing_anywhere_in_the_new_kingdom():
    state = after(journey(players=1, items=["pegasus"], keys=1, **ABROAD), "fly:brynthia-frontier")
    assert (card(state)["items"], card(state)["frontiers"]) == (["pegasus"], 2)
    assert set(legal(state)) == {f"fly:{space}" for space in kingdom(2, "citadel", "tower", "frontier")}
    after(state, "fly:durnin-sanctuary")
    assert (card(state)["items"], card(state)["aloft"]) == ([], False)


@pytest.mark.parametrize(("first", "second"), [("arisilon", "brynthia"), ("brynthia", "arisilon")])
def test_one_seats_flight_does_not_lift_or_land_another(first, second):
    flier, seat = {"items": ["pegasus"]}, int(first == "brynthia")
    state = journey(flier, position={"seat": seat}, **flier)
    after(after(state, f"fly:{first}-frontier"), f"fly:{second}-frontier")
    assert (card(state, seat)["aloft"], card(state, 1 - seat)["aloft"]) == (True, True)
    after(state, next(way for way in legal(state) if way.endswith("sanctuary")))
    assert (card(state, seat)["aloft"], card(state, 1 - seat)["aloft"]) == (False, True)


def test_a_seat_on_the_map_remembers_its_own_tries_at_the_riddle():
    state = after(after(journey(space="arisilon-tower", order=ORDER, **HOME), "stay"), "key:gold")
    assert state.view(0)["memory"]["wrong"] == [["gold"], []]
