"""What a benchmark reports."""

from typing import NamedTuple


class Figure(NamedTuple):
    work: str
    value: float
    unit: str
    peer: str = ""  # what was measured beside it, in the same run and unit
    peer_value: float = 0
    target: str = ""


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def table(figures: list[Figure]) -> str:
    rows = ["| Work | Rumpus | Peer | Ratio | Target |", "|---|---|---|---|---|"]
    for figure in figures:
        peer = f"{figure.peer}: {number(figure.peer_value)}" if figure.peer else ""
        ratio = f"{figure.value / figure.peer_value:.2f}x" if figure.peer else ""
        rows.append(
            f"| {figure.work} | {number(figure.value)} {figure.unit} | {peer} | {ratio} | {figure.target} |"
        )
    return "\n".join(rows)
