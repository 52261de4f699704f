"""Finds a route for each arrow between a layout's boxes: the cheapest path along the lines of the grid.

A place is (axis, y, x): a crossing of the grid, and the axis on which the arrow moves there. So a bend
is a step like any other, and can have a cost. Each arrow makes its places cost more for later arrows.
"""

import numpy as np
from pygame import Rect

from games.engine.brains.kinds.machine import encloses
from games.ui.inspector.machine.layout import TITLE, DiagramLayout, Link

ACROSS, DOWN = 0, 1
# Extra costs. One step along a free line costs 1.
BEND, CROSSING, BESIDE_A_BOX, SHARING, IN_OTHER_PARENT, THROUGH_A_BOX = 4, 5, 1.5, 40, 2, 1000
OFF_CENTRE = 0.2  # for each cell between an arrow's end and the middle of the box's side
DETOUR = 8  # cells above and below its two boxes in which an arrow may run

Corner = tuple[int, int]
Port = tuple[int, int, int, Corner, float]  # axis, y and x next to a box; the point on its side; a cost


class Router:
    def __init__(self, layout: DiagramLayout) -> None:
        self._layout = layout
        self._costs = np.ones((2, layout.height + 1, layout.width + 1))
        self._costs[ACROSS, [0, -1]] = self._costs[DOWN, :, [0, -1]] = SHARING
        for name, box in layout.boxes.items():
            rows, columns = slice(box.top, box.bottom + 1), slice(box.left, box.right + 1)
            self._costs[ACROSS, [box.top - 1, box.bottom + 1], columns] += BESIDE_A_BOX
            self._costs[DOWN, rows, [box.left - 1, box.right + 1]] += BESIDE_A_BOX
            if name in layout.parents:
                self._costs[ACROSS, [*range(box.top, box.top + TITLE - 1), box.bottom], columns] += SHARING
                self._costs[DOWN, rows, [box.left, box.right]] += SHARING
                self._costs[:, box.top : box.top + TITLE - 1, box.left : box.left + box.width // 3] += SHARING
            else:
                self._costs[:, rows, columns] = THROUGH_A_BOX

    def route(self, link: Link) -> list[Corner]:
        """The arrow's corners, from the side of one box to the side of the other."""
        boxes, (start, end) = self._layout.boxes, link
        span = boxes[start].union(boxes[end])
        top = max(span.top - DETOUR, 0)
        costs = self._costs[:, top : span.bottom + DETOUR + 1].copy()
        for name in self._layout.parents:
            if not encloses(name, start) and not encloses(name, end):
                box = boxes[name].move(0, -top)
                costs[:, max(box.top, 0) : max(box.bottom, 0), box.left : box.right] += IN_OTHER_PARENT
        places = np.arange(costs.size).reshape(costs.shape)
        exits, entries = (
            {places[axis, y - top, x]: (side, cost) for axis, y, x, side, cost in _ports(boxes[name], inside)}
            for name, inside in ((start, encloses(start, end)), (end, encloses(end, start)))
        )

        pairs = [(places[ACROSS, :, :-1], places[ACROSS, :, 1:]), (places[DOWN, :-1], places[DOWN, 1:])]
        one, other = (np.concatenate([side.ravel() for side in sides]) for sides in zip(*pairs, strict=True))
        origin = costs.size  # an extra place, one step before every exit
        tails = np.concatenate([one, other, places.ravel(), [origin] * len(exits)])
        heads = np.concatenate([other, one, places[::-1].ravel(), list(exits)])
        exit_costs = [cost for _, cost in exits.values()]
        extras = np.concatenate([np.zeros(2 * len(one)), np.full(costs.size, BEND), exit_costs])
        weights = costs.ravel()[heads] + extras
        from scipy.sparse import csgraph, csr_array  # slow to import

        graph = csr_array((weights, (tails, heads)), shape=(origin + 1, origin + 1))
        totals, previous = csgraph.dijkstra(graph, indices=origin, return_predecessors=True)

        path = [min(entries, key=lambda place: totals[place] + entries[place][1])]
        while previous[path[-1]] != origin:
            path.append(previous[path[-1]])
        axes, ys, xs = np.unravel_index(path[::-1], costs.shape)
        self._costs[axes, ys + top, xs] += SHARING
        self._costs[1 - axes, ys + top, xs] += CROSSING
        bends = [(int(xs[i]), int(ys[i]) + top) for i in np.flatnonzero(np.diff(axes))]
        return [exits[path[-1]][0], *bends, entries[path[0]][0]]


def _ports(box: Rect, inwards: bool) -> list[Port]:
    """The places where an arrow may meet a box. An arrow between a parent and its child stays inside the parent."""
    out = -1 if inwards else 1
    ports: list[Port] = []
    for x in range(box.left + 1, box.right):
        for y, step in ((box.top, -out), (box.bottom, out)):
            ports.append((DOWN, y + step, x, (x, y), OFF_CENTRE * abs(x - box.centerx)))
    for y in range(box.top + 1, box.bottom):
        for x, step in ((box.left, -out), (box.right, out)):
            ports.append((ACROSS, y, x + step, (x, y), OFF_CENTRE * abs(y - box.centery)))
    return ports
