import pytest

from rumpus.games.dark_tower import bazaar
from tests.dark_tower.helpers import after, army, card, event, journey, phase, tower
from tests.support import kinds, legal, play

ALL = ["beast", "healer", "scout"]


def shopping(**given):
    """At the tower's bazaar: warriors cost 6, and Beast, Scout and Healer 17, 20 and 24."""
    return after(tower(**given), "bazaar", 6, 17, 20, 24)


def on_the_map(*prices, **given):
    return after(journey(space="arisilon-bazaar", **given), "stay", *(prices or (6, 17, 20, 24)))


def stall(state):
    return state.view(None)["bazaar"]


def test_a_warrior_costs_5_to_8_food_1_and_each_helper_17_to_24():
    assert [odds.lots for odds in bazaar.PRICES] == [[5, 6, 7, 8], [1], *[list(range(17, 25))] * 3]
    prices = list(stall(shopping())["prices"].items())
    assert prices == [("warrior", 6), ("food", 1), ("beast", 17), ("scout", 20), ("healer", 24)]


def test_what_is_owned_is_not_shown():
    state = after(tower(items=["scout"]), "bazaar", 5, 18, 19)
    assert stall(state)["prices"] == {"warrior": 5, "food": 1, "beast": 18, "healer": 19}
    assert not [action for action in legal(state) if action.endswith("scout")]


@pytest.mark.parametrize(("ware", "gold"), [("beast", 13), ("scout", 10), ("healer", 6)])
def test_one_kind_of_goods_is_bought_a_visit(ware, gold):
    state = after(shopping(), f"buy:{ware}")
    assert (card(state)["items"], card(state)["gold"], phase(state)) == ([ware], gold, "done")


def test_warriors_and_food_are_bought_by_the_count():
    assert army(after(after(shopping(), "buy:warrior"), "count:5")) == (15, 0)
    state = after(after(shopping(), "buy:food"), "count:7")
    assert (army(state), card(state)["food"]) == ((10, 23), 31)


def test_warriors_and_food_stop_at_99():
    assert army(after(after(shopping(warriors=98), "buy:warrior"), "count:2")) == (99, 18)
    assert card(after(after(shopping(food=99), "buy:food"), "count:5"))["food"] == 99


@pytest.mark.parametrize("count", [6, 17, 99])
def test_asking_for_more_than_the_gold_covers_closes_the_bazaar_with_nothing_bought(count):
    state = after(shopping(), "buy:warrior")
    assert event(play(state, f"count:{count}"), "closed")["why"] == "gold"
    assert (army(state), phase(state)) == ((10, 30), "done")


def test_a_helper_one_bag_too_dear_closes_the_bazaar():
    assert card(after(shopping(gold=16), "buy:beast"))["items"] == []


def test_a_haggle_that_works_takes_1_off():
    state = after(after(shopping(), "haggle:warrior", "lower"), "haggle:warrior", "lower")
    assert army(after(after(state, "buy:warrior"), "count:7")) == (17, 2)


def test_a_failed_haggle_closes_the_bazaar():
    state = shopping()
    assert kinds(play(state, "haggle:beast", "closed")) == ["closed"]
    assert (army(state), phase(state)) == ((10, 30), "done")


def test_haggling_at_price_1_closes_the_bazaar():
    assert phase(after(shopping(), "haggle:food")) == "done"
    state = shopping()
    for _ in range(5):
        after(state, "haggle:warrior", "lower")
    assert phase(after(state, "haggle:warrior")) == "done"


@pytest.mark.parametrize(("rules", "first"), [("book", 0.5), ("1981", 0.75)])
def test_the_first_haggle_has_the_rule_sets_odds_and_later_ones_work_half_the_time(rules, first):
    state = shopping(rules=rules)
    assert stall(state)["haggle"]["beast"] == first
    after(state, "haggle:beast", "lower")
    assert (stall(state)["haggle"]["beast"], stall(state)["haggle"]["scout"]) == (0.5, first)


@pytest.mark.parametrize("away", [("haggle:scout", "lower"), ("browse",)])
def test_moving_to_another_item_restores_its_price_and_the_first_try_odds(away):
    state = after(after(shopping(rules="1981"), "haggle:beast", "lower"), *away)
    assert (stall(state)["prices"]["beast"], stall(state)["haggle"]["beast"]) == (17, 0.75)


def test_a_discount_holds_for_neither_another_ware_nor_the_next_visit():
    assert card(after(after(shopping(), "haggle:beast", "lower"), "buy:scout"))["gold"] == 10
    state = after(after(after(shopping(players=1), "haggle:beast", "lower"), "clear"), "end")
    assert stall(after(state, "bazaar", 6, 17, 20, 24))["prices"]["beast"] == 17


def test_clear_leaves_without_buying_even_while_counting():
    for state in (shopping(), after(shopping(), "buy:food")):
        after(state, "clear")
        assert (army(state), card(state)["food"], phase(state)) == ((10, 30), 24, "done")


def test_the_map_offers_only_what_can_be_paid_for():
    state = on_the_map(gold=20)
    assert legal(state) == [
        *["buy:warrior", "buy:food", "buy:beast", "buy:scout"],
        *["haggle:warrior", "haggle:beast", "haggle:scout", "haggle:healer", "clear"],
    ]
    assert legal(after(state, "buy:warrior")) == ["count:1", "count:2", "count:3", "clear"]


def test_the_map_offers_only_what_can_be_kept():
    assert legal(after(on_the_map(food=98), "buy:food")) == ["count:1", "count:2", "clear"]
    assert legal(on_the_map(6, warriors=99, items=ALL)) == ["buy:food", "clear"]


def test_the_map_does_not_ask_how_many_when_only_one_can_be_had():
    state = after(on_the_map(gold=11), "buy:warrior")
    assert (army(state), state.seat) == ((11, 5), 1)


def test_on_the_map_a_player_without_gold_leaves_at_once():
    assert on_the_map(gold=0).seat == 1
    assert on_the_map(gold=1).seat == 0


def test_leaving_by_choice_is_told_apart_from_having_no_gold():
    assert event(play(on_the_map(), "clear"), "left")["broke"] is False
    assert (
        event(play(journey(space="arisilon-bazaar", gold=0), "stay", 6, 17, 20, 24), "left")["broke"] is True
    )
