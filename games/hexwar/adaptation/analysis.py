"""What a board is like, and what it is like to start in each of its seats."""

import math
from dataclasses import dataclass

import numpy as np

from ai.arrays import Floats, Ints, Mask
from games.hexwar import grid
from games.hexwar.board import Board
from games.hexwar.records import KING, NOBODY, SOLDIER, TOWER
from games.hexwar.rules import Rules

SEAT_FEATURES = (
    *("centrality", "control", "lone_hexes", "connectivity", "territory", "regions", "region_distance"),
    *("exposure", "army_size", "army_type", "financial_freedom", "debt"),
)
MAP_FEATURES = ("size", "mean_width", "diameter")
FEATURES = SEAT_FEATURES + MAP_FEATURES  # those that a persona may weigh
PRESSURES = ("initial_pressure", "future_pressure")  # the power of rivals at the border, and by distance


@dataclass(frozen=True)
class Analysis:
    """Features run from 0 to 1. The pressures are not scaled, since only a pool of maps can rank them."""

    board: dict[str, float]
    seats: dict[str, list[float]]  # SEAT_FEATURES and PRESSURES, by seat


def analyse(board: Board, rules: Rules, central_share: float) -> Analysis:
    graph = grid.graph_of(board.neighbours)
    steps, traffic = grid.distances(graph), grid.betweenness(graph)
    regions = _Regions(board, rules, steps)
    central = np.zeros(len(traffic), bool)
    central[np.argsort(-traffic, kind="stable")[: math.ceil(central_share * len(traffic))]] = True

    seats = range(board.players)
    raw = [_land(board, seat, traffic, central) | regions.features(seat) for seat in seats]
    features = {name: [row[name] for row in raw] for name in (*SEAT_FEATURES, *PRESSURES)}
    for name in set(SEAT_FEATURES) - {"army_size", "army_type", "financial_freedom", "debt"}:
        features[name] = _across_seats(features[name])
    shape = {
        "size": min(len(traffic) / rules.generation.sizes.large[1], 1.0),
        "mean_width": min(_mean_width(board.neighbours) / math.sqrt(len(traffic)), 1.0),
        "diameter": float(steps.max()) / (len(traffic) - 1),
    }
    return Analysis(shape, features)


def _across_seats(values: list[float]) -> list[float]:
    """Scales the values so that the lowest is 0 and the highest is 1. If all are equal, each is 0.5."""
    least, most = min(values), max(values)
    return [(value - least) / (most - least) if most > least else 0.5 for value in values]


def _mean_width(neighbours: Ints) -> float:
    """The width at a hex is the length of the shortest straight line from coast to coast through it."""
    at, runs = neighbours.copy(), np.zeros_like(neighbours)
    while (ashore := at != NOBODY).any():
        runs += ashore
        at = np.where(ashore, neighbours[at, np.arange(6)], NOBODY)
    return float((1 + runs[:, :3] + runs[:, 3:]).min(axis=1).mean())


def _land(board: Board, seat: int, traffic: Floats, central: Mask) -> dict[str, float]:
    own = board.owners == seat
    beside = board.neighbours[own]
    return {
        "centrality": float(traffic[own].mean()),
        "control": float(own[central].mean()),
        "connectivity": float(own[beside[beside != NOBODY]].mean()),
        "territory": float(own.sum()),
    }


class _Regions:
    """Facts about a board's regions. A vector has an entry for each region, and a matrix for each pair."""

    def __init__(self, board: Board, rules: Rules, steps: Floats) -> None:
        regions, cost, upkeep = board.regions, rules.table("cost"), rules.table("upkeep")
        self.board = board
        self.most_money = max(rules.generation.money.range[1], 1)
        self.owners = board.owners[[region[0] for region in regions]]
        self.sizes = np.array([len(region) for region in regions])
        self.money = np.array([board.money[region].sum() for region in regions])
        self.upkeep = np.array([board.worth(region, upkeep) for region in regions])
        self.power = self.money + self.sizes + [board.worth(region, cost) for region in regions]
        # Later seats get extra money. Moving early must count as much, or the last seat always looks easiest.
        self.power = self.power + rules.generation.money.compensation * (
            1 - self.owners / (board.players - 1)
        )

        members, starts = np.concatenate(regions), self.sizes.cumsum() - self.sizes
        between = steps[np.ix_(members, members)]
        hex_to_region = np.minimum.reduceat(between, starts, axis=1)
        self.distance = np.minimum.reduceat(hex_to_region, starts)
        beside = (hex_to_region == 1).astype(int)
        self.exposed = np.add.reduceat(beside.max(axis=1), starts)

        # A border is the hexes that touch anyone else's land.
        foreign = (board.neighbours != NOBODY) & (board.owners[board.neighbours] != board.owners[:, None])
        border = np.add.reduceat(foreign.any(axis=1)[members].astype(int), starts)
        shared = np.add.reduceat(beside, starts) / border[:, None]
        self.contact = (shared + shared.T) / 2

    def features(self, seat: int) -> dict[str, float]:
        own, pieces = self.owners == seat, self.board.pieces[self.board.owners == seat]
        units, towers = ((pieces >= SOLDIER) & (pieces <= KING)).sum(), (pieces == TOWER).sum()
        money, upkeep = self.money[own].sum(), self.upkeep[own].sum()
        gaps = self.distance[np.ix_(own, own)]
        # Rivals are compared with the seat's whole power, or its smallest region would decide the pressures.
        odds = self.power[~own] / self.power[own].sum()
        contact, distance = self.contact[np.ix_(own, ~own)], self.distance[np.ix_(own, ~own)]
        features = {
            "lone_hexes": len(pieces) - self.sizes[own].sum(),
            "regions": own.sum(),
            "region_distance": np.sort(gaps, axis=1)[:, 1].mean() if own.sum() > 1 else 0,
            "exposure": self.exposed[own].sum(),
            "army_size": min(2 * units / len(pieces), 1),
            "army_type": units / (units + towers) if units + towers else 0.5,
            "financial_freedom": min(self.money[own].mean() / self.most_money, 1),
            "debt": upkeep / (upkeep + money) if upkeep else 0,
            "initial_pressure": (contact * odds).sum(),
            "future_pressure": (odds / distance.min(axis=0)).sum(),
        }
        return {name: float(value) for name, value in features.items()}
