"""Tests a trained brain on seeds that training never used. A draw counts as not won."""

from collections.abc import Sequence

import numpy as np

from ai.arrays import Json
from ai.neural import Experience, Model
from ai.neural.agreement import Agreement
from games.engine.brains.networks import Trained
from games.engine.game import Game
from games.lab.training.batches import RolloutRequest, Rollouts, play_batch
from games.lab.training.config import SELF
from games.lab.training.opponent_schedule import TESTING, Matchup, facing


def evaluate(
    game: Game, matchups: Sequence[Matchup], model: Trained, seed: int, taught: bool, rounds_each: int
) -> Json:
    """Each opponent gets `rounds_each` rounds, shared among the maps. A teacher, if any, only watches."""
    batches: dict[str, list[Rollouts]] = {}
    for number, matchup in enumerate(matchups):
        setup = matchup.seeded(seed, TESTING, number)
        setup = facing(game, setup, model) if matchup.opponent == SELF else setup
        rounds = range(max(2, rounds_each // sum(other.opponent == matchup.opponent for other in matchups)))
        request = RolloutRequest(game.reference, setup, matchup.learner, rounds, model, taught=taught)
        batches.setdefault(matchup.opponent, []).append(play_batch(request))
    rates = {name: np.concatenate([batch.won for batch in played]).mean() for name, played in batches.items()}
    report: Json = {"win_rates": {name: round(float(rate), 4) for name, rate in rates.items()}}
    if taught and isinstance(model, Model):
        experience = Experience.joined([batch.experience for played in batches.values() for batch in played])
        return agreement_report(Agreement.of(model.outputs, experience)) | report
    others = [rate for name, rate in rates.items() if name != SELF] or list(rates.values())
    return {"win_rate": round(float(np.mean(others)), 4)} | report


def agreement_report(agreement: Agreement) -> Json:
    by_output = {name: round(share, 4) for name, share in agreement.by_output.items()}
    exact, commonest = round(agreement.exact, 4), round(agreement.commonest, 4)
    return {"imitation": exact, "by_output": by_output, "commonest": commonest}
