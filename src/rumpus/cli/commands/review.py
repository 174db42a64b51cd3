"""`rumpus review`."""

from typing import Annotated

import typer

from rumpus.cli.arguments import Record

app = typer.Typer()

BARS = "_.:-=+*#%@"
WIDTH = 60


@app.command()
def review(
    file: Record, as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False
) -> None:
    """Look back on a recorded game: chances, turning points, costly choices and luck."""
    import json
    import sys

    from rumpus.bots import review as coach
    from rumpus.files.records import read_record

    match = read_record(file)
    with typer.progressbar(
        length=100, label="Reviewing", file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as bar:
        found = coach.review(match, lambda done: bar.update(round(100 * done) - bar.pos))
    if as_json:
        print(json.dumps(found))
        return
    names, chances = match.names, found["chances"]
    lines = ["The team"] if found["together"] and len(names) > 1 else names
    margin = max(map(len, lines))
    print(
        f"Chance to win over {len(chances) - 1:,} moves, from {BARS[0]} (under 10%) to {BARS[-1]} (over 90%)"
    )
    for seat, name in enumerate(lines):
        sampled = (chances[round(step * (len(chances) - 1) / WIDTH)][seat] for step in range(WIDTH + 1))
        print(f"  {name:{margin}} {''.join(BARS[min(int(10 * chance), 9)] for chance in sampled)}")
    print("\nTurning points")
    for turn in found["turning_points"]:
        swing = f"{lines[turn['seat']]} {turn['before']:.0%} to {turn['after']:.0%}"
        print(f"  Move {turn['move']}, {swing}: {turn['text']}")
    print("\nChoices that cost most" if found["mistakes"] else "\nNo choice was clearly wrong.")
    for slip in found["mistakes"]:
        print(f"  Move {slip['move']}, {names[slip['seat']]}: {slip['label']} ({-slip['cost']:+.0%})")
        print(f"    Better: {slip['better_label']}. {slip['reason']}")
    print(f"\n{found['verdict']}")
    for name, share in zip(names, found["shares"], strict=True):
        parts = (
            f"luck {share['dice']:+.0%}, own choices {share['choices']:+.0%}, others' {share['others']:+.0%}"
        )
        print(f"  {name}: began at {share['start']:.0%}; {parts}")
