"""A plain function as a brain."""

import functools
import pickle
import random
import runpy
import threading

import numpy as np
import pytest

from games.app.catalogue import load_game
from games.engine.brains.kinds.function import brain_from_function
from games.engine.brains.loading import load_brain
from games.engine.brains.seating import new_match
from games.engine.errors import InputError
from games.engine.replay import Replay
from games.engine.session.requests import build_setup
from games.engine.session.results import play_rounds
from games.engine.setup import Request
from tests.games.engine.python.matches import TANKS, brief

DICE = """
import random
import numpy as np
from mindfield import once

PARAMETERS = {"share": {"value": 0.5, "from": 0, "to": 1}}

@once
def bias():
    return random.random() / 10

def decide(senses, memory):
    memory["calls"] = memory.get("calls", 0) + 1
    drive = random.choice(["forward", "spin"]) if memory["calls"] % 3 else "reverse"
    turret = "aim" if np.random.default_rng().random() < PARAMETERS["share"] + bias() else "lead"
    return [drive, turret, "fire" if np.random.rand() + random.Random().random() < 1 else None]
"""


def setup_with(brain):
    return brief(build_setup(TANKS, Request(("mine", "idle"), seed=1), {"mine": brain}))


def checksums(brain, rounds=3, record=None):
    brain = brain_from_function(TANKS, brain) if callable(brain) else brain
    return [result.checksum for result in play_rounds(TANKS, setup_with(brain), rounds, record=record)]


def test_it_plays_as_the_same_code_in_a_file_does_and_leaves_the_process_as_it_was(write):
    path = write(DICE)
    names = runpy.run_path(path)
    random.seed(5)
    numpy_state = pickle.dumps(np.random.get_state())  # noqa: NPY002
    played = checksums(names["decide"])
    assert random.random() == random.Random(5).random()
    assert pickle.dumps(np.random.get_state()) == numpy_state  # noqa: NPY002
    assert random.Random().random() != random.Random().random()
    assert names["decide"].__globals__["PARAMETERS"]["share"] == {"value": 0.5, "from": 0, "to": 1}
    assert played == checksums(load_brain(TANKS, path)) and len(set(played)) == 3


@pytest.mark.parametrize("error", [KeyError("mine"), FileNotFoundError(2, "no weights"), KeyboardInterrupt()])
def test_its_exception_reaches_the_caller_as_it_is(error):
    def decide(senses, memory):
        raise error

    with pytest.raises(type(error)) as caught:
        checksums(decide)
    assert caught.value is error


def test_an_unknown_skill_is_named():
    with pytest.raises(InputError, match=r"lambda: unknown skill 'fier'; did you mean 'fire'\?"):
        checksums(lambda senses, memory: ["fier"])


def test_a_closure_sees_every_call_and_survives_a_trip_to_a_worker():
    healths = []
    brain = brain_from_function(TANKS, lambda senses, memory: healths.append(senses.health) or "spin")
    played = checksums(brain, 1)
    assert healths == [100] * 20
    assert checksums(pickle.loads(pickle.dumps(brain)), 1) == played

    lock = threading.Lock()
    with pytest.raises(InputError, match="use one job"):
        pickle.dumps(brain_from_function(TANKS, lambda senses, memory: lock and None))


def test_control_is_known_by_its_name_or_by_its_first_argument():
    def control(world, memory): ...
    def decide(view, memory): ...

    functions = control, lambda view, memory: 0, functools.partial(control), decide, lambda senses, memory: 0
    found = [brain_from_function(TANKS, function).outline["function"] for function in functions]
    assert found == ["control"] * 3 + ["decide"] * 2
    with pytest.raises(InputError, match="evacuation offers no `control`"):
        brain_from_function(load_game("evacuation"), control)
    with pytest.raises(InputError, match="takes two arguments"):
        brain_from_function(TANKS, lambda senses: None)


def test_its_replay_has_its_thoughts_and_is_never_run(tmp_path):
    def careful(senses, memory):
        memory["why"] = "habit"

    checksums(careful, 1, tmp_path / "one.mfr")
    replay = Replay(tmp_path / "one.mfr")
    assert replay[-1].thoughts[0]["why"] == "habit" and b"def careful" in replay.setup.brains[0].source
    with pytest.raises(InputError, match="never run"):
        new_match(TANKS, replay.setup, range(1))
