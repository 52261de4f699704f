"""An evolution strategy (Rechenberg, 1973): improving a list of numbers without knowing what they mean.

The list is called a *genome*. For a neural network, it is all the weights in a row. One *generation* is:

1. *Mutation.* Make a *population* of children. Each is the parent, with a little noise added to every number.
2. *Evaluation.* Let each child play. Its *fitness* is the reward that it earned.
3. *Selection.* Keep the fittest children, and forget the others.
4. *Recombination.* The average of those children is the next parent.

    for generation in range(100):
        children = offspring(parent, population=200, mutation=0.1, rng=rng)
        parent = recombine(children, [play(child) for child in children], survivors=0.25)

A child may be among the fittest just by luck. The average guards against that: changes that did not matter
point in all directions and cancel out, while a change that helped is shared by many of the survivors.

Unlike Q-learning and PPO, this never asks which decision earned a reward. So it needs no gradient and no
discount, and a reward at the very end of a round is as useful as any other. The price is that a whole
round teaches it only one number.
"""

import numpy as np
from numpy.typing import ArrayLike

from ai.arrays import Floats


def offspring(parent: Floats, population: int, mutation: float, rng: np.random.Generator) -> Floats:
    """Returns a row for each child. `mutation` is the standard deviation of the noise.

    The children come in pairs with opposite noise, so that their average is the parent. This is called
    *mirrored sampling*. Only selection can then move the parent, and not the luck of the draw.
    """
    noise = mutation * rng.standard_normal((population // 2, len(parent)), np.float32)
    children: Floats = parent + np.concatenate([noise, -noise])
    return children


def recombine(children: Floats, fitness: ArrayLike, survivors: float) -> Floats:
    """Returns the average of the fittest children. `survivors` is their share of the population.

    Children that are as fit as the last survivor all survive. So if all are equal, the parent stays as it was.
    """
    fitness = np.asarray(fitness)
    enough = np.sort(fitness)[-max(1, round(survivors * len(children)))]
    if enough == fitness.min() < fitness.max():  # a few successes must not be lost among many equal failures
        enough = fitness[fitness > enough].min()
    parent: Floats = children[fitness >= enough].mean(axis=0)
    return parent
