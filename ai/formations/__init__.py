"""Groups that walk in formation. Start with `formation.py`."""

from ai.formations.formation import keep_formation
from ai.formations.shapes import SHAPES, slot_table

__all__ = ["SHAPES", "keep_formation", "slot_table"]
