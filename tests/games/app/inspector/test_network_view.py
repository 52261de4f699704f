from dataclasses import replace

import numpy as np
import pytest

from ai.neural import Model, Spec
from games.app.catalogue import load_game
from games.app.screens.playback.watch import Watch
from games.ui.inspector.network.probe import Probe
from games.ui.inspector.network.state import NetworkState

MIXED = [{"skills": ["aim", "lead"]}, {"control": "steer"}, {"control": "throttle", "values": 21}]


def network(**written):
    return Model.fresh(Spec.model_validate(written).completed(load_game("tanks").vocabulary))


def inspect(robot, tmp_path, model, frames=30):
    (tmp_path / "net.safetensors").write_bytes(model.to_bytes())
    play = robot.start("tanks", tmp_path / "net.safetensors", "idle")
    robot.press("tab")
    robot.frames(frames, dt=0.05)
    robot.press("p")
    return play


def activations_of(screen):
    state = screen.inspector._caches[0][1][NetworkState]
    return state.probe._latest[1]


def test_only_the_input_that_is_wired_to_an_option_affects_it():
    model = network(
        inputs=["distance", "health"],
        outputs=[{"skills": ["fire"]}],
        network_settings={"hidden_units": 1, "num_layers": 1},
    )
    weights = {"actor.hidden.0.weight": np.float32([[0, 1]]), "actor.output.weight": np.float32([[0], [2]])}
    activations = Probe(replace(model, weights=model.weights | weights)).read(np.float32([30, np.e - 1]))
    assert activations.layers[0] == pytest.approx([1])
    assert activations.effects(0, option=1) == pytest.approx([0, 2])
    assert activations.effects(0, option=0) == pytest.approx([0, -2])


@pytest.mark.parametrize(
    "written",
    [
        {"inputs": ["distance"], "network_settings": {"hidden_units": 1, "num_layers": 1}},
        {"network_settings": {"hidden_units": [1024, 3] * 3 + [64] * 6, "memory": {}}},
        {"outputs": MIXED},
        {"outputs": "controls"},
    ],
)
def test_any_shape_of_network_shows_its_inputs_and_outputs(robot, tmp_path, written):
    model = network(**written)
    play = inspect(robot, tmp_path, model, frames=5)
    words = robot.words()
    assert {"NETWORK", "distance", *(output.name for output in model.outputs)} <= set(words)
    assert "VALUE" not in words and "Edit file" not in play.gui.widgets


def test_the_memory_that_it_shows_is_the_brains_own_and_a_replay_shows_the_same(robot, tmp_path):
    play = inspect(robot, tmp_path, network(network_settings={"memory": {"memory_size": 16}}))
    [brain] = [each.brain for each in play.series.match.controllers if each.agents == [0]]
    live, tick = activations_of(play), play.current.tick
    assert live.memory == pytest.approx(brain.memory[0, :8], abs=0.01)
    assert np.abs(live.memory).max() > 0.1
    play.series.flush()
    robot.drop(play.series.recording)
    watch = robot.reach(Watch)
    robot.press("p", "tab")
    watch.seek(tick)
    robot.frames()
    assert activations_of(watch).memory == pytest.approx(live.memory)


def test_clicking_an_output_explains_it_and_the_strip_follows(robot, tmp_path):
    play = inspect(robot, tmp_path, network(outputs=MIXED), frames=5)
    assert robot.sees("speaks for")
    robot.click("Output steer")
    assert robot.sees("raises steer")
    assert all(span.label.startswith("steer ") for span in play.inspector.history.spans)


def test_an_untrained_spec_can_be_edited_and_shows_the_option_that_was_drawn(robot, tmp_path, edited):
    spec = tmp_path / "mine.yaml"
    spec.write_text("kind: neural\noutputs: [{skills: [aim, lead]}]\n")
    play = robot.start("tanks", spec, "idle")
    robot.press("tab")
    lit = set()
    for _ in range(15):
        robot.frames(1, dt=0.1)
        used = play.inspector._skills_of(play.current, 0) or ["no turret"]
        assert [play.inspector.history.spans[-1].label] == used
        lit.update(used)
    assert len(lit) > 1 and robot.sees("until you train it")
    robot.click("Edit file")
    assert edited == [spec]
