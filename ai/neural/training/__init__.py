"""Training, in torch. A trainer knows no game: it is given `Experience`, and makes a better `Model`.

Start with `ppo.py` for learning from rewards, or with `imitation.py` for learning from a teacher.
"""

from ai.neural.training.imitation import DAgger
from ai.neural.training.imitation_by_reward import ImitationByReward
from ai.neural.training.ppo import PPO
from ai.neural.training.trainer import DivergedError, Trainer

__all__ = ["PPO", "DAgger", "DivergedError", "ImitationByReward", "Trainer"]
