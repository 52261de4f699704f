"""`study persona`: are the maps picked for a persona really harder for it? Tried on simulated players."""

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
from games.hexwar.adaptation.discovery import discover
from games.hexwar.adaptation.game_trace import GameTrace
from games.hexwar.adaptation.settings import SHIPPED_PERSONAS, load_personas
from games.hexwar.commands.cluster_report import cluster_sections
from games.hexwar.rules import Sizes
from games.lab import plots
from games.lab.intervals import Estimate, mean_of
from games.lab.report import Report, Section
from games.studies.context import StudyContext
from games.studies.persona_trials import (
    RANDOM,
    SEATS,
    SIZE,
    STAND_INS,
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


@dataclass(frozen=True)
class Effort:
    pool_maps: int
    fit_pools: int  # each stand-in plays every map of these
    test_pools: int
    picks: int  # from each of those, for each set
    range_maps: int  # of each size


FULL = Effort(pool_maps=240, fit_pools=10, test_pools=50, picks=12, range_maps=1000)
QUICK = Effort(pool_maps=60, fit_pools=1, test_pools=2, picks=6, range_maps=40)


def run(workshop: StudyContext, effort: Effort) -> Report:
    tasks = [
        partial(survey, workshop.scratch, FIT_SEED + n, effort.pool_maps) for n in range(effort.fit_pools)
    ]
    starts = [start for pool in workshop.each(N_("Making maps"), tasks) for start in pool]
    careers = {brain: play(workshop, f"Fitting {brain}", brain, starts, FIT_SEED) for brain in STAND_INS}
    equal = load_personas(SHIPPED_PERSONAS.with_name("personas_equal.yaml"))
    weights = {"equal": equal, "fitted": _fit(equal, starts, careers)}
    cells = _test(workshop, effort, weights)

    text = (
        f"The players are simulated: the brains {' and '.join(STAND_INS)}, each against both of them on {SIZE} "
        "maps. It says nothing yet of people. Intervals are of 95%."
    )
    command = "mindfield study persona" + " --quick" * (effort == QUICK)
    sections = [_gaps(cells, list(weights)), _cells(cells, effort), _weights(weights, len(starts))]
    sections += [_difficulty(starts, careers), *_clusters(careers), expressive_range(workshop, effort)]
    return Report("Maps for personas", text, command, sections)


def _fit(
    personas: Mapping[str, Persona], starts: Sequence[Start], careers: Mapping[str, list[GameTrace]]
) -> dict[str, Persona]:
    features = {name: np.array([start.features[name] for start in starts]) for name in FEATURES}
    losses = {brain: np.array([not each.won for each in games], float) for brain, games in careers.items()}
    fitted = fit_weights(features, np.array([start.difficulty for start in starts]), losses)
    return {name: Persona.weighted(personas[name].styles, fitted[name]) for name in STAND_INS}


@dataclass(frozen=True)
class Cell:
    """One stand-in on one set of maps."""

    starts: list[Start]
    careers: list[GameTrace]

    def wins(self) -> tuple[float, float, float]:
        return _rate([career.won for career in self.careers])

    def felt(self) -> Estimate:
        return mean_of(np.array([career.felt() for career in self.careers]), 0, 1)


Cells = dict[tuple[str, MapSet], Cell]


def _test(workshop: StudyContext, effort: Effort, weights: Mapping[str, dict[str, Persona]]) -> Cells:
    tasks = [
        partial(pick, workshop.scratch, TEST_SEED + n, effort.pool_maps, effort.picks, weights)
        for n in range(effort.test_pools)
    ]
    pools, cells = workshop.each(N_("Picking fresh maps"), tasks), Cells()
    for brain, map_set in itertools.product(STAND_INS, pools[0]):
        starts = [start for picked in pools for start in picked[map_set]]
        doing = N_("Testing {brain} on a set of maps", brain=brain)
        cells[brain, map_set] = Cell(starts, play(workshop, doing, brain, starts, TEST_SEED))
    return cells


def difference(
    first: tuple[float, float, float], second: tuple[float, float, float]
) -> tuple[float, float, float]:
    """Of two shares, each with its Wilson interval: Newcombe's method."""
    gap = first[0] - second[0]
    below = math.hypot(first[0] - first[1], second[2] - second[0])
    return gap, gap - below, gap + math.hypot(first[2] - first[0], second[0] - second[1])


def _gaps(cells: Cells, labels: Sequence[str]) -> Section:
    rows = []
    for label, (own, other) in itertools.product(labels, itertools.permutations(STAND_INS)):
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
    rows, panels = list[list[object]](), dict[str, dict[str, tuple[float, float, float]]]()
    for (brain, map_set), cell in cells.items():
        level = float(np.mean([start.difficulty for start in cell.starts]))
        rows.append([brain, _title(map_set), len(cell.careers), level, *cell.wins(), *cell.felt()])
        panels.setdefault(f"{brain} plays", {})[_title(map_set).replace(", for ", ", for\n")] = cell.wins()
    text = (
        f"From each of {effort.test_pools} new pools of {effort.pool_maps} maps, the game's own chooser takes its "
        f"{effort.picks} best challenges for each persona, and as many at random, all in the middle fifth of "
        "difficulty. Felt difficulty is 1 for a loss."
    )
    columns = {"player": "", "maps": "", "games": ",", "difficulty": ".2f"}
    columns |= dict.fromkeys(("wins", "wins from", "wins to"), ".1%")
    columns |= dict.fromkeys(("felt", "felt from", "felt to"), ".2f")
    return Section(
        "maps", "Each persona on each set of maps", text, columns, rows, plots.intervals(panels, "wins")
    )


def _weights(weights: Mapping[str, dict[str, Persona]], games: int) -> Section:
    personas = {f"{label}, {name}": each[name] for label, each in weights.items() for name in STAND_INS}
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


def _difficulty(starts: Sequence[Start], careers: Mapping[str, list[GameTrace]]) -> Section:
    from scipy.stats import spearmanr

    difficulty = np.array([start.difficulty for start in starts])
    bands = {
        f"{100 * n // BANDS} to {100 * (n + 1) // BANDS}": (BANDS * difficulty).astype(int) == n
        for n in range(BANDS)
    }
    rows, panels = list[list[object]](), {}
    for brain, games in careers.items():
        lost = np.array([career.lost for career in games])
        panels[brain] = {name: _rate(lost[band].tolist()) for name, band in bands.items()}
        rho = float(spearmanr(difficulty, lost)[0]) if 0 < lost.mean() < 1 else 0.0
        low, high = (math.tanh(math.atanh(rho) + side * Z / math.sqrt(len(lost) - 3)) for side in (-1, 1))
        rows.append([brain, len(games), rho, low, high, *(rate[0] for rate in panels[brain].values())])
    text = (
        "The rank correlation of a seat's difficulty with losing from it, and the games lost in each fifth."
    )
    columns = {"player": "", "games": ","} | dict.fromkeys(("rank correlation", "from", "to"), ".2f")
    columns |= dict.fromkeys(bands, ".0%")
    return Section(
        "difficulty",
        "Does difficulty predict losing?",
        text,
        columns,
        rows,
        plots.intervals(panels, "lost, by difficulty"),
    )


def _clusters(careers: Mapping[str, list[GameTrace]]) -> list[Section]:
    found = discover([career for games in careers.values() for career in games], len(STAND_INS))
    right = agreement(
        found.clustering.labels, np.array([STAND_INS.index(each.player) for each in found.careers])
    )
    return cluster_sections(
        found, f"Told only that there are two, it puts {right:.1%} of games in the right one."
    )


def expressive_range(workshop: StudyContext, effort: Effort) -> Section:
    sizes = list(Sizes.model_fields)
    tasks = [partial(measure_maps, size, effort.range_maps, RANGE_SEED) for size in sizes]
    rows, shapes, lands = list[list[object]](), {}, {}
    for size, measures in zip(sizes, workshop.each(N_("Surveying the generator"), tasks), strict=True):
        rows += [
            [size, name, *np.percentile(values, [0, 5, 50, 95, 100]).tolist()]
            for name, values in measures.items()
        ]
        shapes[f"mean width, {size}", "diameter"] = list(
            zip(measures["mean width"], measures["diameter"], strict=True)
        )
        lands[f"hexes in a region, {size}", "largest share"] = list(
            zip(measures["mean region"], measures["largest share"], strict=True)
        )
    text = (
        f"{effort.range_maps:,} maps of each size for {SEATS} players; brighter cells hold more. Mean width is against "
        "the root of the number of hexes, and diameter against the number. The largest share is one owner's."
    )
    columns = {"size": "", "measure": ""} | dict.fromkeys(("least", "5%", "median", "95%", "most"), ".3g")
    return Section(
        "range", "The generator's expressive range", text, columns, rows, plots.densities(shapes | lands)
    )


def _rate(outcomes: Sequence[bool]) -> tuple[float, float, float]:
    return (sum(outcomes) / len(outcomes), *wilson(sum(outcomes), len(outcomes))) if outcomes else (0, 0, 1)


def _title(map_set: MapSet) -> str:
    return "random" if map_set == RANDOM else ", for ".join(map_set)
