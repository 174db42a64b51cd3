"""Gathers the commands, and turns bad input into one line and a non-zero exit."""

import io
import pkgutil
import sys
from importlib import import_module
from typing import cast

import typer

from rumpus.cli import commands
from rumpus.core.errors import RumpusError

# Plain help, as loading Rich would double the wait for it.
app = typer.Typer(
    help="Dark Tower, Dragon Strike and Dog Man. With no command, Rumpus opens in your browser.",
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    add_completion=False,
)
for module in pkgutil.iter_modules(commands.__path__):
    app.add_typer(import_module(f"{commands.__name__}.{module.name}").app)


def main() -> None:
    cast(io.TextIOWrapper, sys.stdout).reconfigure(errors="replace")  # a name may not fit the terminal
    try:
        sys.exit(app(sys.argv[1:] or ["serve"], prog_name="rumpus", standalone_mode=False))
    except RumpusError as error:
        sys.exit(f"rumpus: {error}")
    except typer.TyperException as error:
        print(f"rumpus: {' '.join(error.format_message().split())} See rumpus --help.", file=sys.stderr)
        sys.exit(error.exit_code)
    except typer.Abort:
        sys.exit(1)
