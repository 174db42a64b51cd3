"""Gathers the commands, and turns bad input into one line and a non-zero exit."""

import io
import sys

import typer

from rumpus.cli.commands import board, gadget, play, review, serve, simulate, site
from rumpus.core.errors import RumpusError

# Plain help, as loading Rich would double the wait for it.
app = typer.Typer(
    help="Dark Tower, Dragon Strike and Dog Man. With no command, Rumpus opens in your browser.",
    context_settings={"help_option_names": ["-h", "--help"]},
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    add_completion=False,
)
for module in (serve, play, review, gadget, simulate, board, site):
    app.add_typer(module.app)


def main() -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name may not fit the terminal. By lines, a closed pipe or a full disk is met before the exit.
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    try:
        sys.exit(app(sys.argv[1:] or ["serve"], prog_name="rumpus", standalone_mode=False))
    except RumpusError as error:
        sys.exit(f"rumpus: {error}")
    except typer.TyperException as error:
        command = context.command_path if (context := getattr(error, "ctx", None)) else "rumpus"
        message = " ".join(error.format_message().split()).rstrip(".")
        print(f"rumpus: {message} (see {command} --help)", file=sys.stderr)
        sys.exit(error.exit_code)
    except OSError as error:
        sys.stdout = None  # or what could not be written would be tried again at the exit
        sys.exit(f"rumpus: {error}")
