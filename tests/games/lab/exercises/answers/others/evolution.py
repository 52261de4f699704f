"""Its tournaments draw no genome twice, its crossover uses a mask of bits, and its elites come last."""

import cmath
import heapq
import random

from mindfield import draw

GAME = "tanks"


def select(population, fitnesses, size):
    _, winner = sorted(random.sample(list(zip(fitnesses, population, strict=True)), size))[-1]
    return winner[:]


def crossover(mother, father):
    mask = random.getrandbits(len(mother))
    return [(father if mask >> place & 1 else mother)[place] for place in range(len(mother))]


def mutate(genome, rate, spread):
    return [gene if random.random() >= rate else random.normalvariate(gene, spread) for gene in genome]


def next_generation(population, fitnesses, elites, size, rate, spread):
    parents = [select(population, fitnesses, size) for _ in range(2 * (len(population) - elites))]
    children = [mutate(each, rate, spread) for each in map(crossover, parents[::2], parents[1::2])]
    return children + [each for _, each in heapq.nlargest(elites, zip(fitnesses, population, strict=True))]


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
