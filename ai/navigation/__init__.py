"""Navigation graphs, and the two classic searches over them."""

from ai.navigation.graph import Graph
from ai.navigation.search import a_star, dijkstra

__all__ = ["Graph", "a_star", "dijkstra"]
