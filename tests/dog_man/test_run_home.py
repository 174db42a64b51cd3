from tests.dog_man.town import buddy, robot, targets, tools, town
from tests.support import kinds, legal, play


def last_shot(*others, **table):
    state = town("6: ray", *others, robot="7", pieces=1, **table)
    play(state, "spin", 1)
    return state, play(state, "go:7")[2:]


def turn(state, spin, space, *outcomes):
    play(state, "spin", spin)
    return play(state, f"go:{space}", *outcomes)[1:]


def test_the_third_piece_is_ka_blam_and_the_robot_leaves_the_board():
    state, events = last_shot("h", jailed=True)
    assert events == [{"type": "hit", "seat": 0, "pieces": 0}, {"type": "ka-blam", "turns": 3}]
    assert robot(state) == {"space": None, "furthest": "7", "pieces": 0, "jailed": False}
    assert not state.is_over


def test_after_ka_blam_everyone_gets_three_turns_and_the_shooter_goes_last():
    state, _ = last_shot("h", "a")
    assert state.seat == 1
    assert [buddy(state, seat)["turns_left"] for seat in range(3)] == [3, 3, 3]


def test_the_robot_does_not_move_after_ka_blam_even_at_the_end_of_a_round():
    state, events = last_shot()
    assert kinds(events) == ["hit", "ka-blam"]
    assert turn(state, 1, "6") == [{"type": "hurried", "seat": 0, "turns_left": 2}]


def test_anyone_standing_at_the_house_is_home_and_takes_no_turn():
    state, events = last_shot("house", "a")
    assert events[-1] == {"type": "home", "seat": 1}
    assert (state.seat, buddy(state, 1)["home"], buddy(state, 1)["turns_left"]) == (2, True, 0)


def test_the_house_needs_no_exact_count():
    state = town("e", "h", pieces=0)
    play(state, "spin", 3)
    assert targets(state) == {"house", "g", "b", "4", "6"}
    assert play(state, "go:house")[0]["route"] == ["f", "house"]


def test_the_house_is_still_out_of_reach_of_a_short_spin():
    state = town("d", "h", pieces=0)
    play(state, "spin", 2)
    assert "house" not in targets(state)


def test_the_house_needs_an_exact_count_until_ka_blam():
    for pieces in (3, 0, 3):
        state = town("f", "h", pieces=pieces)
        play(state, "spin", 2)
        assert ("house" in targets(state)) == (pieces == 0)


def test_the_route_to_the_house_is_cut_short_only_after_ka_blam():
    for pieces, steps in ((3, 12), (0, 3)):
        state = town("d: spray", "h", pieces=pieces)
        play(state, "spray", 6)
        assert len(play(state, "go:house")[0]["route"]) == steps


def test_arrivals_stay_and_the_others_go_on():
    state = town("f", "a", pieces=0)
    assert turn(state, 1, "house") == [{"type": "home", "seat": 0}]
    turn(state, 3, "d")
    assert (state.seat, buddy(state)["turns_left"]) == (1, 0)


def test_everyone_wins_when_everyone_is_home():
    state = town("f", "g", pieces=0)
    turn(state, 6, "house")
    assert turn(state, 1, "house")[-1] == {"type": "end", "ending": "home", "winners": [0, 1]}


def test_the_third_turn_is_in_time():
    state = town("d", pieces=0)
    for space in ("e", "f", "house"):
        turn(state, 1, space)
    assert state.winners == [0]


def test_one_buddy_out_after_three_turns_loses_for_everyone():
    state = town("house", "5", pieces=0, seat=1)
    turn(state, 1, "d")
    turn(state, 1, "e")
    assert turn(state, 1, "f") == [{"type": "end", "ending": "too-late", "winners": []}]


def test_the_chopper_and_the_spray_still_work_but_there_is_nothing_to_push():
    state = town("13: chopper, push", "d: spray", pieces=0)
    assert legal(state) == ["spin", "chopper"]
    play(state, "chopper")
    play(state, "go:house")
    play(state, "spray", 2)
    play(state, "go:house")
    assert state.winners == [0, 1]


def test_tokens_can_still_be_found_even_where_the_robot_stood():
    state = town("1: ray", robot="2", pieces=1)
    turn(state, 1, "2")
    turn(state, 1, "1")
    turn(state, 1, "2", "chopper")
    assert tools(state) == ["chopper"]


def test_without_the_run_home_ka_blam_wins():
    _, events = last_shot("h", run_home=False)
    assert events[1:] == [
        {"type": "ka-blam", "turns": 0},
        {"type": "end", "ending": "ka-blam", "winners": [0, 1]},
    ]
