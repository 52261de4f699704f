from pathlib import Path

import numpy as np
import pytest

from games.app.catalogue import load_game
from games.engine.brains.loading import load_brain
from games.engine.brains.numbers import numbers_in
from games.engine.session.results import play_rounds
from games.lab.experiment import Candidate, Options, open_experiment

WAITING = """kind: bt
parameters: {range: 17, pause: 0.5}
tree: {reactive_fallback: [{sequence: [{if: distance <= range}, aim, fire, {wait: pause}]}, chase]}
"""
SHORT_DRILL = """kind: map
game: evacuation
walkable: [[[0, 0], [6, 0], [6, 4], [0, 4]]]
exits: [{area: [[5, 1], [6, 1], [6, 3], [5, 3]]}]
people: [{count: 6, area: [[0, 0], [4, 0], [4, 4], [0, 4]], reaction: 0}]
alarm: 0
"""
DAWDLING = """kind: fsm
initial: waiting
states:
  waiting: {transitions: [{to: leaving, when: time_in_state > 2}]}
  leaving: {do: nearest_exit}
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def scores_in_separate_matches(experiment, brain, seed, rounds, columns):
    scores = []
    for column in range(columns):
        setup, number = experiment.round_of(brain, seed, rounds, column)
        *_, result = play_rounds(experiment.game, setup, number + 1)
        own = [n for n in range(len(setup.agents)) if setup.brain_of(n) is brain]
        scores.append(np.mean([result.outcome.scores[agent] for agent in own]))
    return scores


@pytest.mark.parametrize(
    ("game_name", "brain", "against", "map_name"),
    [
        ("tanks", "fsm", ("classic", "bt"), "random"),
        ("hexwar", "balanced", ("fsm",), None),
        ("squad", "stoic", (), None),
        ("evacuation", "dawdling.yaml", (), "drill.yaml"),
    ],
)
def test_each_row_of_a_population_plays_as_its_own_file_would(game_name, brain, against, map_name, brief):
    Path("drill.yaml").write_text(SHORT_DRILL)
    Path("dawdling.yaml").write_text(DAWDLING)
    game = load_game(game_name)
    with open_experiment(Options(game, brain, against, 1, map_name, brief(game))) as experiment:
        numbers = numbers_in(game, experiment.brain)
        population = [
            {name: n.parameter.value * factor for name, n in numbers.numbers.items()}
            for factor in (1, 0.1, 9)
        ]
        candidates = [
            *(Candidate(numbers.brain, values) for values in population),
            Candidate(experiment.brain),
        ]
        scores = experiment.play(candidates, 5, 2).scores.tolist()
        assert scores[0] == scores[3] != scores[2]
        for values, row in list(zip(population, scores, strict=False))[1:]:
            assert row == pytest.approx(
                scores_in_separate_matches(experiment, numbers.written(values), 5, 2, len(row))
            )


def test_a_timer_may_differ_between_rows_too():
    Path("waiting.yaml").write_text(WAITING)
    with open_experiment(Options(game := load_game("tanks"), "waiting.yaml", ("orbiter",))) as experiment:
        population = [{"range": 12, "pause": 0.1}, {"range": 25, "pause": 3}, {"range": 25, "pause": 0.1}]
        together = experiment.play(
            [Candidate(experiment.brain, values) for values in population], 2, 6
        ).rewards
        for values, row in zip(population, together, strict=True):
            alone = load_brain(game, "waiting.yaml@range={range},pause={pause}".format(**values))
            assert row.tolist() == experiment.play([Candidate(alone)], 2, 6).rewards[0].tolist()
        assert len(np.unique(together, axis=0)) == 3


def test_a_squad_brain_takes_the_seat_of_its_role():
    for brain, seat in (("loyal", 0), ("stoic", 1), ("brute", 2)):
        with open_experiment(Options(load_game("squad"), brain)) as experiment:
            assert experiment.round_of(experiment.brain, 1, 1, 0)[0].entrants.index(brain) == seat
