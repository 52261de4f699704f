"""Neuroevolution: training a neural network by mutation and selection, in numpy.

Start with `strategy.py`, which evolves any list of numbers. `population.py` lets those numbers be a
network's weights, and plays a whole population of networks as one batch.
"""

from ai.evolution.population import Population, genome_of, with_genome
from ai.evolution.strategy import offspring, recombine

__all__ = ["Population", "genome_of", "offspring", "recombine", "with_genome"]
