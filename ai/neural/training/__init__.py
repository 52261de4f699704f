"""Training, in torch. It knows no game: a trainer is handed `Experience`, and makes a better `Model`."""

from ai.neural.training.imitation import DAgger, ImitationByReward
from ai.neural.training.ppo import PPO
from ai.neural.training.trainer import DivergedError, Trainer

__all__ = ["PPO", "DAgger", "DivergedError", "ImitationByReward", "Trainer"]
