"""Neural brains. Running one needs numpy alone; `ai.neural.training` needs torch."""

from ai.neural.model import Model
from ai.neural.policy import Policy

__all__ = ["Model", "Policy"]
