import pytest

from tests.dragon_strike.cave import EVERYWHERE, move, pawn, start
from tests.support import play

NAMES = ["Ann", "Bo", "Cy"]


def test_the_story_names_an_instruction_space():
    state = start(pawn(15))
    assert [state.game.wording().sentence(event, NAMES) for event in move(state, 1, 16)] == [
        "Ann rolls 1.",
        "Ann lands on Roll Again, at space 16.",
        "Ann gets another roll!",
    ]


@pytest.mark.parametrize(
    ("me", "why"),
    [
        (pawn(1, "blue"), "You can carry only one thing."),
        (pawn(1, None, ["red"]), "You have that colour already."),
    ],
)
def test_a_jewel_that_cannot_be_taken_is_not_advertised_and_a_tap_says_why(me, why):
    state = start(me)
    play(state, "roll", 2)
    wording = state.game.wording()
    assert wording.label("go:3", state.view(), NAMES) == "Go to space 3 (3 from the Entrance)"
    assert wording.about("3", state.view(), NAMES) == f"Space 3. Here: a red jewel. {why}"


def test_a_tap_says_how_to_get_back_a_knocked_jewel():
    state = start(pawn(21, "red"))
    move(state, 3, 18, EVERYWHERE)
    assert "walk away and return on another turn" in state.game.wording().about("18", state.view(), NAMES)


def test_jewels_of_one_colour_are_counted():
    state = start(pawn(24, "red"))
    move(state, 3, 3, EVERYWHERE)
    assert "Here: 2 red jewels." in state.game.wording().about("3", state.view(), NAMES)


def test_a_choice_says_what_is_on_the_space():
    state = start(pawn(1), pawn(3, "blue"))
    play(state, "roll", 2)
    label = state.game.wording().label("go:3", state.view(), NAMES)
    assert label == "Go to space 3 (a red jewel, Bo with a blue jewel)"


@pytest.mark.parametrize(
    ("space", "words"),
    [
        ("16", "Space 16: Roll Again. Land here and you roll again. A roll of 2 does not land here."),
        ("9", "Space 9. Here: a red jewel."),
        ("step-1", "Collect a red and a blue jewel first."),
    ],
)
def test_a_space_says_what_it_is_and_why_it_cannot_be_chosen(space, words):
    state = start(pawn(11))
    play(state, "roll", 2)
    assert state.game.wording().about(space, state.view(), NAMES).endswith(words)


def test_while_jumping_only_a_space_with_no_jewel_is_refused():
    state = start(pawn(13))
    move(state, 1, 14)
    about = [state.game.wording().about(space, state.view(), NAMES) for space in ("2", "3")]
    assert about == ["Space 2. There is no jewel here to jump to.", "Space 3. Here: a red jewel."]
