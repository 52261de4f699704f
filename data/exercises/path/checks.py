"""The checks of `path`. Each trap is a yard with two routes, in which one typical mistake takes the slower."""

import itertools
from collections.abc import Sequence

import numpy as np
from scipy.sparse import csgraph, csr_array

from mindfield.checks import Mistake

DIRECTIONS, ARROWS = [(0, 1), (1, 0), (0, -1), (-1, 0)], ">v<^"
STEP, TURN = 0.25, 2.0

STAIRS = (
    ">...... ##.###. ##..##. ###.##. ###..#. ####.#. ####G..",
    "It takes the fewest steps, and ignores the time for turns. A node must be a tile and a direction. If it is "
    "so already, your heuristic is much too high.",
)
RING = (
    "..... .###. .###. ^###G .###. .....",
    "It ignores the direction in which the tank starts. The first turn takes time too.",
)
TRAPS = [
    (
        "#...........G.. #.############. >..............",
        "The heuristic is too high, so it is not admissible. It must be in seconds, and never more than the time "
        "that is really left. If you have no heuristic, the search does not take the cheapest node next.",
    ),
    STAIRS,
    RING,
    ("..>.. .###. .###. G....", "A half turn is two quarter turns, so it takes 4 s."),
    (
        "#....G. #.####. >......",
        "It accepts the first route that touches the goal. Test for the goal, and mark a node as visited, when you "
        "take it from the frontier, and not when you add it.",
    ),
    (
        ">...... #.####. #...##. ###.##. ###.... ###.### ###G###",
        "Two routes meet, and the later one faces the right way. Mark states (a tile and a direction) as visited, "
        "not tiles. Mark a state when you take it from the frontier, and not when you add it.",
    ),
]
LOPSIDED = (
    "It is right when this yard is turned round. Check that from up (3) to right (0) is one quarter turn."
)


def any_path(answer, rng):
    for yard in (Yard.parse(">...#G .##.#. .####. ......", rng.randrange(4)), Yard.random(rng)):
        yard.check_path(yard.ask(answer))


def few_turns(answer, rng):
    check_traps(answer, rng, [STAIRS, RING])


def quickest_path(answer, rng):
    check_traps(answer, rng, TRAPS)
    for _ in range(10):
        yard = Yard.random(rng)
        yard.check_time(
            yard.ask(answer),
            "A step takes 0.25 s and a quarter turn 2 s. Check these costs, that the heuristic is never too high, "
            "and that a cheaper way to a state replaces a dearer one.",
        )


def few_tiles(answer, rng):
    """The limit is halfway between what Dijkstra's search must look at and what A* may, with a weak heuristic."""
    solid = np.array([[rng.random() < 0.06 for _ in range(22)] for _ in range(17)])
    solid[6:11] = False
    yard = Yard(np.pad(solid, 1, constant_values=True), (9, 2), 0, (rng.choice([7, 11]), rng.randint(19, 21)))
    answer.describe(yard.picture())
    path, seen = answer.run(spy, *yard.arguments)
    yard.check_time(path, "This is not the quickest path. Pass the earlier questions first.")
    rows, columns = np.indices(yard.solid.shape)
    guess = STEP * np.maximum(abs(rows - yard.goal[0]), abs(columns - yard.goal[1]))
    seconds = yard.seconds.min(axis=2)
    dijkstra, a_star = looked_at(seconds < yard.least), looked_at(seconds + guess <= yard.least)
    if len(seen) > (limit := (dijkstra + a_star) // 2):
        raise Mistake(
            "It reads the whole grid, so its search cannot be counted. Read `solid[row][column]` only for the "
            "tiles that you are about to step on."
            if len(seen) == yard.solid.size
            else "It searches in all directions, as Dijkstra's search does. Order the frontier by the time so far "
            "plus a heuristic, and stop at the goal. A heuristic that is far too low has the same effect.",
            yours=f"It looked at {len(seen)} tiles (o):\n{yard.picture(seen, 'o')}",
            right=f"At most {limit} tiles. Dijkstra's search looks at about {dijkstra}.",
        )


def spy(code, solid, start, facing, goal):
    """Runs in the answer's process. Returns the path, and the tiles that were read."""
    seen = set()

    class Row(Sequence):
        def __init__(self, row):
            self.row = row

        def __len__(self):
            return len(solid[self.row])

        def __getitem__(self, column):
            read = range(len(self))[column]  # a slice reads many
            seen.update((self.row, each) for each in (read if isinstance(read, range) else [read]))
            return solid[self.row][column]

    return code.find_path(tuple(map(Row, range(len(solid)))), start, facing, goal), seen


def looked_at(expanded):
    """A search looks at the neighbours of each tile that it expands."""
    return int(np.any([np.roll(expanded, way, axis=(0, 1)) for way in DIRECTIONS], axis=0).sum())


def check_traps(answer, rng, traps):
    """Each trap is turned all four ways, which tells a wrong cost of turns from a wrong search."""
    mirrored = rng.random() < 0.5
    for text, hint in traps:
        yards = [Yard.parse(text, turns, mirrored) for turns in range(4)]
        if slow := [yard for yard in yards if yard.time_of(yard.ask(answer)) > yard.least]:
            if len(slow) < len(yards):
                hint = f"{LOPSIDED} If that is right already: {hint}"
            slow[0].check_time(slow[0].ask(answer), hint)


class Yard:
    """One input of `find_path`. scipy finds the least time to every state."""

    def __init__(self, solid, start, facing, goal):
        self.solid, self.start, self.facing, self.goal = solid, start, facing, goal
        self.arguments = tuple(map(tuple, solid.tolist())), start, facing, goal
        states = np.arange(solid.size * 4).reshape(*solid.shape, 4)
        sources, targets, costs = [], [], []
        for way, (down, across) in enumerate(DIRECTIONS):
            free = states[~solid][:, way]
            sources += [free] * 3
            targets += [free + 4 * (down * solid.shape[1] + across)]
            targets += [free - way + (way + side) % 4 for side in (1, -1)]
            costs += [np.full(len(free), cost) for cost in (STEP, TURN, TURN)]
        links = np.concatenate(costs), (np.concatenate(sources), np.concatenate(targets))
        graph = csr_array(links, shape=(states.size, states.size))
        seconds, self.before = csgraph.dijkstra(
            graph, indices=states[start][facing], return_predecessors=True
        )
        self.seconds = np.where(solid[..., None], np.inf, seconds.reshape(states.shape))
        self.least, self.last = self.seconds[goal].min(), states[goal][self.seconds[goal].argmin()]

    @classmethod
    def parse(cls, text, turns, mirrored=False):
        tiles = np.pad([list(row) for row in text.split()], 1, constant_values="#")
        facing = next(way for way, arrow in enumerate(ARROWS) if arrow in text)
        if mirrored:
            tiles, facing = tiles[::-1], -facing
        tiles = np.rot90(tiles, -turns)
        start, goal = (tuple(np.argwhere(np.isin(tiles, list(marks)))[0].tolist()) for marks in (ARROWS, "G"))
        return cls(tiles == "#", start, (facing + turns) % 4, goal)

    @classmethod
    def random(cls, rng):
        while True:
            solid = np.pad(
                [[rng.random() < 0.25 for _ in range(8)] for _ in range(6)], 1, constant_values=True
            )
            start, goal = (rng.randint(1, 6), rng.randint(1, 2)), (rng.randint(1, 6), rng.randint(7, 8))
            solid[start] = solid[goal] = False
            if (yard := cls(solid, start, rng.randrange(4), goal)).least < np.inf:
                return yard

    def ask(self, answer):
        answer.describe(self.picture())
        return answer.call("find_path", *self.arguments)

    def check_path(self, path):
        if not isinstance(path, list | tuple) or not path:
            self.refuse(path, "There is a way to the goal here. Return it as a list of (row, column) pairs.")
        if not all(isinstance(tile, list | tuple) and list(map(type, tile)) == [int, int] for tile in path):
            self.refuse(
                path,
                "The path must hold only tiles, which are (row, column) pairs. Leave out the directions.",
            )
        path = list(map(tuple, path))
        if (path[0], path[-1]) == (self.goal, self.start):
            self.refuse(path, "The path is backwards. You followed it from the goal, so reverse it.")
        if path[0] != self.start:
            self.refuse(path, "The path must begin with the start itself.")
        if any(step not in DIRECTIONS for step in steps_of(path)):
            self.refuse(
                path, "Each tile must be beside the one before. Return the route, not all the tiles visited."
            )
        if any(self.solid[tile] for tile in path):
            self.refuse(
                path, "The path goes through a wall. A tile is (row, column), so read `solid[row][column]`."
            )
        if path[-1] != self.goal:
            self.refuse(
                path,
                "It stops before the goal. Keep a frontier of tiles to try, so that a dead end costs nothing.",
            )

    def check_time(self, path, hint):
        if self.time_of(path) > self.least:
            raise Mistake(hint, yours=self.route(path), right=self.route(self.quickest()))

    def time_of(self, path):
        self.check_path(path)
        ways = [self.facing, *map(DIRECTIONS.index, steps_of(path))]
        return sum(STEP + TURN * (0, 1, 2, 1)[after - before] for before, after in itertools.pairwise(ways))

    def quickest(self):
        states = [self.last]
        while self.before[states[-1]] >= 0:
            states.append(self.before[states[-1]])
        return list(dict.fromkeys(divmod(int(state) // 4, self.solid.shape[1]) for state in reversed(states)))

    def refuse(self, path, hint):
        raise Mistake(hint, yours=path, right=f"For example, {self.quickest()}")

    def route(self, path):
        return f"{self.time_of(path):g} s, in {len(path) - 1} steps:\n{self.picture(map(tuple, path), '*')}"

    def picture(self, marked=None, mark=""):
        tiles = np.where(self.solid, "#", ".")
        for tile in marked or ():
            tiles[tile] = "#" if self.solid[tile] else mark
        tiles[self.start], tiles[self.goal] = ARROWS[self.facing], "G"
        heading = [] if mark else [f"start={self.start}, facing={self.facing}, goal={self.goal}"]
        return "\n".join([*heading, *map(" ".join, tiles)])


def steps_of(path):
    return [(after[0] - before[0], after[1] - before[1]) for before, after in itertools.pairwise(path)]
