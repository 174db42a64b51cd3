"""`rumpus review`."""

import typer

from rumpus.cli.arguments import AsJson, Record

app = typer.Typer()


@app.command()
def review(file: Record, as_json: AsJson = False) -> None:
    """Look back on a recorded game, with the coach."""
    import json
    import sys

    from rumpus.bots import review as coach
    from rumpus.cli.verdict import show
    from rumpus.files.records import read_record

    match = read_record(file)
    with typer.progressbar(
        length=100, label="Reviewing", file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as bar:
        found = coach.review(match, lambda done: bar.update(round(100 * done) - bar.pos))
    if as_json:
        print(json.dumps(found))
    else:
        show(found, match.names)
