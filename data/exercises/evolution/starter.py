"""The exercise `evolution`. Write the four functions below. The rest aims a gun with them."""

# The lesson:   mindfield exercise evolution
# Mark it:      mindfield exercise evolution THIS_FILE      (add --question 1 for the first question only)
# Watch it:     mindfield exercise evolution THIS_FILE --watch 1

import cmath
import random

from mindfield import draw

GAME = "tanks"

# A genome is a list of numbers, called genes. A population is a list of genomes.
# `fitnesses[i]` is the fitness of `population[i]`. Higher is better, and it may be negative.
# Use Python's `random` module. No function may change the lists that it is given.


def select(population, fitnesses, size):
    """Returns the fittest of `size` genomes that are drawn at random. One genome may be drawn twice, or not."""
    return population[0]


def crossover(mother, father):
    """Returns one child. Each of its genes comes from the same place in the mother or the father, with equal chance."""
    return list(mother)


def mutate(genome, rate, spread):
    """Returns a copy of `genome`, in which each gene has had the chance `rate` of being changed.

    A change adds `random.gauss(0, spread)` to the gene.
    """
    return list(genome)


def next_generation(population, fitnesses, elites, size, rate, spread):
    """Returns a new population, as large as the old one, in any order.

    It has the `elites` fittest genomes, unchanged. All the others are mutated children of two selected parents.
    `size` is for `select`, and `rate` and `spread` are for `mutate`.
    """
    return list(population)


# The rest is given. The enemy drives in a circle, and a shell takes seconds to get there. A genome is a guess at how
# the enemy moves: [the centre's x, the centre's y, how fast it goes round]. A point is the complex number x + yj.

POPULATION = 30
ELITES, SIZE, RATE, SPREAD = 2, 2, 0.5, 2.0
GENERATIONS_FIRST = 40  # before its first shot. It breeds one generation at each decision.
TURN = 0.2  # radians a second, for each 1 of the third gene


def predict(genome, point, seconds):
    """Where an enemy at `point` will be some seconds later, if the genome is right."""
    centre = complex(genome[0], genome[1])
    return centre + (point - centre) * cmath.exp(1j * TURN * genome[2] * seconds)


def fitness(genome, track):
    """A genome is fitter the better it predicts, from where the enemy was, where it is now."""
    (now, point), earlier = track[-1], (track[len(track) * third // 3] for third in range(3))
    return -sum(abs(predict(genome, old, now - then) - point) for then, old in earlier)


def control(view, memory):
    me, enemy = (complex(tank.x, tank.y) for tank in (view.me, view.enemies[0]))
    if not memory:
        guesses = [[random.gauss(mean, 6) for mean in (enemy.real, enemy.imag, 0)] for _ in range(POPULATION)]
        memory.update(population=guesses, track=[], generation=0)
    memory["track"] = track = [*memory["track"][-20:], (view.time, enemy)]
    population = memory["population"]
    fitnesses = [fitness(genome, track) for genome in population]
    best = population[fitnesses.index(max(fitnesses))]
    memory["population"] = next_generation(population, fitnesses, ELITES, SIZE, RATE, SPREAD)
    memory["generation"] += 1
    memory["why"] = f"its best guess is wrong by {-max(fitnesses) / 3:.1f} m"

    target = enemy
    for _ in range(
        4
    ):  # where to aim depends on the shell's time of flight, and that depends on where it aims
        target = predict(best, enemy, abs(target - me) / view.rules.shell_speed)
    if draw.is_watched():
        show(population, best, enemy, target)
    error = (cmath.phase(target - me) * 180 / cmath.pi - view.me.turret + 180) % 360 - 180
    return {
        "turret": error / (view.rules.turret_rate / 10),
        "range": abs(target - me),
        "fire": memory["generation"] > GENERATIONS_FIRST,
    }


def show(population, best, enemy, target):
    """Draws the path that each genome expects, and the best one's point of aim."""
    for genome in [*population, best]:
        path = [predict(genome, enemy, step / 5) for step in range(13)]
        colour, width = ("yellow", 3) if genome is best else ("white", 1)
        draw.line([(point.real, point.imag) for point in path], colour=colour, width=width)
    draw.circle((target.real, target.imag), 1, colour="yellow")
