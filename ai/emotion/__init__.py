"""Emotions by the OCC model (Ortony, Clore and Collins), in three parts.

An `EventGenerator` turns changes in the world into events. The `AffectiveModule` appraises them for each
agent. The agent's decision system, whatever it is, reads its active emotion and goal order. A `Temperament`
is the data behind all three. For a crowd that needs one emotion and no appraisal, there is `Contagion`.

To learn the model, read `occ.py`, `appraisal.py` and `affect.py`, in that order.
"""

from ai.emotion.affect import AffectiveModule, Emotion
from ai.emotion.chronicle import Chronicle
from ai.emotion.contagion import Contagion, ContagionDefinition
from ai.emotion.definition import Temperament
from ai.emotion.events import Event, EventGenerator
from ai.emotion.occ import OPPOSITES, PLEASANT, Appraisal
from ai.emotion.variation import vary

__all__ = [
    "OPPOSITES",
    "PLEASANT",
    "AffectiveModule",
    "Appraisal",
    "Chronicle",
    "Contagion",
    "ContagionDefinition",
    "Emotion",
    "Event",
    "EventGenerator",
    "Temperament",
    "vary",
]
