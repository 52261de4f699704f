"""Training, in torch. It knows no game: it is handed a `Playground` in which to practise."""

from ai.neural.training.experience import Episodes, Playground
from ai.neural.training.imitation import Imitation
from ai.neural.training.network import fresh_model
from ai.neural.training.ppo import PPO

__all__ = ["PPO", "Episodes", "Imitation", "Playground", "fresh_model"]
