"""Neural brains. Running one needs numpy alone; `ai.neural.training` needs torch."""

from ai.neural.experience import Experience, RolloutCollector
from ai.neural.model import Model
from ai.neural.policy import Policy
from ai.neural.spec import Spec

__all__ = ["Experience", "Model", "Policy", "RolloutCollector", "Spec"]
