"""Compares the rounds that a brain won with those that it lost.

A difference shows only what goes together with losing. A tank may lose because it hides, or hide because it is
losing. So these findings are worded as observations, and claim no gain.
"""

import collections
from collections.abc import Iterator, Mapping
from typing import TypeVar

import numpy as np
from scipy.special import stdtr

from ai.arrays import Floats, Mask
from ai.messages import N_, joined
from games.lab.diagnosis.findings import Cell, Contrast, Finding, PartUse, Places
from games.lab.diagnosis.moments import Illustrated
from games.lab.diagnosis.watching import Watched
from games.lab.intervals import SIGNIFICANCE, holm, mean_of

LEAST_ROUNDS = 5  # on each side
LEAST_EFFECT = 0.3  # standard deviations
LEAST_SHARE = 0.04  # by which two shares of the time must differ
STATS_NAMED = 3
REGIONS = (
    *(N_("at the top left"), N_("at the top"), N_("at the top right")),
    *(N_("on the left"), N_("in the middle"), N_("on the right")),
    *(N_("at the bottom left"), N_("at the bottom"), N_("at the bottom right")),
)

Key = TypeVar("Key")


def contrasts(watched: Watched) -> Iterator[Illustrated]:
    good = watched.good
    bad_rounds, good_rounds = round_names(watched)

    def told(template: str, values: Floats, **more: object) -> str:
        means = {"bad": float(np.nanmean(values[~good])), "good": float(np.nanmean(values[good]))}
        return template.format(bad_rounds=bad_rounds, good_rounds=good_rounds, **means, **more)

    shares = {n: watched.shares[:, n] for n, part in enumerate(watched.parts) if part.acts}
    for part in _more_when_bad(shares, good):
        text = N_(
            "In {bad_rounds}, {part} was active {bad:.0%} of the time, against {good:.0%} in {good_rounds}."
        )
        finding = Finding(told(text, shares[part], part=watched.name(part)), watched.line(part))
        row = watched.example(shares[part])
        yield Illustrated(finding, watched.moment(row, watched.notes[row].decisions.first(part), part))

    regions = _regions(watched)
    shares = {
        n: np.array([np.mean(each == n) if len(each) else np.nan for each in regions])
        for n in range(len(REGIONS))
    }
    for region in _more_when_bad(shares, good):
        text = N_(
            "In {bad_rounds}, it spent {bad:.0%} of its time {region} of the map, "
            "against {good:.0%} in {good_rounds}."
        )
        row = watched.example(np.nan_to_num(shares[region]))
        frame, agent, *_ = watched.notes[row].places[np.argmax(regions[row] == region)].tolist()
        yield Illustrated(
            Finding(told(text, shares[region], region=REGIONS[region])), watched.moment(row, (frame, agent))
        )

    stats = {name: watched.stat(name) for name in watched.notes[0].stats}
    if names := differing(stats, good)[:STATS_NAMED]:
        figures = [told(N_("{name} {bad:.3g} against {good:.3g}"), stats[name], name=name) for name in names]
        text = N_("The stats of {bad_rounds} differ most from those of {good_rounds} in these: {figures}.")
        finding = Finding(
            text.format(bad_rounds=bad_rounds, good_rounds=good_rounds, figures=joined("; ", figures))
        )
        yield Illustrated(finding, watched.moment(watched.example()))


def round_names(watched: Watched) -> tuple[str, str]:
    if watched.game.rivals:
        return N_("rounds that it did not win"), N_("rounds that it won")
    return N_("its worse rounds"), N_("its better rounds")


def stats_table(watched: Watched) -> list[Contrast]:
    stats = {name: watched.stat(name) for name in watched.notes[0].stats}
    return [
        Contrast(name, mean_of(each[watched.good]), mean_of(each[~watched.good]))
        for name, each in stats.items()
    ]


def parts_table(watched: Watched) -> list[PartUse]:
    damage = sum((each.damage.amounts for each in watched.notes), np.zeros(len(watched.parts)))
    total = sum(each.damage.total for each in watched.notes)
    return [
        PartUse(
            part.part.label,
            watched.line(n),
            mean_of(watched.shares[watched.good, n], 0, 1),
            mean_of(watched.shares[~watched.good, n], 0, 1),
            float(damage[n] / total) if total else None,
        )
        for n, part in enumerate(watched.parts)
        if part.acts and (watched.own_parts or watched.shares[:, n].any())
    ]


def heat_maps(watched: Watched) -> Places:
    visits = collections.defaultdict[str, collections.Counter[Cell]](collections.Counter)
    bad_rounds, good_rounds = round_names(watched)
    for notes, is_good in zip(watched.notes, watched.good, strict=True):
        visits[f"In {good_rounds if is_good else bad_rounds}"].update(
            map(tuple, notes.places[:, 2:].tolist())
        )
        visits["Where damage came"].update(map(tuple, notes.damage_places[:, 2:].tolist()))
    grid = watched.notes[0].grid
    walls = (
        [] if grid.walls is None else [(column, line) for line, column in np.argwhere(grid.walls).tolist()]
    )
    return Places(
        {title: dict(cells) for title, cells in sorted(visits.items()) if cells}, walls, grid.hexagonal
    )


def _regions(watched: Watched) -> list[Floats]:
    """Divides the map into three by three, and gives each round's samples their places in REGIONS."""
    grid, samples = watched.notes[0].grid, [each.places[:, 2:].astype(float) for each in watched.notes]
    if grid.hexagonal:  # each line of hexes starts half a hex further to the right
        samples = [each + each[:, 1:] * [0.5, 0] for each in samples]
    every = np.concatenate(samples)
    if not len(every):
        return [np.zeros(0) for _ in samples]
    low, high = (
        (every.min(axis=0), every.max(axis=0))
        if grid.walls is None
        else (0, np.array(grid.walls.shape[::-1]) - 1)
    )
    return [np.floor(3 * (each - low + 0.5) / (high - low + 1)) @ [1, 3] for each in samples]


def _more_when_bad(shares: Mapping[Key, Floats], good: Mask) -> list[Key]:
    """Returns the one share that rises most clearly in the bad rounds, if any does."""
    rises = {
        key: np.nanmean(shares[key][~good]) - np.nanmean(shares[key][good]) for key in differing(shares, good)
    }
    return [key for key, rise in rises.items() if rise >= LEAST_SHARE][:1]


def differing(measures: Mapping[Key, Floats], good: Mask) -> list[Key]:
    """Returns the measures that differ by more than chance explains, the largest effect first. It uses Welch's test."""
    effects, p_values = {}, []
    for key, values in measures.items():
        first, second = (side[~np.isnan(side)] for side in (values[good], values[~good]))
        fewest = min(len(first), len(second))
        if fewest >= LEAST_ROUNDS and (spread := np.nanstd(values)) > 1e-9:
            gap = abs(first.mean() - second.mean())
            error = np.sqrt(first.var(ddof=1) / len(first) + second.var(ddof=1) / len(second))
            effects[key] = gap / spread
            p_values.append(2 * stdtr(fewest - 1, -gap / error) if error else 0)
    clear = [key for key, p in zip(effects, holm(p_values), strict=True) if p < SIGNIFICANCE]
    return sorted((key for key in clear if effects[key] >= LEAST_EFFECT), key=lambda key: -effects[key])
