import pytest

from tests.dark_tower.helpers import LOSE, WIN, after, army, brigands, card, phase, says, tower
from tests.support import evenly, kinds, legal, next_odds, play


def ambushed(extra=0, **given):
    return after(tower(**given), "move", "battle", extra)


def test_brigands_number_the_warriors_give_or_take_two():
    chances = {-2: 5 / 32, -1: 5 / 32, 0: 12 / 32, 1: 5 / 32, 2: 5 / 32}
    assert next_odds(tower(), "move", "battle") == ("extra brigands", chances)
    assert [brigands(ambushed(extra)) for extra in range(-2, 3)] == [8, 9, 10, 11, 12]


def test_brigands_are_kept_within_1_to_99():
    assert brigands(ambushed(-2, warriors=1)) == 1
    assert brigands(ambushed(2, warriors=98)) == 99


def test_a_won_round_halves_the_brigands_rounding_down():
    state = after(ambushed(1), "fight", *WIN)
    assert (brigands(state), army(state)) == (5, (10, 30))


def test_a_lost_round_kills_one_warrior_whose_gold_is_lost():
    state = after(ambushed(gold=60), "fight", *LOSE)
    assert (brigands(state), army(state)) == (10, (9, 54))


def test_a_round_goes_to_the_greater_count_times_roll_and_a_tie_to_the_player():
    assert brigands(after(ambushed(2, warriors=6), "fight", 4, 3)) == 4
    assert brigands(after(ambushed(2, warriors=5), "fight", 4, 3)) == 7


def test_both_sides_roll_1_to_4():
    assert next_odds(ambushed(), "fight") == ("warriors' roll", evenly(1, 4))
    assert next_odds(ambushed(), "fight", 1) == ("brigands' roll", evenly(1, 4))


def test_a_round_tells_who_won_it_with_what_rolls_and_strengths():
    fields = ("round", "won", "rolls", "strengths")
    assert says(play(ambushed(1), "fight", 3, 2), *fields) == (True, [3, 2], [30, 22])
    assert says(play(ambushed(1), "fight", 2, 3), *fields) == (False, [2, 3], [20, 33])


def test_the_player_may_retreat_before_any_round_for_exactly_one_warrior():
    state = ambushed()
    assert kinds(play(state, "retreat")) == ["retreated"]
    assert (army(state), phase(state)) == ((9, 30), "done")
    assert army(after(after(ambushed(), "fight", *LOSE), "retreat")) == (8, 30)


def test_the_last_warrior_survives_a_retreat_only_with_rivals():
    assert card(after(ambushed(warriors=1), "retreat"))["warriors"] == 1
    assert after(ambushed(warriors=1, players=1), "retreat").ending == "perished"


def test_a_won_battle_brings_treasure():
    state = after(ambushed(-2, warriors=5, gold=0), "fight", *WIN)
    assert kinds(play(state, "fight", *WIN, 15, "sword")) == ["round", "battle-won", "treasure", "found"]
    assert army(state) == (5, 15)


def test_by_the_book_a_battle_runs_until_an_army_is_gone_and_the_loser_keeps_one_warrior():
    state = after(ambushed(warriors=2), "fight", *LOSE)
    assert (army(state), legal(state)) == ((1, 6), ["fight", "retreat"])
    assert kinds(play(state, "fight", *LOSE)) == ["round", "beaten"]
    assert (army(state), phase(state)) == ((1, 6), "done")


def test_in_1981_an_army_of_two_with_rivals_loses_unfought_and_one_warrior_gets_away():
    state = ambushed(warriors=2, rules="1981")
    assert (army(state), phase(state)) == ((1, 6), "done")
    state = after(ambushed(warriors=4, rules="1981"), "fight", *LOSE)
    assert phase(state) == "battle"
    assert (army(after(state, "fight", *LOSE)), phase(state)) == ((1, 6), "done")


@pytest.mark.parametrize("rules", ["book", "1981"])
def test_alone_a_battle_runs_to_the_last_warrior_and_losing_ends_the_game(rules):
    state = after(ambushed(warriors=2, players=1, rules=rules), "fight", *LOSE)
    events = play(state, "fight", *LOSE)
    assert (kinds(events), events[0]["warriors"]) == (["round", "beaten", "perished", "end"], 0)
    assert (state.winners, state.view(0)["score"]) == ([], 0)


@pytest.mark.parametrize(
    ("warriors", "enemy", "with_rivals", "solo"),
    [(10, 10, 0.940, 0.942), (10, 16, 0.632, 0.638), (20, 32, 0.874, 0.875), (30, 64, 0.766, 0.766)],
)
def test_the_view_gives_the_measured_chance_of_winning(warriors, enemy, with_rivals, solo):
    for players, chance in ((2, with_rivals), (1, solo)):
        position = {"phase": "battle", "brigands": enemy}
        state = tower(rules="1981", players=players, warriors=warriors, position=position)
        assert round(state.view(None)["battle"]["chance"], 3) == chance


@pytest.mark.parametrize("rules", ["book", "1981"])
def test_the_largest_armies_have_a_chance_too(rules):
    assert ambushed(warriors=99, rules=rules).view(None)["battle"]["chance"] == pytest.approx(1)


def test_the_chance_in_the_view_is_that_of_playing_out_every_roll():
    def played_out(state, known):
        if phase(state) != "battle":
            return 0.0
        key = army(state), brigands(state)
        if key not in known:
            known[key] = 0.0
            for rolls in [(ours, theirs) for ours in range(1, 5) for theirs in range(1, 5)]:
                wins = brigands(state) == 1 and army(state)[0] * rolls[0] >= rolls[1]
                known[key] += (1.0 if wins else played_out(after(state.copy(), "fight", *rolls), known)) / 16
        return known[key]

    for rules in ("book", "1981"):
        state = ambushed(2, warriors=6, rules=rules)
        assert state.view(None)["battle"]["chance"] == pytest.approx(played_out(state, {}))
    assert ambushed().view(None)["battle"]["round_chance"] == 10 / 16
