import sys

from rumpus.cli.drawing import draw_board


def spaces_at(places):
    return [
        {"id": str(n), "name": "", "x": x, "y": y, "mark": "X", "key": "[bold]", "colour": "", "links": []}
        for n, (x, y) in enumerate(places)
    ]


def pawns(marks, space):
    return [{"space": space, "name": "Zoë", "mark": mark, "seat": 0} for mark in marks]


def test_crowded_spaces_are_all_drawn_and_names_stay_text():
    *board, key = draw_board(spaces_at([(0, 0)] * 60), pawns("Z", "3")).plain.splitlines()
    assert sorted("".join(board).replace(" ", "")) == ["X"] * 59 + ["Z"]
    assert key.split() == ["X", "[bold]", "Z", "Zoë"]


def test_a_long_label_hides_no_neighbour_and_stays_within_the_width():
    spaces = spaces_at([(0, 0), (3, 0), (34, 0), (37, 0)])
    choices = {"0": "10", "1": "11", "3": "12"}
    row = draw_board(spaces, pawns("ab", "0") + pawns("cd", "3"), 40, choices).plain.splitlines()[0]
    assert (row.split(), len(row)) == (["[10]ab[11]", "X[12]cd"], 40)


def test_one_far_space_does_not_make_drawing_the_rest_slow():
    def calls(count):
        made = []
        sys.setprofile(lambda *_: made.append(1))
        try:
            draw_board(spaces_at([(10_000, 10_000)] + [(0, 0)] * count))
        finally:
            sys.setprofile(None)
        return len(made)

    assert calls(800) < 8 * calls(200)  # by the square, it would be 16
