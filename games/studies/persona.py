"""`study persona` asks, with simulated players, whether the maps picked for a persona are harder for it."""

import itertools
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from ai.arrays import Floats
from ai.messages import N_
from ai.persona import Persona, agreement, fit_weights
from games.engine.session.results import wilson
from games.hexwar.adaptation.analysis import FEATURES
from games.hexwar.adaptation.game_trace import GameTrace
from games.hexwar.adaptation.settings import SHIPPED_PERSONAS, load_adaptation, load_personas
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
    Condition,
    MapSet,
    Start,
    measure_maps,
    pick,
    play,
    survey,
)

AIM = 0.1  # each persona should win this much less on its own maps
FIT_SEED, TEST_SEED, RANGE_SEED = 4_000_000, 5_000_000, 3_000_000
SIZES = tuple(Sizes.model_fields)
FITTED_RUNGS = 2  # against later ones, the simulated players win too few games to learn from
Z = 1.96

Rate = tuple[float, float, float]  # a share, and the two ends of its interval


@dataclass(frozen=True)
class Effort:
    pool_maps: int
    fit_pools: int  # of each size; each simulated player plays every seat that Play could offer from them
    test_pools: tuple[int, ...]  # of each size, by rung; fewer for the rivals that search, which are slow
    picks: int  # maps from each test pool, for each set
    range_maps: int  # maps of each size, for the generator's expressive range


FULL = Effort(pool_maps=240, fit_pools=6, test_pools=(30, 30, 10, 2), picks=12, range_maps=1000)
QUICK = Effort(pool_maps=30, fit_pools=1, test_pools=(2, 2, 1), picks=6, range_maps=40)


@dataclass(frozen=True)
class Cell:
    """The games of one simulated player on one set of maps."""

    starts: list[Start]
    traces: list[GameTrace]

    def wins(self) -> Rate:
        return _rate([trace.won for trace in self.traces])

    def felt(self) -> Estimate:
        return mean_of(np.array([trace.felt() for trace in self.traces]), 0, 1)


Survey = dict[tuple[Condition, str], Cell]  # the second key is the player
Cells = dict[tuple[Condition, str, MapSet], Cell]


def run(context: StudyContext, effort: Effort) -> Report:
    games = _survey(context, effort)
    equal = load_personas(SHIPPED_PERSONAS.with_name("personas_equal.yaml"))
    weights = {"equal": equal, "fitted": _fit(equal, games)}
    cells = _test(context, effort, weights)

    text = (
        f"The players are simulated: the brains {' and '.join(PLAYERS)}, each against the rivals of Play, on "
        "maps of each size. It says nothing yet of people. Intervals are of 95%."
    )
    command = "mindfield study persona" + " --quick" * (effort == QUICK)
    sections = [_gaps(cells), _cells(cells, effort), _weights(weights, games), _difficulty(games)]
    sections += [*_clusters(games), expressive_range(context, effort)]
    return Report("Maps for personas", text, command, sections)


def _survey(context: StudyContext, effort: Effort) -> Survey:
    games = Survey()
    for size in SIZES:
        tasks = [
            partial(survey, context.scratch, size, FIT_SEED + n, effort.pool_maps, FITTED_RUNGS)
            for n in range(effort.fit_pools)
        ]
        pools = context.each(N_("Making maps"), tasks)
        for condition, brain in itertools.product(pools[0], PLAYERS):
            starts = [start for pool in pools for start in pool[condition]]
            doing, brains = N_("Fitting {brain}", brain=brain), (brain, *condition.rivals)
            games[condition, brain] = Cell(starts, play(context, doing, brains, starts, FIT_SEED))
    return games


def _fit(personas: Mapping[str, Persona], games: Survey) -> dict[str, Persona]:
    def centred(brain: str, measure: Callable[[Start, GameTrace], float]) -> Floats:
        """Subtracts each condition's mean, since a map is chosen only among those of one condition."""
        cells = [cell for (_, player), cell in games.items() if player == brain]
        columns = [np.array([*map(measure, cell.starts, cell.traces)], float) for cell in cells]
        return np.concatenate([column - column.mean() for column in columns])

    def feature(name: str) -> Floats:
        return centred(PLAYERS[0], lambda start, _: start.features[name])

    difficulty = centred(PLAYERS[0], lambda start, _: start.difficulty)
    losses = {brain: centred(brain, lambda _, trace: not trace.won) for brain in PLAYERS}
    fitted = fit_weights({name: feature(name) for name in FEATURES}, difficulty, losses)
    return {name: Persona.weighted(personas[name].styles, fitted[name]) for name in PLAYERS}


def _test(context: StudyContext, effort: Effort, weights: Mapping[str, dict[str, Persona]]) -> Cells:
    cells = Cells()
    for size in SIZES:
        tasks = [
            partial(pick, context.scratch, size, TEST_SEED + n, effort.pool_maps, effort.picks, weights)
            for n in range(max(effort.test_pools))
        ]
        pools = context.each(N_("Picking fresh maps"), tasks)
        for (condition, map_set), brain in itertools.product(pools[0], PLAYERS):
            if condition.rung < len(effort.test_pools) and _is_tried(condition, map_set):
                used = pools[: effort.test_pools[condition.rung]]
                starts = [start for picked in used for start in picked[condition, map_set]]
                doing = N_("Testing {brain} on a set of maps", brain=brain)
                traces = play(context, doing, (brain, *condition.rivals), starts, TEST_SEED)
                cells[condition, brain, map_set] = Cell(starts, traces)
    return cells


def _is_tried(condition: Condition, map_set: MapSet) -> bool:
    """To save time, the equal weights and the random maps are tried only in the game that Play starts with."""
    return map_set[0] == "fitted" or condition == (load_adaptation().size, 0)


def difference(first: Rate, second: Rate) -> Rate:
    """Subtracts two shares, and combines their Wilson intervals by Newcombe's method."""
    gap = first[0] - second[0]
    below = math.hypot(first[0] - first[1], second[2] - second[0])
    return gap, gap - below, gap + math.hypot(first[2] - first[0], second[0] - second[1])


def _gaps(cells: Cells) -> Section:
    """Each rung has a row for all sizes together, and then one for each size."""
    rows, order = [], sorted({condition for condition, *_ in cells}, key=lambda each: SIZES.index(each.size))
    rungs, pairs = sorted({each.rung for each in order}), list(itertools.permutations(PLAYERS))
    for label, rung, (own, other) in itertools.product(("fitted", "equal"), rungs, pairs):
        tried = [each for each in order if each.rung == rung and (each, own, (label, own)) in cells]
        groups = ({"all": tried} if len(tried) > 1 else {}) | {each.size: [each] for each in tried}
        for size, conditions in groups.items():
            ours, theirs = (
                [trace.won for each in conditions for trace in cells[each, own, (label, name)].traces]
                for name in (own, other)
            )
            gap, low, high = difference(_rate(theirs), _rate(ours))
            figures = [len(ours), _rate(ours)[0], _rate(theirs)[0], gap, low, high]
            rows.append([label, tried[0].title, size, own, *figures, "met" if gap >= AIM else "missed"])
    text = (
        f"The aim is that each persona wins at least {100 * AIM:.0f} points less on its own challenge maps than "
        "on the other's. The fitted weights had never seen these maps."
    )
    columns = dict.fromkeys(("weights", "rivals", "size", "player"), "") | {"games": ","}
    columns |= dict.fromkeys(("wins on its own", "on the other's"), ".1%")
    columns |= dict.fromkeys(("gap", "from", "to"), "+.1%") | {"aim": ""}
    return Section("gaps", "Is adaptation real?", text, columns, rows)


def _cells(cells: Cells, effort: Effort) -> Section:
    rows, panels = list[list[object]](), dict[str, dict[str, Rate]]()
    for (condition, brain, map_set), cell in cells.items():
        level = float(np.mean([start.difficulty for start in cell.starts]))
        keys = [condition.title, condition.size, brain, _title(map_set)]
        rows.append([*keys, len(cell.traces), level, *cell.wins(), *cell.felt()])
        if condition == (load_adaptation().size, 0):
            panel = panels.setdefault(f"{brain} against {condition.title}, {condition.size}", {})
            panel[_title(map_set).replace(", for ", ", for\n")] = cell.wins()
    text = (
        f"From each new pool of {effort.pool_maps} maps, the game's own chooser takes its {effort.picks} best "
        "challenges for each persona, and as many at random. All lie in the range of difficulty at which Play "
        "brings in those rivals. Felt difficulty is 1 for a loss."
    )
    columns = dict.fromkeys(("rivals", "size", "player", "maps"), "") | {"games": ",", "difficulty": ".2f"}
    columns |= dict.fromkeys(("wins", "wins from", "wins to"), ".1%")
    columns |= dict.fromkeys(("felt", "felt from", "felt to"), ".2f")
    plot = plots.intervals(panels, "wins")
    return Section("maps", "Each persona on each set of maps", text, columns, rows, plot)


def _weights(weights: Mapping[str, dict[str, Persona]], games: Survey) -> Section:
    count = sum(len(cell.traces) for cell in games.values()) // len(PLAYERS)
    personas = {f"{label}, {name}": each[name] for label, each in weights.items() for name in PLAYERS}
    rows = [
        [
            feature,
            *(each.high.get(feature) or -each.low.get(feature, 0) or None for each in personas.values()),
        ]
        for feature in FEATURES
    ]
    text = (
        f"Above 0, more of a feature is a challenge. The fitted weights come from {count:,} games of each player: "
        "a regression of its losses, less that of the other's, which leaves what troubles it in particular."
    )
    return Section("weights", "The weights", text, {"feature": ""} | dict.fromkeys(personas, "+.1f"), rows)


def _difficulty(games: Survey) -> Section:
    from scipy.stats import spearmanr

    rows = list[list[object]]()
    for (condition, brain), cell in games.items():
        difficulty, lost = [start.difficulty for start in cell.starts], [trace.lost for trace in cell.traces]
        rho = float(spearmanr(difficulty, lost)[0]) if len(set(lost)) > 1 else 0.0
        margin = Z / math.sqrt(max(len(lost) - 3, 1))
        low, high = (math.tanh(math.atanh(rho) + side * margin) for side in (-1, 1))
        rows.append([condition.title, condition.size, brain, len(lost), _rate(lost)[0], rho, low, high])
    text = "The rank correlation of a seat's difficulty with losing from it, among the seats of one rung."
    columns = dict.fromkeys(("rivals", "size", "player"), "") | {"games": ",", "lost": ".0%"}
    columns |= dict.fromkeys(("rank correlation", "from", "to"), ".2f")
    return Section("difficulty", "Does difficulty predict losing?", text, columns, rows)


def _clusters(games: Survey) -> list[Section]:
    usual = [cell for (condition, _), cell in games.items() if condition.size == load_adaptation().size]
    found = discover([trace for cell in usual for trace in cell.traces], len(PLAYERS))
    players = np.array([PLAYERS.index(each.player) for each in found.traces])
    right = agreement(found.clustering.labels, players)
    remark = f"Told only that there are two, it puts {right:.1%} of games in the right one."
    return cluster_sections(found, remark)


def expressive_range(context: StudyContext, effort: Effort) -> Section:
    tasks = [partial(measure_maps, size, effort.range_maps, RANGE_SEED) for size in SIZES]
    rows, shapes, lands = list[list[object]](), {}, {}
    for size, measures in zip(SIZES, context.each(N_("Surveying the generator"), tasks), strict=True):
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
