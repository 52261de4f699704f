"""Does Sparring learn to beat the player it fights, and can it keep the score even?

The players are simulated: a shipped brain works the controls of the person's seat. Its matches are
recorded and go through the same corner and coach as in the window, which see nothing but the recordings.
"""

import argparse
import itertools
import os
import statistics
import tempfile
import time
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, contextmanager

from ai.neural import Model
from games.app.catalogue import load_game
from games.engine.brains.loading import factory_of, load_brain
from games.engine.brains.networks import as_brain
from games.engine.controllers import BrainController, Command
from games.engine.session.requests import build_setup
from games.engine.session.results import play_rounds
from games.engine.session.series import RecordedSeries
from games.engine.setup import HUMAN, BrainFile, Request
from games.lab.sparring.demonstrations import Duel
from games.lab.sparring.handicap import MAX_HANDICAP, handicapped
from games.lab.sparring.live_session import LiveSession
from games.lab.sparring.partner import SPARRING, Partner, ready_brains
from games.lab.sparring.progress import Result, SparringProgress, result_for

GAME = load_game("tanks")
EXAM_SEED, EXAM_ROUNDS = 10**9, 500  # no match and no practice uses that seed
EXAMS_AFTER = (0, 5, 10, 20)  # rounds
STAIRCASE_ROUNDS = 200
RIVALS = ("orbiter", "fsm", "bt")


class SimulatedPlayer:
    """Answers for the person in a series with what a brain would do."""

    def __init__(self, name: str, series: RecordedSeries) -> None:
        self._factory, self._series = factory_of(GAME, load_brain(GAME, name)), series

    def __call__(self, agent: int) -> Command:
        match = self._series.match
        if match.tick == 0:
            self._brain = BrainController(self._factory, [agent], match.setup, match.rounds)
        self._brain.control(match, match.world.deciding())
        match.choices[:, :, agent] = 0  # a person uses no skills, so the recording must not give them away
        command: list[int] = match.commands[0, agent].tolist()
        return command


@contextmanager
def new_partner(card: SparringProgress) -> Iterator[Partner]:
    with tempfile.TemporaryDirectory() as home:
        os.environ["MINDFIELD_HOME"] = home
        partner = Partner.of_current_profile(GAME)
        partner.save_card(card)
        yield partner


def spar(partner: Partner, player: str, seed: int) -> Generator[float, None, None]:
    """Match after match. After each round it waits for the lesson, and yields the CPU seconds of that."""
    for number in itertools.count():
        request = Request((HUMAN, SPARRING), seed=1000 * seed + number)
        setup = build_setup(GAME, request, ready_brains(GAME, request.brains))
        with closing(RecordedSeries(GAME, setup)) as series, ThreadPoolExecutor(1) as coach:
            series.ask = SimulatedPlayer(player, series)
            corner = LiveSession(partner, series, Duel(person=0, network=1), coach)
            while not series.over:
                if series.round_over:
                    series.next_round()
                corner.update()
                while not series.round_over:
                    series.step()
                started = time.process_time()
                corner.update()
                wait([corner.lesson] if corner.lesson else [])
                corner.update()
                yield time.process_time() - started


def exam(brain: BrainFile, player: str, rounds: int = EXAM_ROUNDS) -> list[Result]:
    """How the player fares against it, in rounds that nothing has been learnt from."""
    setup = build_setup(GAME, Request((player, SPARRING), seed=EXAM_SEED), {SPARRING: brain})
    return [result_for(0, result.outcome) for result in play_rounds(GAME, setup, rounds)]


def share(results: Sequence[Result], kind: Result) -> str:
    return f"{results.count(kind) / len(results):.1%}"


def measure_learning(player: str, seed: int) -> Model:
    """Prints the network's win rates, with a draw as not won. Returns it as it is in the end."""
    with new_partner(SparringProgress(aim="win")) as partner, closing(spar(partner, player, seed)) as rounds:
        rates, seconds = [], list[float]()
        for count in EXAMS_AFTER:
            seconds += itertools.islice(rounds, count - len(seconds))
            rates.append(f"{share(exam(partner.brain(), player), 'lost')} after {count}")
        print(f"Seed {seed}: against {player} it wins {', '.join(rates)} rounds")
        others = [f"{name} {share(exam(partner.brain(), name), 'lost')}" for name in RIVALS if name != player]
        print(f"  then against players that it never met: {', '.join(others)}")
        print(f"  CPU for a lesson: median {statistics.median(seconds):.1f} s, most {max(seconds):.1f} s")
        return partner.network()


def measure_staircase(network: Model, player: str) -> None:
    """With the network held still. Each step's rounds are played in a batch, and then taken one by one."""

    def rounds_at(handicap: int) -> Iterator[Result]:
        yield from exam(as_brain(GAME, handicapped(network, handicap), SPARRING), player, STAIRCASE_ROUNDS)

    steps = [rounds_at(handicap) for handicap in range(MAX_HANDICAP + 1)]
    card, results, handicaps = SparringProgress(aim="even"), [], []
    for number in range(STAIRCASE_ROUNDS):
        handicaps.append(card.handicap)
        results.append(next(steps[card.handicap]))
        card = card.after("", number, results[-1])
    print(
        f"  {player} wins {share(list(rounds_at(0)), 'won')} with no handicap, and {share(results, 'won')} "
        f"on the staircase (loses {share(results, 'lost')}; mean handicap {statistics.mean(handicaps):.1f})"
    )


def measure_even_play(player: str, seed: int, count: int) -> None:
    """Learning and the staircase together, as in the window."""
    with new_partner(SparringProgress(aim="even")) as partner, closing(spar(partner, player, seed)) as rounds:
        print(f"Seed {seed}: {player} wins {share(exam(partner.brain(), player), 'won')} at first")
        list(itertools.islice(rounds, count))
        results = [bout.result for bout in partner.card().bouts]
        print(
            f"  its rounds: {''.join(result[0].upper() for result in results)}; won {share(results, 'won')}"
        )
        rate = share(exam(partner.brain(), player), "won")
        print(f"  in the end the handicap is {partner.card().handicap}, and it wins {rate}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--player", default="bt", help="the brain that stands in for the person")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument(
        "--even", type=int, metavar="ROUNDS", help="spar this long with the aim `even` instead"
    )
    options = parser.parse_args()
    if options.even:
        for seed in options.seeds:
            measure_even_play(options.player, seed, options.even)
        return
    networks = [measure_learning(options.player, seed) for seed in options.seeds]
    print(f"Keeping it even, with the network of seed {options.seeds[0]}, over {STAIRCASE_ROUNDS} rounds:")
    for player in ("random", "classic", *RIVALS):
        measure_staircase(networks[0], player)


if __name__ == "__main__":
    main()
