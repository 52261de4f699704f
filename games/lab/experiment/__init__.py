"""Plays variants of one brain on the same rounds, so that a difference between them is due to the brain.

Tuning and diagnosing are both built on this. Start with `experiment.py`.
"""

from games.lab.experiment.batch import Candidate, Observer
from games.lab.experiment.experiment import Experiment, Results, open_experiment, prepare
from games.lab.experiment.options import OnProgress, Options, Stop

__all__ = [
    "Candidate",
    "Experiment",
    "Observer",
    "OnProgress",
    "Options",
    "Results",
    "Stop",
    "open_experiment",
    "prepare",
]
