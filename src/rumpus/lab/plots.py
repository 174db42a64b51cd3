"""The report's pictures, as SVG."""

import io
from collections import Counter
from typing import Any

from matplotlib import rc_context
from matplotlib.collections import LineCollection
from matplotlib.colors import Normalize
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from rumpus.lab.intervals import Estimate, percentile
from rumpus.lab.result import Result

INK, FAINT, BAR = "#26303b", "#c9ced6", "#8db8d8"
STYLE: Any = {
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": FAINT,
    "axes.titlelocation": "left",
    "figure.constrained_layout.use": True,
    "font.family": "sans-serif",
    "svg.fonttype": "none",
    "svg.hashsalt": "rumpus",
    "text.parse_math": False,  # a name with a dollar in it is only a name
}
SURE_ENOUGH = 30  # visits before a space's link with winning is coloured in


def _svg(figure: Figure) -> bytes:
    file = io.BytesIO()
    figure.savefig(file, format="svg", metadata={"Date": None, "Creator": None})
    return file.getvalue()


@rc_context(STYLE)
def rates(names: list[str], estimates: list[Estimate], fair: float | None = None) -> bytes:
    """Bars with their intervals, and a line at a fair share."""
    figure = Figure((5.2, 0.8 + 0.42 * len(names)))
    axes = figure.subplots()
    reach = [[max(e.value - e.low, 0) for e in estimates], [max(e.high - e.value, 0) for e in estimates]]
    values = [estimate.value for estimate in estimates]
    axes.barh(range(len(names)), values, 0.62, xerr=reach, color=BAR, ecolor=INK, capsize=3)
    axes.set_yticks(range(len(names)), [name if len(name) <= 32 else f"...{name[-29:]}" for name in names])
    axes.invert_yaxis()
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    if fair:
        axes.axvline(fair, color=INK, linestyle=":", linewidth=1)
    return _svg(figure)


@rc_context(STYLE)
def lengths(histogram: Counter[int], unit: str) -> bytes:
    figure = Figure((5.2, 2.4))
    axes = figure.subplots()
    low, high = min(histogram), percentile(histogram, 99) + 1
    width = -((low - high) // 40)  # whole numbers, or the bars would be uneven
    shares = [times / histogram.total() for times in histogram.values()]
    axes.hist(list(histogram), range(low, high + width, width), weights=shares, color=BAR, rwidth=0.9)
    axes.axvline(percentile(histogram, 50), color=INK, linestyle=":", linewidth=1)
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.set_xlabel(f"{unit} (the line is the median)")
    return _svg(figure)


def visits(result: Result) -> bytes:
    values = {thing["id"]: thing["per_game"] for thing in result.things("spaces")}
    # A home square visited far more than the rest would leave them all one colour.
    high = sorted(values.values())[len(values) * 95 // 100]
    return _board(result, values, "YlOrRd", Normalize(0, high), "visits a game", "max")


def fortunes(result: Result) -> bytes:
    met = result.details.sides_met
    sides = result.details.sides.total()
    values = {
        thing["id"]: 100 * thing["difference"].value
        for thing in result.things("spaces")
        if SURE_ENOUGH
        <= sum(met[("spaces", thing["id"]), won] for won in (True, False))
        <= sides - SURE_ENOUGH
    }
    reach = max([5.0, *map(abs, values.values())])
    return _board(
        result, values, "PuOr", Normalize(-reach, reach), "points of win rate, if visited", "neither"
    )


@rc_context(STYLE)
def _board(
    result: Result, values: dict[str, float], colours: str, scale: Normalize, label: str, end: str
) -> bytes:
    spaces = result.job.game.wording().spaces()
    at = {space["id"]: (space["x"], space["y"]) for space in spaces}
    figure = Figure((5.2, 5.4))
    axes = figure.subplots()
    roads = [(at[space["id"]], at[link]) for space in spaces for link in space["links"]]
    axes.add_collection(LineCollection(roads, colors=FAINT, linewidths=1, zorder=1))
    size = min(330, 24_000 / len(spaces))
    axes.scatter(
        [x for x, _ in at.values()], [y for _, y in at.values()], size, "white", edgecolors=FAINT, zorder=2
    )
    x, y = ([at[space][axis] for space in values] for axis in (0, 1))
    dots = axes.scatter(
        x, y, size, [*values.values()], cmap=colours, norm=scale, edgecolors=INK, lw=0.5, zorder=3
    )
    for space in spaces:
        if space["mark"]:
            red, green, blue = (
                dots.cmap(scale(values[space["id"]]))[:3] if space["id"] in values else (1, 1, 1)
            )
            ink = "black" if 0.3 * red + 0.6 * green + 0.1 * blue > 0.5 else "white"
            axes.text(
                *at[space["id"]],
                space["mark"],
                color=ink,
                size=size**0.5 / 2,
                ha="center",
                va="center_baseline",
            )
    axes.set_aspect("equal")
    axes.invert_yaxis()
    axes.set_axis_off()
    figure.colorbar(dots, label=label, location="bottom", shrink=0.7, pad=0.02, extend=end)
    return _svg(figure)
