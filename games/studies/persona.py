"""`study persona` asks, with simulated players, whether the maps picked for a persona are harder for it."""

import itertools
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from ai.messages import N_
from ai.persona import Persona, agreement, fit_weights
from games.engine.session.results import wilson
from games.hexwar.adaptation.analysis import FEATURES
from games.hexwar.adaptation.game_trace import GameTrace
from games.hexwar.adaptation.settings import SHIPPED_PERSONAS, load_personas
from games.hexwar.commands.cluster_report import cluster_sections
from games.hexwar.personas.discovery import discover
from games.hexwar.rules import Sizes
from games.lab import plots
from games.lab.intervals import Estimate, mean_of
from games.lab.report import Report, Section
from games.studies.context import StudyContext
from games.studies.persona_trials import (
    PLAYERS,
    RANDOM,
    SEATS,
    SIZE,
    MapSet,
    Start,
    measure_maps,
    pick,
    play,
    survey,
)

AIM = 0.1  # each persona should win this much less on its own maps
FIT_SEED, TEST_SEED, RANGE_SEED = 1_000_000, 2_000_000, 3_000_000
Z = 1.96
BANDS = 5

Rate = tuple[float, float, float]  # a share, and the two ends of its interval


@dataclass(frozen=True)
class Effort:
    pool_maps: int
    fit_pools: int  # each simulated player plays every map of these pools
    test_pools: int
    picks: int  # maps from each test pool, for each set
    range_maps: int  # maps of each size, for the generator's expressive range


FULL = Effort(pool_maps=240, fit_pools=10, test_pools=50, picks=12, range_maps=1000)
QUICK = Effort(pool_maps=60, fit_pools=1, test_pools=2, picks=6, range_maps=40)


def run(context: StudyContext, effort: Effort) -> Report:
    tasks = [
        partial(survey, context.scratch, FIT_SEED + n, effort.pool_maps) for n in range(effort.fit_pools)
    ]
    starts = [start for pool in context.each(N_("Making maps"), tasks) for start in pool]
    traces = {
        brain: play(context, N_("Fitting {brain}", brain=brain), brain, starts, FIT_SEED) for brain in PLAYERS
    }
    equal = load_personas(SHIPPED_PERSONAS.with_name("personas_equal.yaml"))
    weights = {"equal": equal, "fitted": _fit(equal, starts, traces)}
    cells = _test(context, effort, weights)

    text = (
        f"The players are simulated: the brains {' and '.join(PLAYERS)}, each against both of them on {SIZE} "
        "maps. It says nothing yet of people. Intervals are of 95%."
    )
    command = "mindfield study persona" + " --quick" * (effort == QUICK)
    sections = [_gaps(cells, list(weights)), _cells(cells, effort), _weights(weights, len(starts))]
    sections += [_difficulty(starts, traces), *_clusters(traces), expressive_range(context, effort)]
    return Report("Maps for personas", text, command, sections)


def _fit(
    personas: Mapping[str, Persona], starts: Sequence[Start], traces: Mapping[str, list[GameTrace]]
) -> dict[str, Persona]:
    features = {name: np.array([start.features[name] for start in starts]) for name in FEATURES}
    losses = {brain: np.array([not each.won for each in games], float) for brain, games in traces.items()}
    fitted = fit_weights(features, np.array([start.difficulty for start in starts]), losses)
    return {name: Persona.weighted(personas[name].styles, fitted[name]) for name in PLAYERS}


@dataclass(frozen=True)
class Cell:
    """The games of one simulated player on one set of maps."""

    starts: list[Start]
    traces: list[GameTrace]

    def wins(self) -> Rate:
        return _rate([trace.won for trace in self.traces])

    def felt(self) -> Estimate:
        return mean_of(np.array([trace.felt() for trace in self.traces]), 0, 1)


Cells = dict[tuple[str, MapSet], Cell]


def _test(context: StudyContext, effort: Effort, weights: Mapping[str, dict[str, Persona]]) -> Cells:
    tasks = [
        partial(pick, context.scratch, TEST_SEED + n, effort.pool_maps, effort.picks, weights)
        for n in range(effort.test_pools)
    ]
    pools, cells = context.each(N_("Picking fresh maps"), tasks), Cells()
    for brain, map_set in itertools.product(PLAYERS, pools[0]):
        starts = [start for picked in pools for start in picked[map_set]]
        doing = N_("Testing {brain} on a set of maps", brain=brain)
        cells[brain, map_set] = Cell(starts, play(context, doing, brain, starts, TEST_SEED))
    return cells


def difference(first: Rate, second: Rate) -> Rate:
    """Subtracts two shares, and combines their Wilson intervals by Newcombe's method."""
    gap = first[0] - second[0]
    below = math.hypot(first[0] - first[1], second[2] - second[0])
    return gap, gap - below, gap + math.hypot(first[2] - first[0], second[0] - second[1])


def _gaps(cells: Cells, labels: Sequence[str]) -> Section:
    rows = []
    for label, (own, other) in itertools.product(labels, itertools.permutations(PLAYERS)):
        theirs, ours = cells[own, (label, other)].wins(), cells[own, (label, own)].wins()
        gap, low, high = difference(theirs, ours)
        rows.append([label, own, ours[0], theirs[0], gap, low, high, "met" if gap >= AIM else "missed"])
    text = (
        f"The aim is that each persona wins at least {100 * AIM:.0f} points less on its own challenge maps than "
        "on the other's. The fitted weights had never seen these maps."
    )
    columns = {"weights": "", "player": "", "wins on its own": ".1%", "on the other's": ".1%"}
    columns |= dict.fromkeys(("gap", "from", "to"), "+.1%") | {"aim": ""}
    return Section("gaps", "Is adaptation real?", text, columns, rows)


def _cells(cells: Cells, effort: Effort) -> Section:
    rows, panels = list[list[object]](), dict[str, dict[str, Rate]]()
    for (brain, map_set), cell in cells.items():
        level = float(np.mean([start.difficulty for start in cell.starts]))
        rows.append([brain, _title(map_set), len(cell.traces), level, *cell.wins(), *cell.felt()])
        panels.setdefault(f"{brain} plays", {})[_title(map_set).replace(", for ", ", for\n")] = cell.wins()
    text = (
        f"From each of {effort.test_pools} new pools of {effort.pool_maps} maps, the game's own chooser takes its "
        f"{effort.picks} best challenges for each persona, and as many at random, all in the middle fifth of "
        "difficulty. Felt difficulty is 1 for a loss."
    )
    columns = {"player": "", "maps": "", "games": ",", "difficulty": ".2f"}
    columns |= dict.fromkeys(("wins", "wins from", "wins to"), ".1%")
    columns |= dict.fromkeys(("felt", "felt from", "felt to"), ".2f")
    plot = plots.intervals(panels, "wins")
    return Section("maps", "Each persona on each set of maps", text, columns, rows, plot)


def _weights(weights: Mapping[str, dict[str, Persona]], games: int) -> Section:
    personas = {f"{label}, {name}": each[name] for label, each in weights.items() for name in PLAYERS}
    rows = [
        [
            feature,
            *(each.high.get(feature) or -each.low.get(feature, 0) or None for each in personas.values()),
        ]
        for feature in FEATURES
    ]
    text = (
        f"Above 0, more of a feature is a challenge. The fitted weights come from {games:,} games of each stand-in: "
        "a regression of its losses, less that of the other's, which leaves what troubles it in particular."
    )
    return Section("weights", "The weights", text, {"feature": ""} | dict.fromkeys(personas, "+.1f"), rows)


def _difficulty(starts: Sequence[Start], traces: Mapping[str, list[GameTrace]]) -> Section:
    from scipy.stats import spearmanr

    difficulty = np.array([start.difficulty for start in starts])
    bands = {
        f"{100 * n // BANDS} to {100 * (n + 1) // BANDS}": (BANDS * difficulty).astype(int) == n
        for n in range(BANDS)
    }
    rows, panels = list[list[object]](), {}
    for brain, games in traces.items():
        lost = np.array([trace.lost for trace in games])
        panels[brain] = {name: _rate(lost[band].tolist()) for name, band in bands.items()}
        rho = float(spearmanr(difficulty, lost)[0]) if 0 < lost.mean() < 1 else 0.0
        low, high = (math.tanh(math.atanh(rho) + side * Z / math.sqrt(len(lost) - 3)) for side in (-1, 1))
        rows.append([brain, len(games), rho, low, high, *(rate[0] for rate in panels[brain].values())])
    text = (
        "The rank correlation of a seat's difficulty with losing from it, and the games lost in each fifth."
    )
    columns = {"player": "", "games": ","} | dict.fromkeys(("rank correlation", "from", "to"), ".2f")
    columns |= dict.fromkeys(bands, ".0%")
    plot = plots.intervals(panels, "lost, by difficulty")
    return Section("difficulty", "Does difficulty predict losing?", text, columns, rows, plot)


def _clusters(traces: Mapping[str, list[GameTrace]]) -> list[Section]:
    found = discover([trace for games in traces.values() for trace in games], len(PLAYERS))
    players = np.array([PLAYERS.index(each.player) for each in found.traces])
    right = agreement(found.clustering.labels, players)
    remark = f"Told only that there are two, it puts {right:.1%} of games in the right one."
    return cluster_sections(found, remark)


def expressive_range(context: StudyContext, effort: Effort) -> Section:
    sizes = list(Sizes.model_fields)
    tasks = [partial(measure_maps, size, effort.range_maps, RANGE_SEED) for size in sizes]
    rows, shapes, lands = list[list[object]](), {}, {}
    for size, measures in zip(sizes, context.each(N_("Surveying the generator"), tasks), strict=True):
        rows += [
            [size, name, *np.percentile(values, [0, 5, 50, 95, 100]).tolist()]
            for name, values in measures.items()
        ]
        shape = zip(measures["mean width"], measures["diameter"], strict=True)
        land = zip(measures["mean region"], measures["largest share"], strict=True)
        shapes[f"mean width, {size}", "diameter"] = list(shape)
        lands[f"hexes in a region, {size}", "largest share"] = list(land)
    text = (
        f"{effort.range_maps:,} maps of each size for {SEATS} players; brighter cells hold more. Mean width is against "
        "the root of the number of hexes, and diameter against the number. The largest share is one owner's."
    )
    columns = {"size": "", "measure": ""} | dict.fromkeys(("least", "5%", "median", "95%", "most"), ".3g")
    plot = plots.densities(shapes | lands)
    return Section("range", "The generator's expressive range", text, columns, rows, plot)


def _rate(outcomes: Sequence[bool]) -> Rate:
    return (sum(outcomes) / len(outcomes), *wilson(sum(outcomes), len(outcomes))) if outcomes else (0, 0, 1)


def _title(map_set: MapSet) -> str:
    return "random" if map_set == RANDOM else ", for ".join(map_set)
