from dataclasses import replace

import pytest
from scipy.stats import binomtest

from ai.neural import Model, Spec
from games.engine.session.requests import build_setup
from games.engine.session.results import RoundResult, play_rounds, summarise, wilson
from games.engine.session.series import Series
from games.engine.setup import Request
from games.engine.world import Outcome
from games.tanks.game import Tanks

GAME = Tanks()


@pytest.mark.parametrize(("wins", "rounds"), [(480, 1000), (0, 10), (7, 7)])
def test_the_interval_is_wilsons(wins, rounds):
    assert wilson(wins, rounds) == pytest.approx(
        tuple(binomtest(wins, rounds).proportion_ci(method="wilson")), abs=1e-6
    )


def test_seats_rotate_and_team_mates_stay_together():
    setup = build_setup(GAME, Request(("idle+classic", "idle", "bt")))
    assert [setup.seats(number).tolist() for number in range(4)] == [
        [0, 1, 2, 3],
        [1, 2, 3, 0],
        [2, 3, 0, 1],
        [0, 1, 2, 3],
    ]
    assert replace(setup, rotation=1, rotates=False).seats(5).tolist() == [1, 2, 3, 0]


def test_a_summary_adds_up():
    def result(number, winner, accuracy):
        scores = [0.5, 0.5] if winner is None else [1 - winner, winner]
        outcome = Outcome(winner, scores, [{"accuracy": accuracy}, {"accuracy": None}], {"seconds": number})
        return RoundResult(number, outcome, "", [False, number == 2])

    results = [result(0, 0, 0.2), result(1, 0, None), result(2, None, 0.4), result(3, 1, 0.9)]
    summary = summarise(build_setup(GAME, Request(("fsm", "bt"))), results)
    assert (summary["rounds"], summary["draws"], summary["seat_wins"], summary["stats"]) == (
        4,
        1,
        [2, 1],
        {"seconds": 1.5},
    )
    assert [
        (row["name"], row["wins"], row["win_rate"], row["score"], row["faults"], row["stats"])
        for row in summary["brains"]
    ] == [
        ("fsm", 2, 0.5, 0.625, 0, {"accuracy": 0.5}),
        ("bt", 1, 0.25, 0.375, 1, {"accuracy": None}),
    ]


def test_results_do_not_depend_on_the_number_of_processes():
    setup = build_setup(GAME, Request(("clone", "orbiter"), seed=1))
    one, two = (summarise(setup, play_rounds(GAME, setup, GAME.batch_size + 9, jobs)) for jobs in (1, 2))
    assert one == two


def test_a_brain_that_answers_nonsense_rests_and_is_counted(tmp_path):
    model = Model.fresh(Spec(inputs=["health"]).completed(GAME.vocabulary))
    for weights in model.weights.values():
        weights[:] = 3e38 if weights.ndim == 2 else weights
    (tmp_path / "overflow.safetensors").write_bytes(model.to_bytes())
    setup = build_setup(GAME, Request((str(tmp_path / "overflow.safetensors"), "classic"), seed=1))
    broken, sound = summarise(setup, play_rounds(GAME, setup, 3))["brains"]
    assert (broken["faults"], broken["stats"]["shots"], sound["faults"]) == (3, 0, 0)


def test_endless_draws_still_end_a_series(tmp_path):
    (tmp_path / "short.yaml").write_text("kind: rules\nround_seconds: 1\nfirst_to: 2\n")
    series = Series(GAME, build_setup(GAME, Request(("idle", "idle"), rules=str(tmp_path / "short.yaml"))))
    while not series.over:
        series.next_round() if series.round_over else series.step()
    assert (len(series.outcomes), series.wins) == (6, [0, 0])
