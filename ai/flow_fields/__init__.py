"""Flow fields, which lead any number of agents to one goal. Start with `fast_marching.py`."""

from ai.flow_fields.fast_marching import cell_under, distance_field, downhill

__all__ = ["cell_under", "distance_field", "downhill"]
