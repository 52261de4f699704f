"""Influence maps, which say who controls each place. Start with `influence_map.py`."""

from ai.influence.influence_map import InfluenceMap, spread
from ai.influence.tiles import spread_on_tiles

__all__ = ["InfluenceMap", "spread", "spread_on_tiles"]
