from tests.dog_man.town import robot, tools, town
from tests.support import kinds, legal, play


def test_a_held_ray_fires_when_its_buddy_stops_on_the_robots_space():
    state = town("5: ray", "h", robot="7")
    assert legal(state) == ["spin"]
    play(state, "spin", 2)
    events = play(state, "go:7")
    assert kinds(events) == ["moved", "played", "hit"]
    assert events[-1] == {"type": "hit", "seat": 0, "pieces": 2}
    assert (robot(state)["pieces"], robot(state)["space"], tools(state), state.seat) == (2, "7", [], 1)


def test_only_one_piece_goes_in_a_turn():
    state = town("5: ray, ray, ray", "h", robot="7")
    play(state, "spin", 2)
    play(state, "go:7")
    assert (robot(state)["pieces"], tools(state)) == (2, ["ray", "ray"])


def test_passing_the_robot_is_not_a_hit_and_the_ray_is_kept():
    state = town("5: ray", "h", robot="7")
    play(state, "spin", 4)
    play(state, "go:9")
    assert (robot(state)["pieces"], tools(state)) == (3, ["ray"])


def test_a_ray_does_not_fire_when_the_robot_comes_to_the_buddy():
    state = town("5: ray", robot="4")
    play(state, "spin", 2)
    play(state, "go:7", 3)
    assert (robot(state)["space"], robot(state)["pieces"], tools(state)) == ("7", 3, ["ray"])


def test_landing_on_the_robot_without_a_ray_does_nothing():
    state = town("5: spray", "h: ray", robot="7")
    play(state, "spin", 2)
    assert play(state, "go:7")[1:] == [{"type": "bumped", "seat": 0, "kind": "no-ray", "reveals": False}]
    assert robot(state)["pieces"] == 3


def test_a_ray_may_join_a_chopper():
    state = town("h: ray, chopper", "h", robot="7")
    play(state, "chopper")
    play(state, "go:7")
    assert (robot(state)["pieces"], tools(state)) == (2, [])


def test_a_ray_may_join_a_spray():
    state = town("4: ray, spray", "h", robot="7")
    play(state, "spray", 2)
    play(state, "go:7")
    assert (robot(state)["pieces"], tools(state)) == (2, [])


def test_a_ray_may_not_join_a_push():
    state = town("5: ray, push", "h", robot="9")
    play(state, "push", 2)
    play(state, "spin", 2)
    assert play(state, "go:7")[1:] == [{"type": "bumped", "seat": 0, "kind": "after-push", "reveals": False}]
    assert (robot(state)["pieces"], tools(state)) == (3, ["ray"])


def test_a_robot_can_be_hit_in_jail_and_stays_there():
    state = town("5: ray", "h", robot="6", jailed=True)
    play(state, "spin", 1)
    play(state, "go:6")
    assert (robot(state)["pieces"], robot(state)["jailed"]) == (2, True)
