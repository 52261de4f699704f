"""What a round costs when a whole population plays in one batch, beside the same rounds of one brain."""

import time

import numpy as np

from games.app.catalogue import load_game
from games.engine.brains.numbers import numbers_in
from games.engine.session.results import play_rounds
from games.lab.experiment import Candidate, Options, open_experiment

POPULATION = 50
SPREAD = 0.1  # of each number, so that rounds last about as long as the brain's own
MATCHES = (("tanks", "bt", "fsm", 20), ("tanks", "fsm", "bt", 50), ("hexwar", "balanced", "fsm", 4))


def main() -> None:
    rng = np.random.default_rng(1)
    for game_name, brain, rival, each in MATCHES:
        game, rounds = load_game(game_name), POPULATION * each
        with open_experiment(Options(game, brain, (rival,), seed=1)) as experiment:
            numbers = numbers_in(game, experiment.brain)
            population = [
                Candidate(
                    numbers.brain,
                    {name: n.parameter.value * rng.normal(1, SPREAD) for name, n in numbers.numbers.items()},
                )
                for _ in range(POPULATION)
            ]
            experiment.play(population[:1], 0, 2)  # loads the kernels
            alone = together = 0.0
            for seed in range(101, 106):
                started = time.process_time()
                list(play_rounds(game, experiment.round_of(experiment.brain, seed, 1, 0)[0], rounds))
                middle = time.process_time()
                experiment.play(population, seed, each)
                alone, together = alone + middle - started, together + time.process_time() - middle
        print(
            f"{game_name} {brain}, {POPULATION} × {each} rounds: {together / alone:.2f} times the cost of `match`"
        )


if __name__ == "__main__":
    main()
