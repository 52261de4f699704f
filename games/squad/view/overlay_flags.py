"""The inspector's overlays, and whether each starts on."""

from types import MappingProxyType

from ai.messages import N_

PATH, SIGHT, HEARING = N_("Path"), N_("Sight"), N_("Hearing")
GRAPH, STEER, BONES = N_("Graph"), N_("Steering"), N_("Bones")

IN_ARENA = MappingProxyType({PATH: True, SIGHT: True, GRAPH: True, STEER: False, BONES: False})
OUTDOORS = MappingProxyType({PATH: True, SIGHT: True, HEARING: True, BONES: False})
