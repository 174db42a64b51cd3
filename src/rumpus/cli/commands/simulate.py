"""`rumpus simulate`."""

import os
import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from rumpus.cli.arguments import AsJson, GameName, Seed, Settings, read_pairs, read_settings
from rumpus.core.errors import BadOption

app = typer.Typer()

DETAIL_GAMES = 1000


@app.command()
def simulate(
    game: GameName,
    seats: Annotated[
        str | None,
        typer.Option(
            metavar="BOT,BOT", help="random, easy, normal, hard or hard:N; they rotate. [default: all normal]"
        ),
    ] = None,
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")] = 1000,
    settings: Settings = None,
    seed: Seed = None,
    workers: Annotated[
        int | None, typer.Option(metavar="N", help="Processes to use. [default: one a core]")
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler.")
    ] = None,
    sweep: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=A,B", help="Try each value of an option. May be repeated."),
    ] = None,
    compare: Annotated[
        list[str] | None, typer.Option(metavar="FILE", help="Try this board too. May be repeated.")
    ] = None,
    details: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help=f"Tally spaces, items and events in N games. [default: {DETAIL_GAMES} with --html]",
        ),
    ] = None,
    as_json: AsJson = False,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row for each game.")] = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a report with plots.")] = None,
    record: Annotated[
        tuple[int, Path] | None,
        typer.Option(metavar="N FILE", help="Instead, save game N of this --seed, for `rumpus replay`."),
    ] = None,
) -> None:
    """Play bots against each other, and tally the games."""
    import json
    import logging

    from rumpus.cli import findings
    from rumpus.core.chance import fresh_seed
    from rumpus.files.boards import BUILT_IN
    from rumpus.files.disk import explained, writable, write_whole
    from rumpus.files.records import write_record
    from rumpus.lab import job, report, result, simulation

    options = read_settings(settings)
    swept: dict[str, list[str]] = {}
    for name, values in read_pairs("--sweep", sweep, "level=1,2,3"):
        swept.setdefault(name, []).extend(value.strip() for value in values.split(","))
    if compare:
        swept["board"] = [*(swept.get("board") or [options.pop("board", BUILT_IN)]), *compare]
    jobs = job.plan(game, seats, fresh_seed() if seed is None else seed, options, swept)
    if record:
        if seed is None or swept:
            raise BadOption("--record needs the simulation's --seed, and --set in place of a sweep")
        if as_json or csv or html:
            raise BadOption("--record saves one game and nothing else: leave out --json, --csv and --html")
        write_record(record[1], jobs[0].match(record[0]))
        replay = shlex.join(["rumpus", "replay", str(record[1])])
        print(f"Saved game {record[0]}. Watch it with: {replay}", file=sys.stderr)
        return
    if html:
        report.need_plots()
        with explained("write", html):
            writable(html)
        if csv and os.path.realpath(csv) == os.path.realpath(html):
            raise BadOption("--csv and --html name the same file: give each its own")
    if details is None:
        details = DETAIL_GAMES if html else 0
    if cluster:  # Dask logs tracebacks for a lost scheduler, which we report in a line
        logging.disable(logging.ERROR)
    with findings.progress_bar() as progress:
        results = simulation.run(jobs, games, workers, cluster, details, csv, progress)
    try:
        if not as_json:
            findings.show(results)
        elif swept:
            print(json.dumps(result.sweep_summary(results, len((seats or "").split(",")))))
        else:
            print(json.dumps(results[0].summary()))
    finally:  # even if what reads the output has gone
        if html:
            write_whole(html, report.html_report(*results))
    if stopped := results[-1].stopped:
        kept = sum(each.games for each in results)
        print(f"rumpus: {stopped}; these results are of the {kept:,} games so far", file=sys.stderr)
        raise typer.Exit(130 if stopped == simulation.INTERRUPTED else 1)
