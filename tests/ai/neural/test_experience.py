from dataclasses import replace

import numpy as np
import pytest

from ai.neural import Experience, Policy, RolloutCollector
from ai.neural.agreement import Agreement, EarlyStop
from tests.ai.bench import Bench
from tests.ai.neural.networks import VOCABULARY, fresh, spec

REMEMBERING = fresh(network_settings={"memory": {"memory_size": 4}})


@pytest.fixture
def experience():
    """Agent 0 decides three times, agent 1 never, and agent 2 at the second and third call."""
    collector = RolloutCollector(Policy(REMEMBERING, VOCABULARY))
    bench = Bench(collector, 3)
    for time, mask in enumerate([[1, 0, 0], [1, 0, 1], [1, 0, 1]]):
        bench.decide(np.array(mask, bool), a=10 * np.arange(3) + time + 1)
    earned = np.array([[0, 0, 0], [1, 0, 7], [3, 0, 17], [6, 9, 37]], float)
    return collector.experience(list(earned), timed_out=np.array([False, True, True]))


def test_a_collector_lays_episodes_end_to_end_with_the_reward_after_each_decision(experience):
    assert experience.senses[:, 0].tolist() == [1, 2, 3, 22, 23]
    assert experience.rewards.tolist() == [1, 2, 3, 10, 20]
    assert experience.last.tolist() == [0, 0, 1, 0, 1]
    assert experience.timed_out.tolist() == [0, 0, 0, 0, 1]


def test_sequences_never_cross_from_one_episode_into_the_next(experience):
    rows, real = experience.sequences(2)
    assert [list(run[kept]) for run, kept in zip(rows, real, strict=True)] == [[0, 1], [2], [3, 4]]


def test_memories_and_logits_can_be_worked_out_again_from_the_senses(experience):
    again = replace(experience, memories=None, logits=None).as_played_by(REMEMBERING)
    assert [bool(row.any()) for row in again.memories] == [False, True, True, False, True]
    assert again.memories == pytest.approx(experience.memories, abs=1e-6)
    assert again.logits == pytest.approx(experience.logits, abs=1e-6)


def test_agreement_is_exact_only_where_every_output_agrees():
    outputs = spec(outputs=[{"skills": "shout"}, {"control": "tiller"}]).outputs
    teacher_actions = np.array([[1, 0.0], [1, 0.0], [1, 0.9], [0, 0.0]])
    logits = np.array([[0, 1, 0.15, 0], [0, 1, 0.25, 0], [0, 1, 5, 0], [0, 1, 0, 0]])
    watched = replace(Experience.watched(np.zeros((4, 3)), teacher_actions), logits=logits)
    assert Agreement.of(outputs, watched) == Agreement(0.5, {"voice": 0.75, "tiller": 0.75}, commonest=0.5)


@pytest.mark.parametrize(("level", "stops_at"), [(0.9, 80), (0.7, None)])
def test_early_stopping_waits_for_its_patience_and_its_floor(level, stops_at):
    stop, due = EarlyStop(spec(imitation={"patience": 2}, checkpoint_interval=20)), []
    for steps in range(10, 200, 10):
        stop.note(0.5 if steps <= 20 else level, steps)
        due += [steps] * stop.due
    assert next(iter(due), None) == stops_at
