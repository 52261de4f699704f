"""Navigation graphs, the two classic searches over them, and A* on large grids."""

from ai.navigation.graph import Graph
from ai.navigation.grid import Navigator, grid_path, refuge
from ai.navigation.search import a_star, dijkstra

__all__ = ["Graph", "Navigator", "a_star", "dijkstra", "grid_path", "refuge"]
