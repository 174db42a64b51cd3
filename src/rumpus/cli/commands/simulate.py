"""`rumpus simulate`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from rumpus.cli.arguments import GameName, Seed, Settings, read_settings
from rumpus.core.errors import BadOption, shown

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
    games: Annotated[int, typer.Option(help="How many games to play.")] = 1000,
    settings: Settings = None,
    seed: Seed = None,
    workers: Annotated[int | None, typer.Option(help="Processes to use. [default: one a core]")] = None,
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
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of tables.")] = False,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row for each game.")] = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a report with plots.")] = None,
    record: Annotated[
        tuple[int, Path] | None,
        typer.Option(metavar="N FILE", help="Instead, save game N of this --seed, for `rumpus replay`."),
    ] = None,
) -> None:
    """Play bots against each other: who wins, how, and how long it takes."""
    import json
    import logging

    from rumpus.cli import findings
    from rumpus.core.chance import fresh_seed
    from rumpus.files.records import write_record, write_whole
    from rumpus.lab import job, report, result, simulation

    options = read_settings(settings)
    swept = _read_sweeps(sweep or [])
    if compare:
        swept["board"] = [*(swept.get("board") or [options.pop("board", job.BUILT_IN)]), *compare]
    jobs = job.plan(game, seats, fresh_seed() if seed is None else seed, options, swept)
    if record:
        if seed is None or swept:
            raise BadOption("--record needs the simulation's --seed, and --set in place of a sweep")
        write_record(record[1], jobs[0].match(record[0]))
        typer.echo(f"Saved game {record[0]}. Watch it with: rumpus replay {record[1]}", err=True)
        return
    if html:
        report.need_plots()
        if html.is_dir() or html == csv or not os.access(html.parent, os.W_OK):
            raise BadOption(
                f"cannot write {shown(str(html))}: --html takes a file of its own, in a writable folder"
            )
    if details is None:
        details = DETAIL_GAMES if html else 0
    logging.disable(logging.ERROR)  # Dask logs tracebacks for a lost scheduler, which we report in a line
    with findings.progress_bar() as progress:
        results = simulation.run(jobs, games, workers, cluster, details, csv, progress)
    if not as_json:
        findings.show(results)
    elif swept:
        typer.echo(json.dumps(result.sweep_summary(results, len((seats or "").split(",")))))
    else:
        typer.echo(json.dumps(results[0].summary()))
    if html:
        write_whole(html, report.html_report(*results))
    if stopped := results[-1].stopped:
        kept = sum(each.games for each in results)
        typer.echo(f"rumpus: {stopped}; these results are of the {kept:,} games so far", err=True)
        raise typer.Exit(130 if stopped == simulation.INTERRUPTED else 1)


def _read_sweeps(sweeps: list[str]) -> dict[str, list[str]]:
    swept: dict[str, list[str]] = {}
    for sweep in sweeps:
        name, equals, values = sweep.partition("=")
        if not equals:
            raise BadOption(f"--sweep takes NAME=VALUE,VALUE, such as level=1,2,3, not {shown(sweep)}")
        swept.setdefault(name.strip().lower(), []).extend(value.strip() for value in values.split(","))
    return swept
