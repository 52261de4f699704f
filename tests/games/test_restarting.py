"""A row of a match can begin a new round while the others play on."""

import numpy as np
import pytest

from ai.neural import Model, Spec
from games.app.catalogue import load_game
from games.engine.brains.networks import as_brain
from games.engine.brains.seating import can_restart, new_match
from games.engine.session.requests import build_setup
from games.engine.setup import Request

GAME = load_game("tanks")
REMEMBERING_TREE = """
kind: bt
tree:
  reactive_sequence:
    - set: {ticks: ticks + 1, team.ticks: team.ticks + 1}
    - lead
    - force_success: {cooldown: {seconds: 1.7, do: fire}}
    - reactive_fallback:
        - sequence: [{if: ticks < 9 or team.ticks < 25}, spin]
        - sequence_with_memory: [{timeout: {seconds: 2, do: {repeat: wander}}}, chase]
        - every: {ticks: 3, do: circle}
        - chase
"""


def with_lstm():
    spec = Spec.model_validate({"network_settings": {"hidden_units": 8, "memory": {"memory_size": 8}}})
    model = Model.fresh(spec.completed(GAME.vocabulary))
    model.weights["actor.output.weight"] *= 1000  # so that its memory decides what it does
    return as_brain(GAME, model, "lstm")


def setup_of(*brains):
    setup = build_setup(GAME, Request(brains, "ruins", seed=3), {"lstm": with_lstm()})
    setup.rules["round_seconds"] = 6
    return setup


@pytest.mark.parametrize(
    "brains",
    [
        "fsm bt",
        "utility goap",
        "stack+inertial concurrent+hierarchical",
        "{tree}+{tree} orbiter",
        "lstm classic",
    ],
)
def test_a_new_round_in_a_used_row_ends_as_it_does_in_a_match(brains, tmp_path):
    (tree := tmp_path / "tree.yaml").write_text(REMEMBERING_TREE)
    setup = setup_of(*brains.format(tree=tree).split())
    assert can_restart(GAME, setup)
    match, usual = new_match(GAME, setup, range(3)), new_match(GAME, setup, range(5))
    usual.play_out()
    for _ in range(6 * 37):
        match.step(wait=True)
    match.restart(np.array([2, 0]))
    match.play_out()
    assert list(map(match.world.checksum, range(3))) == list(map(usual.world.checksum, (4, 1, 3)))


def test_a_random_brain_draws_at_once_in_a_new_round():
    match = new_match(GAME, setup_of("random", "idle"), range(20))
    match.play_out()
    held = match.choices.copy()
    match.restart(np.arange(20))
    match.step(wait=True)
    assert (match.choices[0, :, 0] != held[0, :, 0]).mean() > 0.7


def test_neither_a_python_brain_nor_another_game_can():
    assert not can_restart(GAME, setup_of("python", "fsm"))
    hexwar = load_game("hexwar")
    assert not can_restart(hexwar, build_setup(hexwar, Request(("fsm", "bt"), seed=1)))
