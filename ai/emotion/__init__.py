"""Emotions by the OCC model (Ortony, Clore and Collins). Start with `occ.py`, then `appraisal` and `affect`.

An `EventGenerator` turns changes in the world into events. The `AffectiveModule` appraises them for each
agent. The agent's brain, of whatever kind, reads its active emotion and its order of goals. A `Temperament`
is the data behind all three. For a crowd that needs one emotion and no appraisal, there is `Contagion`.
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
