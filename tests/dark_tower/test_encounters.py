import pytest

from tests.dark_tower.helpers import HOME, after, army, card, event, hoard, journey, phase, says, tower
from tests.support import evenly, kinds, legal, next_odds, play


@pytest.mark.parametrize(
    ("action", "name", "sixteenths"),
    [
        (["move"], "move", {"safe": 5, "battle": 3, "lost": 3, "plague": 3, "dragon": 2}),
        (["tomb"], "tomb", {"empty": 2, "battle": 10, "treasure": 4}),
        (["tomb", "treasure", 13], "treasure", {"key": 10, "pegasus": 2, "sword": 2, "wizard": 2}),
    ],
)
def test_events_happen_in_the_towers_sixteenths_with_or_without_the_map(action, name, sixteenths):
    on_the_map = journey(space="arisilon-1" if name == "move" else "arisilon-tomb")
    odds = name, {outcome: count / 16 for outcome, count in sixteenths.items()}
    assert next_odds(tower(), *action) == next_odds(on_the_map, "stay", *action[1:]) == odds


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
    assert state.view(None)["again"] is False
    assert after(after(state, "move", "safe"), "end").seat == 1


def test_plague_kills_two_warriors_and_their_gold_is_lost():
    assert army(after(tower(gold=60), "move", "plague")) == (8, 48)


def test_plague_with_the_healer_brings_two_warriors_up_to_99():
    assert army(after(tower(items=["healer"]), "move", "plague")) == (12, 30)
    assert army(after(tower(items=["healer"], warriors=98), "move", "plague")) == (99, 30)


@pytest.mark.parametrize(("mine", "change"), [({}, -2), ({"warriors": 2}, -1), ({"items": ["healer"]}, 2)])
def test_plague_tells_how_many_really_died_or_joined(mine, change):
    assert event(play(tower(**mine), "move", "plague"), "plague")["change"] == change


def test_plague_leaves_one_warrior_with_rivals_and_ends_a_solo_game():
    assert army(after(tower(warriors=2), "move", "plague")) == (1, 6)
    assert after(tower(warriors=2, players=1), "move", "plague").ending == "perished"
    assert after(tower(warriors=1, players=1), "move", "plague").ending == "perished"


@pytest.mark.parametrize(
    ("rules", "left", "taken"), [("book", (9, 54), (3, 18)), ("1981", (10, 55), (4, 23))]
)
def test_one_in_four_of_your_bags_and_warriors_go_to_the_dragons_hoard(rules, left, taken):
    state = after(tower(rules=rules, warriors=12, gold=72), "move", "dragon")
    assert (army(state), hoard(state)) == (left, taken)


@pytest.mark.parametrize(("number", "book", "tower_1981"), [(12, 3, 2), (96, 24, 23), (3, 0, 0), (20, 5, 5)])
def test_the_1981_tower_takes_its_quarter_digit_by_digit(number, book, tower_1981):
    for rules, quarter in (("book", book), ("1981", tower_1981)):
        assert (
            card(after(tower(rules=rules, warriors=99, gold=number), "move", "dragon"))["gold"]
            == number - quarter
        )


def test_the_hoard_stops_at_99():
    state = tower(position={"hoard": {"warriors": 98, "gold": 98}})
    assert hoard(after(state, "move", "dragon")) == (99, 99)


@pytest.mark.parametrize(("rules", "fresh"), [("book", (0, 0)), ("1981", (2, 6))])
def test_the_sword_takes_the_hoard_warriors_first_and_is_spent(rules, fresh):
    assert hoard(tower(rules=rules)) == fresh
    state = tower(rules=rules, warriors=5, items=["sword"], position={"hoard": {"warriors": 3, "gold": 40}})
    after(state, "move", "dragon")
    assert (army(state), card(state)["items"], hoard(state)) == ((8, 48), [], fresh)


def test_the_dragon_tells_what_it_took_or_gave_up():
    took = ("took_warriors", "took_gold")
    assert says(play(tower(), "move", "dragon"), "dragon", *took) == (2, 7)
    state = tower(items=["sword"], position={"hoard": {"warriors": 3, "gold": 9}})
    assert says(play(state, "move", "dragon"), "slain", *took) == (3, 9)


def test_an_empty_tomb_ends_the_turn():
    state = tower()
    assert event(play(state, "tomb", "empty"), "tomb")["empty"] is True
    assert (army(state), phase(state)) == ((10, 30), "done")


def test_a_tomb_may_hold_a_battle():
    assert legal(after(tower(), "tomb", "battle", 0)) == ["fight", "retreat"]


def test_a_treasure_is_13_to_20_bags():
    assert next_odds(tower(), "tomb", "treasure") == ("gold", evenly(13, 20))
    assert event(play(tower(), "tomb", "treasure", 17, "key"), "treasure")["amount"] == 17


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
    state = tower()
    assert event(play(state, "tomb", "treasure", 13, "sword"), "found")["item"] == "sword"
    assert card(state)["items"] == ["sword"]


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


def test_the_wizard_shows_himself_and_tells_what_the_curse_took():
    events = play(tower(), "tomb", "treasure", 13, "wizard")
    assert event(events, "found")["item"] == "wizard"
    assert says(events, "curse", "victim", "took_warriors", "took_gold") == (1, 2, 7)


def test_a_curses_warriors_arrive_before_its_gold():
    assert army(after(tower(warriors=3, gold=18), "tomb", "treasure", 13, "wizard")) == (5, 25)


def test_whoever_meets_the_wizard_picks_the_victim_there_and_then():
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


def test_a_second_curse_takes_another_quarter_but_no_second_turn():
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
