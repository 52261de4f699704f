"""Emotions by the OCC model (Ortony, Clore and Collins), in three parts.

An `EventGenerator` turns changes in the world into events. Each agent's `AffectiveModule` appraises
them. The agent's decision system, whatever it is, reads the module's active emotion and goal order.
A `Temperament` is the data behind all three.
"""

from ai.emotion.affect import AffectiveModule
from ai.emotion.definition import Temperament
from ai.emotion.events import Event, EventGenerator

__all__ = ["AffectiveModule", "Event", "EventGenerator", "Temperament"]
