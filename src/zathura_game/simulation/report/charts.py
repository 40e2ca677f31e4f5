"""The report's charts, each as the address of an SVG image.

No designer's text goes into one: Matplotlib would read dollar signs in it as mathematics, and
lacks many scripts. The page names the editions, by their colors. Each chart has a `narrow` form
for phones, since a wide one would shrink until its labels could not be read.
"""

import base64
import io
import math
import textwrap
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import accumulate
from typing import Any, Literal

from matplotlib import colormaps, rc_context
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Normalize
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator, PercentFormatter

from zathura_game.rules.edition import Color, Feature
from zathura_game.simulation.estimates import Estimate
from zathura_game.simulation.study import Study, outcomes
from zathura_game.simulation.topics import HARMS

INKS = ("#2566ab", "#f07f1e")
_DARK = "#1b2140"
_SPACE_INKS = {Color.RED: "#c53023", Color.BLUE: "#2566ab", Color.WHITE: "#ffffff"}
_FEATURES = {
    Feature.Z: "Z",
    Feature.STAR: "star",
    Feature.TSOURIS: "Tsouris",
    Feature.METEOR: "meteor",
    Feature.ROCKET: "rocket",
}
_WIDE, _NARROW = 10, 3.8
_MOST_BARS = 60
_SLANTED: dict[str, Any] = {"rotation": 35, "ha": "right"}


def winners(studies: Sequence[Study], narrow: bool) -> str:
    runs = studies[0].runs
    figure = _figure(narrow, 1.9 * len(runs) if narrow else 3)
    widths = [run.plan.players + 1 for run in runs]
    grid = (
        figure.add_gridspec(len(runs), 1)
        if narrow
        else figure.add_gridspec(1, len(runs), width_ratios=widths)
    )
    for size, run in enumerate(runs):
        axes = _tidy(figure.add_subplot(grid[size], sharey=figure.axes[0] if size else None))
        shares = [outcomes(study.runs[size]) for study in studies]
        titles = [t for t in shares[0] if t != "Unfinished" or any(s[t].value for s in shares)]
        _bars(axes, [[each[title] for title in titles] for each in shares])
        axes.set_xticks(range(len(titles)), [title.partition(" win")[0] for title in titles])
        axes.set_title(f"{run.plan.players} players")
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    figure.axes[0].set_ylabel("share of games")
    return _address(figure)


def length(studies: Sequence[Study], narrow: bool) -> str:
    figure, axes = _one_chart(narrow, "turns a player", "share of games")
    last = _last_round(studies)
    step = math.ceil(last / _MOST_BARS)
    edges = [edge + 0.5 for edge in range(0, last + step, step)]
    for study, ink in zip(studies, INKS, strict=False):
        tally, players = study.main.tally, study.main.plan.players
        games: Counter[int] = Counter()
        for turns, count in tally.turns.items():
            games[(turns - 1) // (players * step)] += count
        shares = [games[bar] / tally.games for bar in range(len(edges) - 1)]
        axes.stairs(shares, edges, fill=True, color=ink, alpha=0.1)
        axes.stairs(shares, edges, color=ink, linewidth=2)
        axes.axvline(tally.median_turns() / players, color=ink, linestyle="--")
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return _address(figure)


def house(studies: Sequence[Study], narrow: bool) -> str:
    figure, axes = _one_chart(narrow, "turns a player", "pieces left")
    rounds = range(_last_round(studies) + 1)
    for study, ink in zip(studies, INKS, strict=False):
        spreads = study.house_by_round(rounds[-1])
        means = [sum(left * part for left, part in enumerate(spread)) for spread in spreads]
        low, high = ([_pieces_at(spread, rank) for spread in spreads] for rank in (0.1, 0.9))
        axes.fill_between(rounds, low, high, color=ink, alpha=0.08, linewidth=0)
        axes.plot(rounds, low, rounds, high, color=ink, linewidth=1, linestyle=":")
        axes.plot(rounds, means, color=ink, linewidth=2.5)
    axes.set_xlim(0, rounds[-1])
    axes.set_ylim(0, 1.05 * max(study.edition.house_pieces for study in studies))
    axes.yaxis.set_major_locator(MaxNLocator(integer=True))
    return _address(figure)


def harms(studies: Sequence[Study], narrow: bool) -> str:
    figure = _figure(narrow, 2.8 if narrow else 2.4)
    axes = _tidy(figure.add_subplot())
    _bars(axes, [[study.times_a_game(harm) for harm in HARMS] for study in studies])
    causes = [harm.removeprefix("Pieces lost to ") for harm in HARMS]
    axes.set_xticks(range(len(HARMS)), causes, **(_SLANTED if narrow else {}))
    axes.set_ylabel("pieces a game")
    return _address(figure)


def rules(
    studies: Sequence[Study], topics: Sequence[str], starred: Collection[str], narrow: bool
) -> str:
    """The narrow form leaves out the share of games, which the page's table has too."""
    row = 0.34 if narrow else 0.12 + 0.1 * len(studies)
    figure = _figure(narrow, 0.6 + row * len(topics))
    panels = figure.subplots(1, 1 if narrow else 2, sharey=True, squeeze=False)[0]
    left, right = panels[0], panels[-1]
    thickness = 0.8 / len(studies)
    for number, study in enumerate(studies):
        places = [place + _shift(number, len(studies), thickness) for place in range(len(topics))]
        times = [study.times_a_game(topic).value for topic in topics]
        bars = right.barh(places, times, thickness, fc=INKS[number])
        right.bar_label(bars, fmt="{:,.2f}", padding=3, size=7.5)
        if not narrow:
            shares = [study.games_with(topic).value for topic in topics]
            left.barh(places, shares, thickness, fc=INKS[number])
    titles = [f"{topic} *" if topic in starred else topic for topic in topics]
    titles = [textwrap.fill(title, 26) for title in titles] if narrow else titles
    left.set_yticks(range(len(topics)), titles, size=9 if narrow else 10)
    left.set_ylim(len(topics) - 0.4, -0.6)
    right.margins(x=0.3 if narrow else 0.12)
    _tidy(right, grid="x").set_title("times a game", size=10)
    if not narrow:
        left.set_xlim(0, 1)
        left.xaxis.set_major_formatter(PercentFormatter(1))
        _tidy(left, grid="x").set_title("games in which it comes up", size=10)
    return _address(figure)


def track(study: Study, studies: Sequence[Study], narrow: bool) -> str:
    """The spaces in rows, on a scale that all the studies share."""
    edition, heat = study.edition, _landings(study)
    columns = 6 if narrow else 15 if edition.final <= 150 else 20
    side = (_NARROW if narrow else _WIDE) / columns
    rows = math.ceil(edition.final / columns)
    figure = _figure(narrow, 0.7 + rows * side)
    axes = figure.add_subplot()
    # Ships pile up on the final space, which would wash the rest out.
    heats = [level for each in studies for level in _landings(each)[:-1]]
    scale = Normalize(min(heats), max(*heats, min(heats) + 0.1))
    colors = colormaps["YlGnBu"]
    for index, space in enumerate(edition.track):
        y, x = divmod(index, columns)
        level = float(scale(heat[index]))
        axes.add_patch(Rectangle((x, y), 0.94, 0.9, facecolor=colors(level), edgecolor="#8d9aa5"))
        axes.add_patch(
            Rectangle((x, y + 0.8), 0.94, 0.1, fc=_SPACE_INKS[space.color], ec="#8d9aa5")
        )
        note = "spiral" if index + 1 == edition.spiral_start else ""
        note = "robot" if index + 1 == edition.robot_start else note
        note = _FEATURES[space.feature] if space.feature else note
        ink = "white" if level > 0.55 else _DARK
        axes.text(x + 0.47, y + 0.33, str(index + 1), ha="center", color=ink, weight="bold")
        axes.text(x + 0.47, y + 0.64, note, ha="center", color=ink, size=13 * side)
    axes.set(xlim=(-0.05, columns), ylim=(rows, -0.05))
    axes.set_axis_off()
    figure.colorbar(
        ScalarMappable(scale, colors),
        ax=axes,
        location="bottom",
        label="landings a game",
        aspect=25 if narrow else 50,
        shrink=0.9 if narrow else 0.6,
        pad=0.02,
    )
    return _address(figure)


def _landings(study: Study) -> list[float]:
    tally = study.main.tally
    return [tally.landings[space] / tally.games for space in range(1, study.edition.final + 1)]


def _last_round(studies: Sequence[Study]) -> int:
    """The longest one game in 200 is left out, so that it cannot squash the rest."""
    runs = [study.main for study in studies]
    return max(
        math.ceil(r.tally.turns_at(r.tally.games * 199 // 200) / r.plan.players) for r in runs
    )


def _pieces_at(spread: list[float], rank: float) -> int:
    return next(left for left, below in enumerate(accumulate(spread)) if below >= rank)


def _bars(axes: Axes, series: list[list[Estimate]]) -> None:
    width = 0.7 / len(series)
    for number, estimates in enumerate(series):
        shift = _shift(number, len(series), width)
        axes.bar(
            [place + shift for place in range(len(estimates))],
            [e.value for e in estimates],
            width,
            yerr=[[e.value - e.low for e in estimates], [e.high - e.value for e in estimates]],
            color=INKS[number],
            ecolor=_DARK,
            capsize=3,
        )


def _shift(number: int, series: int, width: float) -> float:
    """From the middle of a group of bars to the middle of one of them."""
    return (number - (series - 1) / 2) * width


def _figure(narrow: bool, height: float) -> Figure:
    return Figure((_NARROW if narrow else _WIDE, height), layout="constrained")


def _one_chart(narrow: bool, across: str, up: str) -> tuple[Figure, Axes]:
    figure = _figure(narrow, 2.8)
    axes = _tidy(figure.add_subplot(xlabel=across, ylabel=up))
    axes.xaxis.set_major_locator(MaxNLocator("auto", integer=True))
    return figure, axes


def _tidy(axes: Axes, grid: Literal["x", "y"] = "y") -> Axes:
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis=grid, color="#e3e6ea")
    axes.set_axisbelow(True)
    return axes


def _address(figure: Figure) -> str:
    image = io.BytesIO()
    # With a fixed salt and no date, a seed gives the same page to the byte.
    with rc_context({"svg.hashsalt": "zathura"}):
        figure.savefig(image, format="svg", metadata={"Date": None})
    return f"data:image/svg+xml;base64,{base64.b64encode(image.getvalue()).decode()}"
