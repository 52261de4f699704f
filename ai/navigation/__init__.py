"""Path finding. Start with `search.py`, which has Dijkstra's search and A*. `grid.py` is for large maps."""

from ai.navigation.graph import Graph
from ai.navigation.grid import Navigator, flee_target, grid_path, shortest_path
from ai.navigation.search import a_star, dijkstra

__all__ = ["Graph", "Navigator", "a_star", "dijkstra", "flee_target", "grid_path", "shortest_path"]
