"""Talking with a person, or a script, in the terminal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from rumpus.core.errors import IllegalAction
from rumpus.core.fields import folded

if TYPE_CHECKING:
    from rich.console import Console

QUIT = ("q", "quit")


class Quit(Exception):
    """The person has asked to stop, or their input has ended."""


def console() -> "Console":
    """Where a name is only ever text."""
    from rich.console import Console

    return Console(markup=False, emoji=False, highlight=False)


def answer(prompt: str, refusal: str = "") -> str:
    """A line as typed, `folded`. If the last one was wrong, give the `refusal` of it."""
    if refusal:
        print(refusal)
    try:
        line = folded(input(prompt))
    except EOFError:
        if refusal and not sys.stdin.isatty():  # a script's last move was not made
            raise IllegalAction(refusal) from None
        raise Quit from None
    if line in QUIT:
        raise Quit
    return line


@contextmanager
def until_quit(save: Path | None) -> Iterator[None]:
    farewell = f"\nSaved in {str(save)!r}. The same command goes on from here." if save else "\nGoodbye."
    try:
        yield
    except Quit:
        print(farewell)
    except KeyboardInterrupt:
        print(farewell)
        raise
