"""The checks of `evolution`. Its functions are random, so each is called many times, and its results are counted."""

import copy
import math
import statistics

from mindfield.checks import Mistake

DRAWS = 3000  # a share then has a standard deviation of at most 0.009
TOLERANCE = (
    0.055  # six such deviations, which a right answer exceeds less than once in a hundred million times
)
GENES = 4


def repeated(code, function, times, *arguments):
    """Runs in the answer's process. It returns the results, or None if the function changes its arguments."""
    before, results = copy.deepcopy(arguments), []
    for _ in range(times):
        results.append(getattr(code, function)(*arguments))
        if arguments != before:
            return None
    return results


def results_of(answer, function, *arguments, times=DRAWS):
    answer.describe(f"{function}({', '.join(map(repr, arguments))}), called {times:,} times")
    results = answer.run(repeated, function, times, *arguments)
    if results is None:
        hint = "It changes a list that it was given. A parent may be needed again, so build a new list."
        raise Mistake(hint, yours="The arguments are different afterwards.")
    length = len(arguments[0][0] if function == "select" else arguments[0])
    for each in results:
        if not isinstance(each, list) or len(each) != length:
            what = "genomes" if function == "next_generation" else "genes"
            raise Mistake(f"Return one list of {length} {what}.", yours=each)
    return results


def are_near(shares, others):
    return all(abs(share - other) <= TOLERANCE for share, other in zip(shares, others, strict=True))


def percentages(shares):
    return ", ".join(f"{share:.0%}" for share in shares)


def selection(answer, rng):
    count, size = 5, rng.choice((2, 3))
    population = [[number, number] for number in range(count)]
    while True:  # the fittest genome is neither the first nor the one with the highest genes
        fitnesses = rng.sample(range(-30, 0), count)
        ranked = sorted(population, key=lambda genome: fitnesses[genome[0]])
        if ranked[-1] not in (population[0], population[-1]) and ranked[0] != population[-1]:
            break
    winners = results_of(answer, "select", population, fitnesses, size)
    yours = [winners.count(genome) / DRAWS for genome in ranked]
    repeating = [((rank + 1) ** size - rank**size) / count**size for rank in range(count)]
    distinct = [math.comb(rank, size - 1) / math.comb(count, size) for rank in range(count)]
    if are_near(yours, repeating) or are_near(yours, distinct):
        return
    if are_near(yours[::-1], repeating) or are_near(yours[::-1], distinct):
        hint = "The least fit genome wins. A higher fitness is better."
    elif yours[-1] == 1:
        hint = (
            "It always takes the fittest of the whole population. Only the few that were drawn may compete."
        )
    elif max(yours) == 1:
        hint = "It always returns the same genome. Draw the competitors at random."
    else:
        hint = (
            "Draw `size` places, and compare their `fitnesses`, not their genes. A fitness may be negative."
        )
    shown = "From the least fit to the fittest, they win {} of the time.".format
    raise Mistake(hint, yours=shown(percentages(yours)), right=shown(f"about {percentages(repeating)}"))


def crossover(answer, rng):
    genes = rng.sample(range(10, 100), 2 * GENES)
    mother, father = genes[:GENES], genes[GENES:]
    children = results_of(answer, "crossover", mother, father)
    for child in children:
        if any(gene not in pair for gene, *pair in zip(child, mother, father, strict=True)):
            hint = "Each gene must be a copy of the mother's or the father's, from the same place. Do not blend them."
            raise Mistake(hint, yours=child)
    mixtures = len(set(map(tuple, children)))
    if mixtures < 2**GENES:
        hint = "The parents are not mixed freely. Make a new random choice for each gene."
        raise Mistake(hint, yours=f"{mixtures} different children", right=f"{2**GENES} different children")
    shares = [sum(child[place] == gene for child in children) / DRAWS for place, gene in enumerate(mother)]
    if not are_near(shares, [0.5] * GENES):
        yours = f"The genes come from the mother {percentages(shares)} of the time."
        raise Mistake("Both parents must be equally likely.", yours=yours, right="About 50% for each gene.")


def mutation(answer, rng):
    genome, rate, spread = rng.sample(range(20, 100), GENES), rng.choice((0.2, 0.3)), rng.choice((0.5, 2))
    mutants = results_of(answer, "mutate", genome, rate, spread)
    changes = [[new - old for new, old in zip(each, genome, strict=True) if new != old] for each in mutants]
    steps = [step for each in changes for step in each]
    share = len(steps) / (DRAWS * GENES)
    if not are_near([share], [rate]):
        hint = "Each gene must change with the chance `rate`."
        if are_near([share], [1 - rate]):
            hint = "The comparison with `rate` is the wrong way round."
        raise Mistake(hint, yours=f"{share:.0%} of the genes change.", right=f"About {rate:.0%} do.")
    untouched, right = changes.count([]) / DRAWS, (1 - rate) ** GENES
    if not are_near([untouched], [right]):
        hint = "Draw a new random number for each gene, and not one for the whole genome."
        raise Mistake(
            hint, yours=f"{untouched:.0%} of the copies are unchanged.", right=f"About {right:.0%} are."
        )
    mean, deviation = statistics.fmean(steps), statistics.pstdev(steps)
    if abs(mean) > 0.15 * spread or abs(deviation - spread) > 0.15 * spread:
        shown = "The changes have a mean of {:.1f} and a standard deviation of {:.1f}.".format
        hint = "Add `random.gauss(0, spread)` to the gene. Do not replace the gene with it."
        raise Mistake(hint, yours=shown(mean, deviation), right=shown(0, spread))


def next_generation(answer, rng):
    """All the genes of genome n are 10 n, and mutations are tiny. So a child's genes show who its parents were."""
    population = [[10 * number] * 3 for number in range(6)]
    while True:
        fitnesses = rng.sample(range(-30, 0), 6)
        ranked = sorted(population, key=lambda genome: -fitnesses[genome[0] // 10])
        if all(sorted(ranked[:2]) != ends for ends in (population[:2], population[-2:])):
            break
    children = []
    for generation in results_of(answer, "next_generation", population, fitnesses, 2, 2, 1.0, 0.1, times=100):
        kept = [genome for genome in generation if genome in population]
        if any(elite not in kept for elite in ranked[:2]):
            hint = "The 2 fittest genomes must live on unchanged. Choose them by fitness, and do not mutate them."
            raise Mistake(hint, yours=rounded(generation), right=f"It has {ranked[0]} and {ranked[1]}.")
        if len(kept) > 2:
            hint = "Only the elites stay as they are. Every other genome is a new child, which goes through `mutate`."
            raise Mistake(
                hint, yours=rounded(generation), right="With a rate of 1, only 2 genomes are unchanged."
            )
        children += [
            [10 * round(gene / 10) for gene in genome] for genome in generation if genome not in kept
        ]
    if all(len(set(child)) == 1 for child in children):
        hint = "Each child has only one parent. Call `select` twice, and give both parents to `crossover`."
        raise Mistake(hint, yours=children[:4], right="Some children mix two parents, as [0, 30, 0] does.")
    ranks = [ranked.index([gene] * 3) for child in children for gene in child]
    if not 0.62 < (share := sum(rank < 3 for rank in ranks) / len(ranks)) < 0.92:
        hint = "Choose each parent with `select`, from the whole old population."
        shown = "{} of the children's genes come from the fitter half.".format
        raise Mistake(hint, yours=shown(f"{share:.0%}"), right=shown("About 75%"))


def rounded(population):
    return [[round(gene, 2) for gene in genome] for genome in population]


def evolved(code, population, hidden, generations):
    """Runs in the answer's process. It returns the distance of each generation's best genome from the hidden one."""
    history = []
    for _ in range(generations):
        fitnesses = [-math.dist(genome, hidden) for genome in population]
        history.append(-max(fitnesses))
        population = code.next_generation(population, fitnesses, 1, 3, 0.3, 0.5)
    return history


def hidden_genome(answer, rng):
    hidden = [rng.choice((-1, 1)) * rng.randint(3, 6) for _ in range(GENES)]
    population = [[rng.uniform(-1, 1) for _ in hidden] for _ in range(20)]
    answer.describe(
        f"20 genomes start near 0. A genome's fitness is minus its distance from {hidden}.\n"
        "next_generation(population, fitnesses, elites=1, size=3, rate=0.3, spread=0.5), 80 times over"
    )
    history = answer.run(evolved, population, hidden, 80)
    yours = f"The best distance, every 10 generations: {', '.join(f'{each:.2f}' for each in history[::10])}"
    if history != sorted(history, reverse=True):
        hint = "The best genome sometimes gets worse. The elite must stay unchanged, so no function may alter it."
        raise Mistake(hint, yours=yours, right="It never rises.")
    if history[-1] > 0.6:
        hint = (
            "It does not get there. The fitter genomes must breed more, and mutation must bring new values."
        )
        raise Mistake(hint, yours=yours, right="It ends below 0.6.")
