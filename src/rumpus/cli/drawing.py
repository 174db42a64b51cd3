"""Any game's board as text."""

from collections.abc import Mapping, Sequence
from itertools import count

from rich.text import Text

from rumpus.core.wording import Piece, Space

Cell = tuple[int, int]  # column, row

PAWN = "bold reverse"
CHOICE = "bold underline"
SLOT = 3  # columns that each space has to itself


def _placed(spaces: Sequence[Space], width: int) -> dict[str, Cell]:
    """A cell for each space, as near its true place as leaves it clear of the others."""
    left, top = min(space["x"] for space in spaces), min(space["y"] for space in spaces)
    wide = max(space["x"] for space in spaces) - left or 1
    high = max(space["y"] for space in spaces) - top or 1
    rows = min(max(round(width * high / wide / 2.6), 1), max(30, len(spaces) * 4 * SLOT // width))
    rows = max(rows, len(spaces) * 2 * SLOT // width + 1)
    cells: dict[str, Cell] = {}
    taken: set[Cell] = set()
    for space in spaces:
        x, y = round((space["x"] - left) / wide * (width - SLOT)), round((space["y"] - top) / high * rows)
        near = (
            (x + across, y + down)
            for reach in count()
            for down in sorted(range(-(reach // 3), reach // 3 + 1), key=abs)
            for across in (-(reach - 3 * abs(down)), reach - 3 * abs(down))
        )
        x, y = next(
            (x, y)
            for x, y in near
            if 0 <= x <= width - SLOT and y >= 0 and all((x + i, y) not in taken for i in range(SLOT))
        )
        cells[space["id"]] = (x, y)
        taken.update((x + i, y) for i in range(SLOT))
    return cells


def _between(start: Cell, end: Cell) -> list[Cell]:
    steps = max(abs(end[0] - start[0]) // 2, abs(end[1] - start[1]))
    return [
        (round(start[0] + (end[0] - start[0]) * i / steps), round(start[1] + (end[1] - start[1]) * i / steps))
        for i in range(1, steps)
    ]


def draw_board(
    spaces: Sequence[Space],
    pieces: Sequence[Piece] = (),
    width: int = 79,
    choices: Mapping[str, str] | None = None,
) -> Text:
    """The board and its key. `choices` gives the number to show on each space that may be chosen."""
    if not spaces:
        return Text()
    cells = _placed(spaces, width)
    ink: dict[Cell, tuple[str, str]] = {}
    # Where spaces have many neighbours they are territories, and roads between them would only clutter.
    if sum(len(space["links"]) for space in spaces) < 3.5 * len(spaces):
        for space in spaces:
            for link in space["links"]:
                start, end = sorted([cells[space["id"]], cells[link]])
                ink.update(dict.fromkeys(_between(start, end), (".", "dim")))
    standing: dict[str, str] = {}
    for piece in sorted(pieces, key=lambda piece: piece["seat"] is None):
        standing[piece["space"]] = standing.get(piece["space"], "") + piece["mark"]
    for space in spaces:
        x, y = cells[space["id"]]
        here, number = standing.get(space["id"], ""), (choices or {}).get(space["id"], "")
        marks = [(c, CHOICE) for c in (f"[{number}]" if number else "")] + [(c, PAWN) for c in here]
        marks = marks or [(c, "") for c in space["mark"] or "o"]
        for offset, (character, style) in enumerate(marks):
            ink[x + offset, y] = (character, f"{style} {space['colour']}".strip())

    text = Text(no_wrap=True)
    ends: dict[int, int] = {}
    for x, y in ink:
        ends[y] = max(ends.get(y, 0), x + 1)
    for y in range(max(ends) + 1):
        for x in range(ends.get(y, 0)):
            text.append(*ink.get((x, y), (" ", "")))
        text.append("\n")
    key = dict.fromkeys(f"{space['mark']} {space['key']}" for space in spaces if space["mark"])
    key |= dict.fromkeys(f"{piece['mark']} {piece['name']}" for piece in pieces)
    line = 0
    for entry in key:
        if line and line + len(entry) > width:
            text.append("\n")
            line = 0
        text.append(f"{entry}   ", "dim")
        line += len(entry) + 3
    return text
