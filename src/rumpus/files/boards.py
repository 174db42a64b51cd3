"""Opening a game on the built-in board or on a user's own."""

import tomllib
from collections.abc import Mapping
from pathlib import Path

from rumpus import games
from rumpus.core.box import Data
from rumpus.core.errors import BadBoard
from rumpus.core.fields import folded
from rumpus.core.game import Game


def parse_board(text: str) -> Data:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadBoard(f"the board is not valid TOML: {error}") from None


def open_game(name: str, options: Mapping[str, object]) -> Game:
    """The game, where `board` is a value of the game's own option, a board file's path or its data."""
    box = games.box(name)
    rest = dict(options)
    board = rest.get("board")
    built_in = [choice for option in box.options if option.name == "board" for choice in option.choices]
    if board is None or (isinstance(board, str) and folded(board) in built_in):
        return box.open(rest)
    del rest["board"]
    return box.open(
        rest, board if isinstance(board, dict) else parse_board(Path(str(board)).read_text("utf-8-sig"))
    )
