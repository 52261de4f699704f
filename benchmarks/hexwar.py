"""Hexwar's figures: the turn order, how games end, the scripted brains, and the ones that search."""

import argparse
import gc
import itertools
import tempfile
import time
from pathlib import Path
from typing import Any, cast

import numpy as np

from ai.arrays import Json
from ai.search import Budget, conclude
from games.engine.brains.loading import factory_of, load_brain
from games.engine.brains.seating import new_match
from games.engine.session.requests import build_setup, fresh_seed
from games.engine.session.results import wilson
from games.engine.session.series import Series
from games.engine.setup import Request
from games.hexwar import endgame
from games.hexwar.adaptation.settings import load_adaptation, load_personas
from games.hexwar.battle import Battle
from games.hexwar.game import Hexwar
from games.hexwar.records import END_TURN, Order
from games.hexwar.search import HexSearch
from games.hexwar.styles import STYLES
from games.hexwar.world import HexWorld
from games.lab.console import print_table

GAME = Hexwar()
BRAINS = ("balanced", "aggressive", "defensive")
OTHER_TABLES = (("small", 2), ("medium", 2), ("medium", 3), ("large", 4), ("large", 6))


class Games:
    """Plays rounds with the seats rotated. The time includes making the boards."""

    def __init__(self, brains: tuple[str, ...], size: str, rounds: int, seed: int, **options: Any) -> None:
        setup, start = build_setup(GAME, Request(brains, size, seed, **options)), time.process_time()
        self.battles: list[Battle] = []
        self.winners: list[int | None] = []  # the winning agent of each round
        self.stats: list[list[Json]] = []  # [round][agent]
        for first in range(0, rounds, GAME.batch_size):
            match = new_match(GAME, setup, range(first, min(first + GAME.batch_size, rounds)))
            match.play_out()
            assert isinstance(match.world, HexWorld)
            outcomes = list(map(match.world.outcome, range(len(match.rounds))))
            self.battles += match.world.battles
            self.winners += [outcome.winner for outcome in outcomes]
            self.stats += [list(map(dict, outcome.agent_stats)) for outcome in outcomes]
        self.rate = rounds / (time.process_time() - start)

    def wins(self, agent: int = 0) -> str:
        won, count = self.winners.count(agent), len(self.winners)
        return "{:.0%} ({:.0%} to {:.0%})".format(won / count, *wilson(won, count))

    def ended_by(self, ending: str) -> str:
        return f"{np.mean([battle.ending == ending for battle in self.battles]):.1%}"


def fairness(rounds: int, seed: int) -> None:
    tables = [(brain, "large", 2, rounds) for brain in BRAINS]
    tables += [("balanced", size, players, rounds // 2) for size, players in OTHER_TABLES]
    tables += [("defensive", "medium", 3, rounds // 2), ("normal", "medium", 2, rounds // 2)]
    rows = []
    for brain, size, players, count in tables:
        games = Games((brain,) * players, size, count, seed)
        seats = np.bincount([b.leaders[0] for b in games.battles if len(b.leaders) == 1], minlength=players)
        shares = " ".join(f"{won / seats.sum():.0%}" for won in seats)
        turns = f"{np.median([battle.turn for battle in games.battles]):g}"
        endings = (games.ended_by("deadlock"), games.ended_by("limit"))
        rows.append((f"{players} × {brain}", size, str(count), shares, turns, *endings, f"{games.rate:.0f}"))
    columns = ("Brains", "Map", "Games", "Wins by seat", "Median turns", "Deadlock", "Limit", "Games/s")
    print_table("Equal brains", columns, rows)


def brains(rounds: int, seed: int) -> None:
    pairs = [*itertools.combinations(BRAINS, 2), *(("balanced", other) for other in ("fsm", "bt", "random"))]
    rows: list[tuple[str, ...]] = [(*pair, Games(pair, "medium", rounds // 2, seed).wins()) for pair in pairs]
    print_table(f"Duels on medium, {rounds // 2} games each", ("Brain", "Against", "Wins"), rows)


def styles(rounds: int, seed: int) -> None:
    rows, personas = [], load_personas()
    for rivals, brain in itertools.product((("balanced",), ("aggressive", "defensive")), BRAINS):
        games = Games((brain, *rivals), "medium", rounds // 2, seed)
        means = {
            name: float(np.mean([own[name] for own, *_ in games.stats if own[name] is not None]))
            for name in STYLES
        }
        figures = (*means.values(), *(persona.distance(means) for persona in personas.values()))
        rows.append((brain, " ".join(rivals), *(f"{figure:.2f}" for figure in figures), games.wins()))
    columns = ("Brain", "Against", *STYLES, *(f"from {name}" for name in personas), "Wins")
    print_table(f"Styles on medium, {rounds // 2} games each", columns, rows)


def conceding(rounds: int, seed: int) -> None:
    """Plays games out with nobody conceding, and then asks when they would have, and to whom."""
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        (never := Path(folder, "never.yaml")).write_text("kind: rules\ngame: hexwar\nconcede_share: 1\n")
        rules = Games(BRAINS, "small", 1, seed).battles[0].rules
        for brains in (("balanced",) * 2, BRAINS, ("balanced",) * 4):
            turns, right = [], 0
            for battle in (battles := Games(brains, "medium", rounds // 2, seed, rules=str(never)).battles):
                history, hexes = battle.history[: battle.turn + 1], len(battle.hexes)
                later, threshold = range(1, battle.turn), rules.concede_share * hexes
                by_share = next((t for t in later if history[t].max() >= threshold), battle.turn)
                leads = {t: endgame.turns_on_top(history[: t + 1], hexes, rules) for t in later}
                by_lead = next((t for t in later if leads[t] >= rules.hopeless.turns), battle.turn)
                turn = min(by_share, by_lead)
                turns.append((battle.turn, by_share, turn))
                right += history[turn].argmax() in battle.leaders
            means = (f"{mean:.1f}" for mean in np.mean(turns, axis=0))
            rows.append((", ".join(brains), *means, f"{right / len(battles):.1%}"))
    columns = ("Brains", "Played out", "Conceding at 70%", "Or to a lasting lead", "Same winner")
    print_table(f"Mean turns on medium, {rounds // 2} games each", columns, rows)


def search(rounds: int, seed: int) -> None:
    duels = [("search", "balanced", size, rounds // 3) for size in ("small", "medium", "large")]
    duels += [("mcts", "balanced", "medium", rounds // 3), ("search", "mcts", "medium", rounds // 3)]
    _print_duels(duels, seed)


def replies(rounds: int, seed: int) -> None:
    """`hard` has twice the budget of `alphabeta`, and tries no replies."""
    _print_duels([("alphabeta", rival, "medium", rounds) for rival in ("balanced", "search", "hard")], seed)


def deals(rounds: int, seed: int) -> None:
    """Measures how far the board decides a small game: `search` meets `balanced` from both seats of each."""
    both = [Games(("search", "balanced"), "small", rounds // 3, seed, rotation=turn) for turn in (0, 1)]
    wins = sum(np.array([winner == 0 for winner in games.winners], int) for games in both)
    row = [f"{np.mean(wins == count):.0%}" for count in (2, 1, 0)]
    print_table(f"`search` on {rounds // 3} small boards wins from", ("Both seats", "One", "Neither"), [row])


def levels(rounds: int, seed: int) -> None:
    duels = [("easy", "random"), ("normal", "easy"), ("easy", "balanced"), ("normal", "balanced")]
    slow = [("hard", "normal"), ("hard", "balanced")]
    _print_duels([(*pair, "medium", rounds // (6 if pair in slow else 3)) for pair in duels + slow], seed)


def ladder(rounds: int, seed: int) -> None:
    """Measures the rivals that a person meets as they improve, with `balanced` in the person's place."""
    rows = []
    for rivals in load_adaptation().ladder:
        count = rounds // (10 if "hard" in rivals else 2)
        games = Games(("balanced", *rivals), "medium", count, seed)
        rows.append((", ".join(rivals), str(count), games.wins()))
    print_table("`balanced` on medium", ("Against", "Games", "Wins"), rows)


def thinking(rounds: int, seed: int) -> None:
    """Each brain plays itself, which makes for long games with large armies."""
    rows = []
    for name in ("normal", "search", "mcts", "alphabeta", "hard"):
        brain, seconds = cast(HexSearch, factory_of(GAME, load_brain(GAME, name))), []
        world = HexWorld(
            build_setup(GAME, Request((name, name), "large", seed)), range(max(rounds // 200, 1))
        )
        for row, battle in enumerate(world.battles):
            while not battle.ending:
                start = time.process_time()
                plan = conclude(brain.think(world.search_state(row, brain), Budget(brain.budget)))
                seconds.append(time.process_time() - start)
                orders = [order for step in plan.steps for order in step.state.commands(step.chosen.move)]
                for order in [*orders, Order(END_TURN)]:
                    battle.obey(order)
        rows.append((name, str(len(seconds)), f"{np.mean(seconds):.3f}", f"{max(seconds):.3f}"))
    print_table("CPU seconds a turn on large", ("Brain", "Turns", "Mean", "Longest"), rows)


def pauses(rounds: int, seed: int) -> None:
    """Measures the longest step of a match. The window cannot draw until a step returns."""
    series, seconds = Series(GAME, build_setup(GAME, Request(("hard", "balanced"), "large", seed))), []
    gc.freeze()  # as a window does before a match
    while not series.over:
        start = time.process_time()
        series.step()
        seconds.append(time.process_time() - start)
    print(f"With `hard` on large, the longest of {len(seconds)} steps took {1000 * max(seconds):.1f} ms\n")


def _print_duels(duels: list[tuple[str, str, str, int]], seed: int) -> None:
    rows = []
    for brain, rival, size, count in duels:
        games = Games((brain, rival), size, count, seed)
        endings = (games.ended_by("deadlock"), games.ended_by("limit"))
        rows.append((brain, rival, size, str(count), games.wins(), *endings))
    print_table("Duels", ("Brain", "Against", "Map", "Games", "Wins", "Deadlock", "Limit"), rows)


def main() -> None:
    parts = {
        part.__name__: part
        for part in (
            fairness,
            brains,
            styles,
            conceding,
            search,
            replies,
            deals,
            levels,
            ladder,
            thinking,
            pauses,
        )
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(parts), nargs="+", default=list(parts))
    parser.add_argument("--rounds", type=int, default=600, help="games for a main figure; the rest use fewer")
    parser.add_argument("--seed", type=int, default=fresh_seed())
    options = parser.parse_args()
    if options.rounds < 20:
        parser.error("--rounds must be 20 or more")
    print(f"Seed {options.seed}\n")
    Games(("normal", "balanced"), "small", 1, 0)  # loads the kernels
    for name in options.only:
        parts[name](options.rounds, options.seed)


if __name__ == "__main__":
    main()
