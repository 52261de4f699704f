"""Evacuation in the engine and the lab."""

import json

import numpy as np
import pytest
import yaml

from games.app.catalogue import load_game
from games.app.cli import run
from games.engine.brains.loading import load_brain
from games.engine.brains.seating import new_match
from games.engine.replay import Replay
from games.engine.session.requests import build_setup
from games.engine.session.series import RecordedSeries
from games.engine.session.takeover import take_over
from games.engine.session.verify import first_difference
from games.engine.setup import Request
from games.evacuation import records
from games.evacuation.experiments.headless import HeadlessRun, box
from games.lab.comparison import Comparison, ComparisonRequest, arrange_panes
from games.studies import crowd, crowd_cases, crowd_measures

GAME = load_game("evacuation")


@pytest.fixture
def saved(tmp_path):
    def saved(plan):
        path = tmp_path / "plan.yaml"
        path.write_text(json.dumps({"kind": "map", "game": "evacuation"} | plan))
        return str(path)

    return saved


@pytest.fixture
def cli(capsys):
    def cli(*words):
        assert run([*map(str, words), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return cli


def test_pedpy_loads_an_export_and_finds_the_flow_that_we_report(saved, cli, tmp_path):
    import pedpy

    replay, out = tmp_path / "door.replay", tmp_path / "door.txt"
    stats = cli(
        "match", "evacuation", "--map", saved(crowd_cases.door(1, 60)), "--seed", 1, "--record", replay
    )["stats"]
    cli("replay", "export", replay, out)
    assert out.read_text().splitlines()[:2] == ["# framerate: 25", "# id frame x/m y/m"]
    tracks = pedpy.load_trajectory(trajectory_file=out)
    _, crossings = pedpy.compute_n_t(
        traj_data=tracks, measurement_line=pedpy.MeasurementLine([(10.3, 4), (10.3, 6)])
    )
    assert len(crossings) == stats["evacuated"] == 60
    assert 59 / (np.ptp(crossings.frame) / tracks.frame_rate) == pytest.approx(stats["flow"], rel=0.02)


def test_brains_share_the_people_and_each_has_its_own_stats(saved, cli):
    result = cli(
        "match", "evacuation", "nearest", "panic", "--map", saved(crowd_cases.door(2, 41)), "--seed", 1
    )
    calm, rushing = (brain["stats"] for brain in result["brains"])
    assert (calm["evacuated"], rushing["evacuated"], result["stats"]["evacuated"]) == (21, 20, 41)
    assert rushing["seconds"] < calm["seconds"] == result["stats"]["seconds"]
    assert result["brains"][0]["score"] == pytest.approx(-calm["seconds"] - 10 * calm["hurt"])
    assert calm["hurt"] + rushing["hurt"] == result["stats"]["hurt"]


def test_a_directed_run_verifies_and_can_be_taken_over_by_another_brain(saved):
    series = RecordedSeries(GAME, build_setup(GAME, Request(map=saved(crowd_cases.door(1, 20)), seed=1)))
    cues = {5: records.order(records.DROP_CRATE, 8, 5), 20: records.order(records.START_FIRE, 1, 1)}
    while not series.over:
        if series.frame.tick in cues:
            series.apply_world_command(cues[series.frame.tick])
        series.step()
    series.close()
    replay = Replay(series.recording)
    assert first_difference(GAME, replay) is None
    branch = take_over(GAME, replay, 50, [load_brain(GAME, "panic")] * 20)
    assert branch.frame["crate_down"].any() and branch.frame["fire"].any()
    while not branch.over:
        branch.step()
    branch.close()
    assert branch.outcomes[0].stats["seconds"] < replay.outcomes[0].stats["seconds"]


def test_anybody_in_a_frame_has_the_thoughts_that_their_own_brain_would_give():
    series = RecordedSeries(GAME, build_setup(GAME, Request(("least_crowded", "formation"), "bottleneck", 1)))
    for _ in range(101):
        series.step()
    series.flush()
    series.close()
    stored, fear = Replay(series.recording)[-1].thoughts, series.match.world.simulations[0].fear.levels
    for controller in series.match.controllers:
        for agent in controller.agents:
            assert controller.thoughts(0, agent).items() <= stored[agent].items()
            assert stored[agent]["emotions"][0]["level"] == pytest.approx(fear[agent], abs=0.03)
    assert len({json.dumps(each.get("states")) for each in stored}) > 10


def test_side_by_side_finds_the_first_person_who_decides_differently(saved):
    question = ComparisonRequest(
        ("nearest", "least_crowded"), map=saved(crowd_cases.hall([12, 22], [], 150, 10)), seed=1
    )
    comparison = Comparison.live(GAME, arrange_panes(GAME, question))
    while not comparison.divergences:
        assert comparison.step()
    comparison.close()
    [parting] = comparison.divergences
    assert [list(each.frame.thoughts[parting.agent]["states"]) for each in parting.moments.values()] == [
        ["leaving"],
        ["diverting"],
    ]


def test_a_tournament_ranks_brains_by_their_whole_crowds_time_and_shoving_does_not_pay(saved, cli, tmp_path):
    plan = saved(crowd_cases.hall([12, 22], [], 80, 10))
    options = ("--map", plan, "--rounds", 2, "--seed", 1, "--jobs", 1, "--out", tmp_path / "t")
    rows = cli("tournament", "evacuation", "panic", "nearest", "least_crowded", *options)["brains"]
    assert [row["name"] for row in rows] == ["least_crowded", "nearest", "panic"]
    assert [(row["stats"]["evacuated"], row["stats"]["hurt"] > 0) for row in rows] == [
        (80, False),
        (80, False),
        (80, True),
    ]
    assert rows[2]["stats"]["seconds"] < rows[0]["stats"]["seconds"]


@pytest.mark.parametrize("kind", ["fsm", "bt", "python"])
def test_each_starter_gets_everybody_out(kind, saved, cli, tmp_path):
    brain = cli("new", "evacuation", kind, tmp_path / "mine")["file"]
    result = cli(
        "match",
        "evacuation",
        brain,
        "--map",
        saved(crowd_cases.door(1, 10)),
        "--record",
        tmp_path / "r.replay",
    )
    assert (result["stats"]["evacuated"], result["brains"][0]["faults"]) == (10, 0)


def test_adjustment_writes_rules_that_are_quicker_on_other_seeds(saved, cli, tmp_path):
    plan, out = saved(crowd_cases.door(2, 6)), tmp_path / "tuned.yaml"
    tables = cli(
        "adjust", "--map", plan, "--seed", 1, "--generations", 1, "--rounds", 4, "--jobs", 1, "--out", out
    )["tables"]
    assert yaml.safe_load(out.read_text())["manners"] == {
        row["manner"]: row["after"] for row in tables["manners"]
    }
    match = ("match", "evacuation", "formation", "--map", plan, "--seed", 99, "--rounds", 4, "--jobs", 1)
    assert cli(*match, "--rules", out)["stats"]["seconds"] < cli(*match)["stats"]["seconds"]


def test_the_study_reports_a_miss_as_a_miss(cli, tmp_path, monkeypatch):
    for name, value in {"QUICK": crowd.Effort((1,), 60, 1), "PASSAGES": (2, 1.5)}.items():
        monkeypatch.setattr(crowd, name, value)
    for name, value in {
        "DOORS": (2,),
        "PANIC_SPEEDS": (2, 5),
        "MEASURED": {0.5: 1.34, 1: 2},
        "GROUPS": (4,),
    }.items():
        monkeypatch.setattr(crowd_measures, name, value)
    rows = cli("study", "crowd", "--quick", "--jobs", 1, "--out", tmp_path)["tables"]["validation"]
    verdicts = {row["case"].split()[0]: row["verdict"] for row in rows}
    assert [verdicts[case] for case in ("1.", "5.", "6.", "12.", "Speed")] == ["holds"] * 3 + ["MISSED"] * 2
    assert "Jülich" in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert (tmp_path / "speeds.png").exists()


def test_a_person_is_refused_a_seat_with_the_reason(capsys):
    assert run(["match", "evacuation", "human"]) == 2
    assert "directs" in capsys.readouterr().err


def test_a_round_that_lags_in_a_batch_goes_as_it_does_alone():
    """The alarm, the closing of an exit and the director's crate all come between two decisions."""
    plan = {
        "walkable": [box(0, 0, 9, 5)],
        "exits": [{"area": box(0, 2, 0.6, 3), "closes": 2.52}, {"area": box(8.4, 2, 9, 3)}],
        "people": [{"count": 25, "area": box(1, 0, 8, 5), "reaction": 0}],
        "alarm": 0.32,
    }
    setup = HeadlessRun(plan, "builtin:least_crowded").setup
    batch, alone = new_match(GAME, setup, range(3)), new_match(GAME, setup, range(1, 2))
    kinds = set()
    while not alone.finished:
        if alone.tick == 31:
            batch.apply_world_command(records.order(records.DROP_CRATE, 6, 1), row=1)
            alone.apply_world_command(records.order(records.DROP_CRATE, 6, 1))
        batch.step(), alone.step()
        kinds.update(event.kind for event in alone.world.snapshot(0).events)
        if alone.tick % 14 == 0:
            assert batch.world.snapshot(1).events == alone.world.snapshot(0).events
            assert batch.world.checksum(1) == alone.world.checksum(0)
    assert batch.world.checksum(1) == alone.world.checksum(0)
    assert kinds == {"alarm", "close", "crate", "out", "all_out"}
