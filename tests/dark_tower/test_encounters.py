import pytest

import rumpus
from tests.dark_tower.helpers import HOME, after, army, card, event, hoard, phase, tower
from tests.support import kinds, legal, play


def test_events_happen_in_the_towers_sixteenths_with_or_without_the_map():
    for board in ("standard", "none"):
        rules = rumpus.load("dark-tower", board=board).rules
        found = [
            {k: 16 * p for k, p in odds.chances().items()}
            for odds in (rules.move, rules.tomb, rules.treasure)
        ]
        assert found == [
            {"safe": 5, "battle": 3, "lost": 3, "plague": 3, "dragon": 2},
            {"empty": 2, "battle": 10, "treasure": 4},
            {"key": 10, "pegasus": 2, "sword": 2, "wizard": 2},
        ]


def test_a_safe_move_ends_the_turn():
    state = after(tower(), "move", "safe")
    assert (army(state), phase(state), after(state, "end").seat) == ((10, 30), "done", 1)


def test_getting_lost_ends_the_turn():
    assert after(after(tower(), "move", "lost"), "end").seat == 1


def test_lost_with_the_scout_earns_a_whole_new_turn_and_this_can_chain():
    state = tower(items=["scout"])
    for food in (24, 23):
        after(after(state, "move", "lost"), "end")
        assert (state.seat, phase(state), card(state)["food"], state.view(0)["round"]) == (0, "turn", food, 1)
    assert after(after(state, "move", "safe"), "end").seat == 1


def test_plague_kills_two_warriors_and_their_gold_is_lost():
    assert army(after(tower(gold=60), "move", "plague")) == (8, 48)


def test_plague_with_the_healer_brings_two_warriors_up_to_99():
    assert army(after(tower(items=["healer"]), "move", "plague")) == (12, 30)
    assert army(after(tower(items=["healer"], warriors=98), "move", "plague")) == (99, 30)


def test_plague_leaves_one_warrior_with_rivals_and_ends_a_solo_game():
    assert army(after(tower(warriors=2), "move", "plague")) == (1, 6)
    assert after(tower(warriors=2, players=1), "move", "plague").ending == "perished"
    assert after(tower(warriors=1, players=1), "move", "plague").ending == "perished"


@pytest.mark.parametrize(
    ("rules", "left", "taken"), [("book", (9, 54), (3, 18)), ("1981", (10, 55), (4, 23))]
)
def test_the_dragon_takes_a_quarter_of_gold_and_warriors_into_its_hoard(rules, left, taken):
    state = after(tower(rules=rules, warriors=12, gold=72), "move", "dragon")
    assert (army(state), hoard(state)) == (left, taken)


@pytest.mark.parametrize(("number", "book", "tower_1981"), [(12, 3, 2), (96, 24, 23), (3, 0, 0), (20, 5, 5)])
def test_the_1981_tower_takes_its_quarter_digit_by_digit(number, book, tower_1981):
    for rules, quarter in (("book", book), ("1981", tower_1981)):
        assert (
            card(after(tower(rules=rules, warriors=99, gold=number), "move", "dragon"))["gold"]
            == number - quarter
        )


def test_gold_that_the_survivors_cannot_carry_does_not_reach_the_hoard():
    state = after(tower(rules="1981", warriors=4, gold=24), "move", "dragon")
    assert (army(state), hoard(state)) == ((3, 18), (3, 12))
    state = after(tower(rules="1981", warriors=8, gold=48), "move", "dragon")
    assert (army(state), hoard(state)) == ((6, 36), (4, 18))


def test_the_hoard_stops_at_99():
    state = tower(position={"hoard": {"warriors": 98, "gold": 98}})
    assert hoard(after(state, "move", "dragon")) == (99, 99)


@pytest.mark.parametrize(("rules", "fresh"), [("book", (0, 0)), ("1981", (2, 6))])
def test_the_sword_takes_the_hoard_warriors_first_and_is_spent(rules, fresh):
    assert hoard(tower(rules=rules)) == fresh
    state = tower(rules=rules, warriors=5, items=["sword"], position={"hoard": {"warriors": 3, "gold": 40}})
    after(state, "move", "dragon")
    assert (army(state), card(state)["items"], hoard(state)) == ((8, 48), [], fresh)


def test_an_empty_tomb_ends_the_turn():
    state = tower()
    assert event(play(state, "tomb", "empty"), "tomb")["empty"] is True
    assert (army(state), phase(state)) == ((10, 30), "done")


def test_a_tomb_may_hold_a_battle():
    assert legal(after(tower(), "tomb", "battle", 0)) == ["fight", "retreat"]


@pytest.mark.parametrize(
    ("mine", "gold"), [({}, 50), ({"warriors": 6}, 36), ({"warriors": 1, "gold": 50, "items": ["beast"]}, 56)]
)
def test_treasure_is_kept_up_to_6_gold_a_warrior_and_50_on_the_beast(mine, gold):
    assert card(after(tower(**mine), "tomb", "treasure", 20, "key"))["gold"] == gold


def test_gold_stops_at_99():
    assert card(after(tower(warriors=40, gold=90), "tomb", "treasure", 13, "key"))["gold"] == 99


@pytest.mark.parametrize(("frontiers", "key"), [(1, "brass-key"), (2, "silver-key"), (3, "gold-key")])
def test_the_keys_are_found_in_order_one_in_each_foreign_kingdom(frontiers, key):
    state = tower(frontiers=frontiers, keys=frontiers - 1)
    assert event(play(state, "tomb", "treasure", 13, "key"), "found")["item"] == key
    assert card(state)["keys"] == frontiers


@pytest.mark.parametrize(
    ("mine", "prize"),
    [
        ({}, "key"),
        (HOME, "key"),
        ({"frontiers": 1, "keys": 1}, "key"),
        ({"items": ["sword"]}, "sword"),
        ({"players": 1}, "wizard"),
    ],
)
def test_a_useless_find_is_not_drawn_again(mine, prize):
    state = tower(**mine)
    before = card(state)
    assert kinds(play(state, "tomb", "treasure", 13, prize)) == ["ate", "tomb", "treasure"]
    assert (card(state), phase(state)) == (before | {"gold": 43, "food": 24}, "done")


def test_treasure_may_hold_the_sword():
    assert card(after(tower(), "tomb", "treasure", 13, "sword"))["items"] == ["sword"]


def test_the_tower_alone_shows_a_pegasus_but_never_records_it():
    state = tower()
    assert event(play(state, "tomb", "treasure", 13, "pegasus"), "found")["item"] == "pegasus"
    assert card(state)["items"] == []


@pytest.mark.parametrize(
    ("rules", "mine", "theirs"), [("book", (13, 51), (9, 24)), ("1981", (12, 50), (10, 25))]
)
def test_a_curse_moves_a_quarter_of_a_rivals_warriors_and_gold_to_you(rules, mine, theirs):
    state = after(tower({"warriors": 12, "gold": 32}, rules=rules), "tomb", "treasure", 13, "wizard")
    assert (army(state), army(state, 1)) == (mine, theirs)


def test_a_curses_warriors_arrive_before_its_gold():
    assert army(after(tower(warriors=3, gold=18), "tomb", "treasure", 13, "wizard")) == (5, 25)


def test_the_curse_is_cast_at_once_on_a_rival_of_your_choice():
    state = after(tower(players=4, position={"seat": 1}), "tomb", "treasure", 13, "wizard")
    assert legal(state) == ["curse:0", "curse:2", "curse:3"]
    after(state, "curse:3")
    assert [player["cursed"] for player in state.view(None)["players"]] == [False, False, False, True]


def test_the_second_of_two_players_curses_the_first():
    assert card(after(tower(position={"seat": 1}), "tomb", "treasure", 13, "wizard"))["cursed"] is True


@pytest.mark.parametrize("key", ["move", "tomb", "bazaar", "sanctuary", "frontier", "tower", "inventory"])
def test_a_cursed_player_eats_and_loses_the_turn_on_whichever_key(key):
    state = tower(cursed=True)
    assert kinds(play(state, key)) == ["ate", "cursed"]
    assert (army(state), card(state)["food"], card(state)["cursed"], phase(state)) == (
        (10, 30),
        24,
        False,
        "done",
    )


def test_two_curses_rob_twice_and_cost_one_turn():
    state = tower({}, {"warriors": 16, "gold": 64}, players=3)
    for _ in range(2):
        after(after(after(state, "tomb", "treasure", 13, "wizard"), "curse:2"), "end")
    assert army(state, 2) == (9, 36)
    assert card(after(state, "move"), 2)["cursed"] is False


@pytest.mark.parametrize(("keys", "frontiers"), [(0, 0), (1, 1), (2, 2), (3, 3)])
def test_a_frontier_is_crossed_from_home_or_with_this_kingdoms_key_and_has_no_event(keys, frontiers):
    state = tower(keys=keys, frontiers=frontiers)
    assert kinds(play(state, "frontier")) == ["ate", "frontier"]
    assert card(state)["frontiers"] == frontiers + 1


@pytest.mark.parametrize(("keys", "frontiers"), [(0, 1), (2, 3), (3, 4)])
def test_the_tower_answers_key_missing_at_any_other_frontier_and_ends_the_turn(keys, frontiers):
    state = tower(keys=keys, frontiers=frontiers)
    assert kinds(play(state, "frontier")) == ["ate", "key-missing"]
    assert (card(state)["frontiers"], phase(state)) == (frontiers, "done")
