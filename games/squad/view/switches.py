"""The inspector's overlays, and whether each starts on."""

from types import MappingProxyType

from games.engine.language import phrase

PATH, SIGHT, HEARING = phrase("Path"), phrase("Sight"), phrase("Hearing")
GRAPH, STEER, BONES = phrase("Graph"), phrase("Steering"), phrase("Bones")

IN_ARENA = MappingProxyType({PATH: True, SIGHT: True, GRAPH: True, STEER: False, BONES: False})
OUTDOORS = MappingProxyType({PATH: True, SIGHT: True, HEARING: True, BONES: False})
