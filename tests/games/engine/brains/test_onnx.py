import json
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper

from ai.neural import Model, Spec
from games.app.catalogue import load_game
from games.app.cli import run
from games.engine.replay import Replay
from games.tanks.rl import TanksEnv

TANKS = load_game("tanks")
SENSES = len(TANKS.vocabulary.senses)
MATCH = "--rounds 3 --seed 1 --jobs 1 --json"


@pytest.fixture(autouse=True)
def cli(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def cli(command, status=0):
        assert run(command.split()) == status, capsys.readouterr()
        out, err = capsys.readouterr()
        if status == 2:
            assert (out, err.count("\n")) == ("", 1)
        return json.loads(out) if "--json" in command else out + err

    return cli


def graph(nodes, inputs, constants, output=TensorProto.FLOAT):
    ends = [helper.make_tensor_value_info(name, TensorProto.FLOAT, shape) for name, shape in inputs.items()]
    tensors = [numpy_helper.from_array(value, name) for name, value in constants.items()]
    made = helper.make_graph(
        nodes, "policy", ends, [helper.make_tensor_value_info("out", output, None)], tensors
    )
    return helper.make_model(made, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)


def constant_policy(action, shape=("batch", SENSES), **more_inputs):
    constants = {"weight": np.zeros((shape[-1], len(action)), "f"), "bias": np.array(action, "f")}
    nodes = [helper.make_node("Gemm", ["seen", "weight", "bias"], ["out"])]
    return graph(nodes, {"seen": shape, **more_inputs}, constants)


def approaching_policy(batch, width):
    """Always aims and fires; chases while the first observation is above log(1 + 17 m)."""
    nodes = [
        helper.make_node("MatMul", ["seen", "pick"], ["picked"]),
        helper.make_node("Greater", ["picked", "limits"], ["above"]),
        helper.make_node("Cast", ["above"], ["out"], to=TensorProto.INT64),
    ]
    constants = {"pick": np.eye(width, 3, dtype="f"), "limits": np.array([np.log(18), -99, -99], "f")}
    return graph(nodes, {"seen": (batch, width)}, constants, TensorProto.INT64)


def write_network(**written):
    spec = Spec.model_validate(written).completed(TANKS.vocabulary)
    model, rng = Model.fresh(spec), np.random.default_rng(1)
    lively = rng.normal(0, 1, model.weights["actor.output.weight"].shape).astype("f")
    model = replace(model, weights=model.weights | {"actor.output.weight": lively}, notes={"game": "tanks"})
    Path("net.safetensors").write_bytes(model.to_bytes())


@pytest.mark.parametrize(
    "network", [{}, {"memory": {"memory_size": 8}}, {"memory": {"memory_size": 8}, "deterministic": False}]
)
def test_an_export_plays_the_same_rounds_as_its_network(cli, network):
    outputs = [{"skills": ["fire"]}, {"skills": ["circle", "chase+lead"]}, {"control": "turret", "values": 3}]
    write_network(inputs=["speed", "bearing", "distance"], outputs=outputs, network_settings=network)
    cli("export tanks net.safetensors net.onnx")
    results = [
        cli(f"match tanks net.{ending} classic --rules blitz {MATCH}") for ending in ("safetensors", "onnx")
    ]
    assert results[0] == results[1]
    assert cli("check net.onnx") == "net.onnx: ok (onnx for tanks)\n"


@pytest.mark.parametrize(("batch", "width"), [("batch", SENSES), (1, SENSES), (2, SENSES), ("batch", 16)])
def test_a_foreign_policy_plays_as_the_same_rule_in_a_tree(cli, batch, width):
    far = "{reactive_sequence: [{if: distance > 17}, chase, aim, fire]}"
    tree = f"{{reactive_fallback: [{far}, {{sequence: [aim, fire]}}]}}"
    Path("twin.yaml").write_text(f"kind: bt\ngame: tanks\ntree: {tree}")
    onnx.save(approaching_policy(batch, width), "twin.onnx")
    results = [cli(f"match tanks twin.{ending} classic --rules blitz {MATCH}") for ending in ("yaml", "onnx")]
    assert results[0] == results[1]


def test_five_outputs_are_raw_controls_and_the_replay_needs_no_onnxruntime(cli, monkeypatch):
    onnx.save(constant_policy([2, -0.5, 0.25, 0.5, 0.1]), "raw.onnx")
    cli("match tanks raw.onnx classic --rules blitz --seed 1 --record raw.replay")
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    cli("replay verify raw.replay")
    cli("replay export raw.replay raw.png --at 1")
    frame = Replay(Path("raw.replay"))[1]
    assert frame.commands[0].tolist() == [100, -50, 25, 300, 1]
    assert frame.thoughts[0] == {
        "why": "The network chose: throttle 1.00, steer -0.50, turret 0.25, range 30.00, fire 1."
    }
    assert "raw.onnx: this needs onnxruntime, which is not installed" in cli("match tanks raw.onnx idle", 2)


def test_it_is_listed_checked_and_fought_by_name(cli, home):
    (home / "tanks/brains").mkdir(parents=True)
    onnx.save(approaching_policy("batch", SENSES), home / "tanks/brains/guest.onnx")
    assert {brain["name"]: brain["kind"] for brain in cli("list tanks --json")["brains"]}["guest"] == "onnx"
    assert "structure only" in cli(f"check {home}/tanks/brains/guest.onnx")
    assert "onnx for tanks" in cli(f"check {home}/tanks/brains/guest.onnx --game tanks")
    env = TanksEnv("guest", "open")
    env.reset(seed=1)
    while not any((step := env.step([0, 0, 0]))[2:4]):
        pass
    assert step[2:] == (True, False, {"is_success": False})


@pytest.mark.parametrize("action", [[14, 0, 0], [0.5, 0, 0], [0, -1, 0], [0, 0, np.nan, 0, 0]])
def test_an_answer_that_is_no_action_is_a_fault(cli, action):
    onnx.save(constant_policy(action), "odd.onnx")
    odd = cli(f"match tanks odd.onnx classic --rules blitz {MATCH}")["brains"][0]
    assert (odd["faults"], odd["wins"]) == (3, 0)


def test_a_graph_that_fails_during_a_round_is_a_fault(cli):
    nodes = [  # looks each observation up in a table that only zeros fit
        helper.make_node("Cast", ["seen"], ["places"], to=TensorProto.INT64),
        helper.make_node("Gather", ["table", "places"], ["out"]),
    ]
    onnx.save(graph(nodes, {"seen": ("batch", 3)}, {"table": np.zeros(1, "f")}), "odd.onnx")
    assert cli(f"match tanks odd.onnx classic --rules blitz {MATCH}")["brains"][0]["faults"] == 3


def labelled(text):
    model = constant_policy([0, 0, 0])
    helper.set_model_props(model, {"mindfield": text if isinstance(text, str) else json.dumps(text)})
    return model


def from_the_future():
    model = constant_policy([0, 0, 0])
    model.ir_version = 99
    return model


LABEL = {"version": 1, "spec": {}, "notes": {}}
BAD_FILES = {
    "it is damaged": constant_policy([0, 0, 0]).SerializeToString()[:300],
    "not an ONNX file": b"",
    "cannot load it: Unsupported model IR version: 99": from_the_future(),
    f"takes 99 numbers, and an observation has {SENSES}": constant_policy([0, 0, 0], ("batch", 99)),
    "has 19 numbers, and an action has 3 (skills) or 5 (controls)": constant_policy([0] * 19),
    "must have one input": constant_policy([0, 0, 0], state=("batch", 4)),
    "must be floats of shape [batch, numbers]": graph(
        [helper.make_node("Identity", ["seen"], ["out"])], {"seen": (1, 2, 3)}, {}
    ),
    "its output 'out' has shape [1, 1]": graph(
        [helper.make_node("ReduceMax", ["seen"], ["out"])], {"seen": ("batch", 3)}, {}
    ),
    "metadata is damaged": labelled("{"),
    "needs a newer Mindfield": labelled(LABEL | {"version": 2}),
    "trained for 'squad'": labelled(LABEL | {"notes": {"game": "squad"}}),
    "made for other senses": labelled(LABEL | {"spec": {"inputs": ["smell"]}}),
    "do not match its metadata": labelled(LABEL),
}


@pytest.mark.parametrize("message", BAD_FILES)
def test_a_bad_file_gets_one_line(cli, message):
    bad = BAD_FILES[message]
    Path("bad.onnx").write_bytes(bad if isinstance(bad, bytes) else bad.SerializeToString())
    for command in ("match tanks bad.onnx idle", "check bad.onnx --game tanks"):
        said = cli(command, 2)
        assert "bad.onnx: " in said
        assert message in said


def test_weights_in_another_file_are_refused_even_where_they_could_be_found(cli):
    model = constant_policy([0, 0, 0])
    onnx.save(model, "split.onnx", save_as_external_data=True, location="split.data", size_threshold=0)
    assert "its weights are in another file" in cli("match tanks split.onnx idle", 2)


def test_only_a_network_is_exported_and_nothing_is_overwritten(cli):
    assert "networks go to .onnx" in cli("export tanks bt tree.onnx", 2)
    cli("export tanks clone clone.onnx")
    assert "--force" in cli("export tanks clone clone.onnx", 2)
    cli("new tanks neural fresh.yaml")
    assert "has not been trained" in cli("export tanks fresh.yaml fresh.onnx")


def greedy_policy(cells, loops):
    """It passes its first test, on senses that are all 0. With real ones it fills `cells`, `loops` times."""
    scalar = helper.make_tensor_value_info
    body = helper.make_graph(
        [
            helper.make_node("Identity", ["on"], ["still_on"]),
            helper.make_node("Expand", ["total", "shape"], ["filled"]),
            helper.make_node("ReduceMax", ["filled"], ["next"], keepdims=0),
        ],
        "body",
        [scalar("i", TensorProto.INT64, []), scalar("on", TensorProto.BOOL, []), scalar("total", 1, [])],
        [scalar("still_on", TensorProto.BOOL, []), scalar("next", TensorProto.FLOAT, [])],
    )
    nodes = [
        helper.make_node("ReduceMax", ["seen"], ["largest"], keepdims=0),
        helper.make_node("Sign", ["largest"], ["real"]),
        helper.make_node("Cast", ["real"], ["once"], to=TensorProto.INT64),
        helper.make_node("Mul", ["once", "loops"], ["trips"]),
        helper.make_node("Mul", ["once", "cells"], ["shape"]),
        helper.make_node("Loop", ["trips", "", "real"], ["last"], body=body),
        helper.make_node("MatMul", ["seen", "weight"], ["zeros"]),
        helper.make_node("Mul", ["zeros", "last"], ["out"]),
    ]
    constants = {"weight": np.zeros((SENSES, 3), "f"), "loops": np.array(loops), "cells": np.array([cells])}
    return graph(nodes, {"seen": ("batch", SENSES)}, constants)


@pytest.mark.parametrize(
    ("cells", "loops", "words"),
    [(9, 10**15, "still running after 0.2 s of processor time"), (2**25, 1, "needed more than 50 MB")],
)
def test_a_graph_that_passes_a_limit_forfeits(cli, monkeypatch, cells, loops, words):
    monkeypatch.setenv("MINDFIELD_THINK_SECONDS", "0.2")
    monkeypatch.setenv("MINDFIELD_BRAIN_MEGABYTES", "50")
    onnx.save(greedy_policy(cells, loops), "greedy.onnx")
    assert words in cli("match tanks greedy.onnx idle")
    rows = cli("match tanks greedy.onnx idle --rounds 4 --jobs 1 --json")["brains"]
    assert [(row["faults"], row["wins"]) for row in rows] == [(4, 0), (0, 4)]


def test_a_graph_that_draws_its_actions_repeats_for_a_seed(cli):
    nodes = [
        helper.make_node("MatMul", ["seen", "weight"], ["zeros"]),
        helper.make_node("RandomUniformLike", ["zeros"], ["out"], low=-1.0, high=1.0),
    ]
    onnx.save(graph(nodes, {"seen": ("batch", SENSES)}, {"weight": np.zeros((SENSES, 5), "f")}), "dice.onnx")
    first, again = (cli(f"match tanks dice.onnx classic {MATCH}") for _ in range(2))
    assert first["digest"] == again["digest"]
    assert first["brains"][0]["stats"]["shots"] > 0
