import pytest

from tests.dark_tower.helpers import HOME, ORDER, after, army, beside, card, event, journey, tower
from tests.support import evenly, next_odds, play


def test_4_or_fewer_warriors_7_or_less_gold_and_5_or_less_food_are_topped_up_after_the_meal():
    state = after(tower(warriors=4, gold=7, food=6), "sanctuary", 8, 16, 9)
    assert (army(state), card(state)["food"]) == ((12, 23), 14)


def test_the_gifts_are_5_to_8_warriors_and_9_to_16_each_of_gold_and_food():
    state = tower(warriors=4, gold=7, food=6)
    assert next_odds(state, "sanctuary") == ("gift of warriors", evenly(5, 8))
    assert next_odds(state, "sanctuary", 8) == ("gift of gold", evenly(9, 16))
    assert next_odds(state, "sanctuary", 8, 16) == ("gift of food", evenly(9, 16))
    assert event(play(state, "sanctuary", 8, 16, 9), "sanctuary")["gifts"] == {
        "warriors": 8,
        "gold": 16,
        "food": 9,
    }


def test_one_more_of_each_gets_nothing():
    state = after(tower(warriors=5, gold=8, food=7), "sanctuary")
    assert (army(state), card(state)["food"]) == ((5, 8), 6)


def test_a_warrior_who_starves_at_the_door_counts_as_gone():
    assert army(after(tower(warriors=5, gold=8, food=0), "sanctuary", 5, 9)) == (9, 8)


def test_warriors_come_before_gold():
    assert army(after(tower(warriors=1, gold=0), "sanctuary", 5, 16)) == (6, 16)


@pytest.mark.parametrize(("before", "then"), [(5, 10), (24, 48), (25, 25)])
def test_home_with_three_keys_5_to_24_warriors_are_doubled(before, then):
    assert card(after(tower(warriors=before, **HOME), "sanctuary"))["warriors"] == then


def test_four_warriors_at_home_get_the_gift_and_are_not_doubled():
    assert card(after(tower(warriors=4, **HOME), "sanctuary", 5))["warriors"] == 9


def test_three_keys_abroad_double_nothing():
    assert card(after(tower(keys=3, frontiers=3), "sanctuary"))["warriors"] == 10


def test_after_a_visit_at_home_no_warriors_are_given_but_gold_and_food_are():
    state = after(after(tower(players=1, warriors=25, **HOME), "sanctuary"), "end")
    assert card(state)["rested"] is True
    state = after(tower(warriors=2, gold=0, food=1, rested=True, **HOME), "sanctuary", 16, 9)
    assert (army(state), card(state)["food"]) == ((2, 12), 9)
    assert card(after(tower(rested=True, **HOME), "sanctuary"))["warriors"] == 10


def test_a_visit_before_coming_home_holds_nothing_back():
    assert card(after(tower(), "sanctuary"))["rested"] is False


@pytest.mark.parametrize(
    ("visit", "rested"),
    [
        (("tomb", "empty"), False),
        (("bazaar", 5, 17, 17, 17), False),
        (("tower",), False),
        (("move", "safe"), True),
        (("inventory",), True),
    ],
)
def test_going_into_any_other_building_lets_warriors_be_given_again(visit, rested):
    assert card(after(tower(rested=True, order=ORDER, **HOME), *visit))["rested"] is rested


@pytest.mark.parametrize(("space", "warriors"), [("arisilon-citadel", 20), ("arisilon-sanctuary", 10)])
def test_on_the_map_only_the_citadel_doubles_though_either_counts_as_a_visit(space, warriors):
    state = after(journey(space=beside(space), **HOME), f"go:{space}")
    assert (card(state)["warriors"], card(state)["rested"]) == (warriors, True)
