from dataclasses import replace

import numpy as np
import pytest

from ai.neural import Experience, Model, Spec
from games.app.catalogue import load_game
from games.lab.training import continuing
from games.lab.training.batches import RolloutRequest, play_batch
from games.lab.training.config import TrainingConfig
from games.lab.training.opponent_schedule import make_matchups
from games.tanks.game import Tanks

GAME = Tanks()
TIME_LEFT = list(GAME.vocabulary.senses).index("time_left")


@pytest.fixture
def request_of():
    """Rounds last ten decisions, in which nobody is hit, and each second costs 1."""
    model = Model.fresh(Spec.model_validate({}).completed(GAME.vocabulary))
    [matchup] = make_matchups(GAME, TrainingConfig(), ["idle"], model)
    table = dict.fromkeys(matchup.setup.rules["rewards"], 0) | {"second": -1}
    setup = replace(matchup.setup, rules=matchup.setup.rules | {"round_seconds": 1, "rewards": table})
    yield RolloutRequest(GAME.reference, setup, matchup.learner, range(2), model, explore=True)
    continuing.forget("run")


def test_a_round_goes_on_in_the_next_batch_and_its_row_begins_another_at_once(request_of):
    first, second = (continuing.play_on("run", 0, request_of, 7) for _ in range(2))
    tenths = [(10 * batch.experience.senses[:, TIME_LEFT]).round().tolist() for batch in (first, second)]
    assert tenths == [[10, 9, 8, 7, 6, 5, 4] * 2, [3, 2, 1] * 2 + [10, 9, 8, 7] * 2]
    assert (len(first.won), second.won.tolist()) == (0, [False, False])
    assert (second.rewards.tolist(), second.length) == (pytest.approx([-1, -1]), 10)

    # Where an episode is cut, the last reward is left to the critic's estimate. Where it ends, it counts.
    assert second.experience.rewards == pytest.approx([-0.1] * 6 + [-0.1, -0.1, -0.1, 0] * 2)
    assert np.flatnonzero(second.experience.last).tolist() == [2, 5, 9, 13]
    assert (second.experience.timed_out == second.experience.last).all()


def test_one_batch_of_a_rounds_length_is_a_batch_of_whole_rounds(request_of):
    whole, continued = (
        play_batch(request_of).experience,
        continuing.play_on("run", 0, request_of, 10).experience,
    )
    for name in Experience.__dataclass_fields__:
        assert np.array_equal(getattr(continued, name), getattr(whole, name)), name


def test_a_defeat_leaves_no_reward_to_come(request_of):
    [matchup] = make_matchups(GAME, TrainingConfig(), ["bt"], request_of.model)
    batch = continuing.play_on("run", 0, replace(request_of, setup=matchup.setup), 200)
    endings = batch.experience.last & ~batch.experience.timed_out
    assert endings.sum() == len(batch.won) > 0
    assert (batch.experience.rewards[endings] < -0.9).all()


def test_each_batch_is_played_by_the_network_that_it_was_asked_for(request_of):
    continuing.play_on("run", 0, request_of, 3)
    bias = request_of.model.weights["actor.output.bias"] + 50 * (np.arange(19) == 8)
    newer = replace(request_of.model, weights=request_of.model.weights | {"actor.output.bias": bias})
    actions = continuing.play_on("run", 0, replace(request_of, model=newer), 3).experience.actions
    assert actions[:, 0].tolist() == [8] * 6


def test_long_rounds_are_shared_among_batches_and_report_when_all_have_ended():
    """Rounds last ten decisions. The ally chooses at every second one, and a win pays 7."""
    game = load_game("squad")
    model = Model.fresh(Spec(inputs=("clock",), decision_period=2).completed(game.vocabulary))
    [matchup] = make_matchups(game, TrainingConfig(), ["idle"], model)
    table = dict.fromkeys(matchup.setup.rules["rewards"], 0) | {"win": 7}
    setup = replace(matchup.setup, rules=matchup.setup.rules | {"round_seconds": 1, "rewards": table})
    request = RolloutRequest(game.reference, setup, matchup.learner, range(2), model, explore=True)
    batches = [continuing.play_on("long", 0, request, 3) for _ in range(3)]
    continuing.forget("long")
    tenths = [(10 * batch.experience.senses[:, 0]).round().tolist() for batch in batches]
    assert tenths == [[0, 2, 4] * 2, [6, 8] * 2, [0, 2, 4] * 2]
    assert [batch.rewards.tolist() for batch in batches] == [[], [7, 7], []]
    assert batches[1].experience.rewards.tolist() == [0, 7] * 2
    assert (batches[1].won.tolist(), batches[1].length) == ([True, True], 5)
