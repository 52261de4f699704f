"""Neural networks as brains. Running one needs only numpy; `ai.neural.training` needs torch.

Start with `feedforward.py`, the plain network, and `lstm.py`, its memory. `model.py` puts the two
together, and `policy.py` makes a brain of the result.
"""

from ai.neural.experience import Experience, RolloutCollector
from ai.neural.model import Model
from ai.neural.policy import Policy
from ai.neural.spec import Spec

__all__ = ["Experience", "Model", "Policy", "RolloutCollector", "Spec"]
