"""A game's box: what is known before any option is chosen, and the way to open it."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rumpus.core.errors import BadBoard, BadOption
from rumpus.core.options import Option, Settings, settle

if TYPE_CHECKING:
    from rumpus.core.game import Game

Data = dict[str, Any]  # JSON-ready


class Box:
    def __init__(
        self,
        name: str,
        title: str,
        blurb: str,
        options: Sequence[Option],
        make: Callable[[Box, Settings, Data], Game],
        example: bool = False,
    ) -> None:
        self.name = name
        self.title = title
        self.blurb = blurb
        self.options = options
        self.make = make
        self.example = example  # playable, but not shelved with the boxed games
        self.board_file = Path(__file__).parents[1] / "games" / name.replace("-", "_") / "board.toml"

    @cached_property
    def board(self) -> Data:
        """The built-in board as its file has it; empty for a game without one."""
        import tomllib

        return tomllib.loads(self.board_file.read_text("utf-8")) if self.board_file.exists() else {}

    def open(self, options: Mapping[str, object], board: Data | None = None) -> Game:
        """The game with these options, on the built-in board unless another is given."""
        settings = tuple(settle(self.options, options).items())
        if board is None or board == self.board:
            return _opened(self, settings, "")
        if not self.board:
            raise BadOption(f"{self.title} has no board to replace")
        try:
            text = json.dumps(board, default=str)
        except (TypeError, ValueError, RecursionError) as error:
            raise BadBoard(f"a board holds only text, numbers, lists and tables: {error}") from None
        return _opened(self, settings, text)


# A game never changes, so tables and simulations share one with its worked-out routes.
@lru_cache(maxsize=64)
def _opened(box: Box, settings: tuple[Any, ...], board: str) -> Game:
    return box.make(box, dict(settings), json.loads(board) if board else box.board)
