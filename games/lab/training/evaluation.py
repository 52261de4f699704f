"""Tests a network on seeds that training never used. A draw counts as not won."""

from collections.abc import Sequence

import numpy as np

from ai.arrays import Json
from ai.neural import Experience, Model
from ai.neural.agreement import Agreement
from games.engine.game import Game
from games.lab.training.batches import RolloutRequest, Rollouts, play_batch
from games.lab.training.config import SELF
from games.lab.training.opponent_schedule import TESTING, Matchup, facing


def examine(
    game: Game, fixtures: Sequence[Matchup], model: Model, seed: int, taught: bool, rounds_each: int
) -> Json:
    """The network does all the playing. Each opponent gets `rounds_each`, shared among the maps."""
    batches: dict[str, list[Rollouts]] = {}
    for number, fixture in enumerate(fixtures):
        setup = fixture.seeded(seed, TESTING, number)
        setup = facing(game, setup, model) if fixture.opponent == SELF else setup
        rounds = range(max(2, rounds_each // sum(other.opponent == fixture.opponent for other in fixtures)))
        order = RolloutRequest(game.reference, setup, fixture.pupil, rounds, model, taught=taught)
        batches.setdefault(fixture.opponent, []).append(play_batch(order))
    rates = {name: np.concatenate([batch.won for batch in played]).mean() for name, played in batches.items()}
    report: Json = {"win_rates": {name: round(float(rate), 4) for name, rate in rates.items()}}
    if taught:
        experience = Experience.joined([batch.experience for played in batches.values() for batch in played])
        return agreement_report(Agreement.of(model.outputs, experience)) | report
    others = [rate for name, rate in rates.items() if name != SELF] or list(rates.values())
    return {"win_rate": round(float(np.mean(others)), 4)} | report


def agreement_report(agreement: Agreement) -> Json:
    by_output = {name: round(share, 4) for name, share in agreement.by_output.items()}
    return {
        "imitation": round(agreement.exact, 4),
        "by_output": by_output,
        "commonest": round(agreement.commonest, 4),
    }
