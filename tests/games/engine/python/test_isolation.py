"""A round depends on nothing but that round."""

import copy
import pickle

import pytest

from games.engine.brains.seating import new_match
from games.engine.session.results import play_chunk, play_rounds
from tests.games.engine.python.matches import TANKS, brief, play, problems, setup_of

PLAN = '["aim", "fire", "circle" if calls % 20 < 10 else "chase"] if calls < 150 else ["stop"]'
IN_MEMORY = f"""
    def decide(senses, memory):
        calls = memory["calls"] = memory.get("calls", 0) + 1
        return {PLAN}
"""
# What stands at the top of the file, and how a call counts.
COUNTERS = {
    "a global": ("calls = 0", "global calls; calls += 1"),
    "a class": ("class C: n = 0", "calls = C.n = C.n + 1"),
    "a default": ("def bump(seen=[]): seen.append(0); return len(seen)", "calls = bump()"),
    "a module": ("import counter", "calls = counter.bump()"),
    "a late import": ("", "import counter; calls = counter.bump()"),
    "importlib": ("import importlib", "calls = importlib.import_module('counter').bump()"),
    "a package": ("from tools import inner", "calls = inner.bump()"),
    "a relative import": ("import tools.outer", "calls = tools.outer.bump()"),
    "sys.path": ("import sys; sys.path.insert(0, 'tools'); import inner", "calls = inner.bump()"),
}
COUNTER = "calls = 0\ndef bump():\n    global calls\n    calls += 1\n    return calls"


@pytest.mark.parametrize(("top", "count"), COUNTERS.values(), ids=COUNTERS)
def test_a_counter_anywhere_in_its_code_counts_as_one_in_memory_does(write, top, count):
    write(COUNTER, "counter.py")
    write(COUNTER, "tools/inner.py")
    write("from .inner import bump", "tools/outer.py")
    path = write(f"{top}\ndef decide(senses, memory):\n    {count}\n    return {PLAN}")
    expected = write(IN_MEMORY, "expected.py")
    assert play("tanks", path, path, rounds=3) == play("tanks", expected, expected, rounds=3)


def lines_by_round(capfd, path, rounds, seed=1):
    """What each round printed first."""
    setup = brief(setup_of("tanks", path, "idle", seed=seed))
    assert problems(play_chunk(TANKS.reference, setup, rounds, None)) == []
    lines = [line.removeprefix("[mine, round ").split("] ") for line in capfd.readouterr().err.splitlines()]
    return {int(number) - 1: text for number, text in reversed(lines) if number.isdigit()}


DRAWS = """
    import random
    FIRST = random.random()
    import numpy as np
    from mindfield import once
    @once
    def table():
        return np.random.rand(3), random.random()
    DRAWN = [FIRST, np.random.rand(), np.random.default_rng().random(), random.Random().random()]
    table()
    DRAWN += [random.random(), np.random.rand()]
    def decide(senses, memory):
        import scipy.special
        if not memory.setdefault("calls", []):
            random.seed()
            print(*DRAWN, random.random(), np.random.rand(), sum(table()[0]) + table()[1])
        memory["calls"].append(0)
"""


def test_every_draw_follows_from_the_seed_and_the_round_also_at_import(write, capfd):
    path = write(DRAWS)
    together = lines_by_round(capfd, path, range(3))
    assert lines_by_round(capfd, path, range(2, 3)) == {2: together[2]}
    lines = [*together.values(), lines_by_round(capfd, path, range(1), seed=2)[0]]
    *own, shared = zip(*map(str.split, lines), strict=True)
    assert [len(set(column)) for column in own] == [4] * 8
    assert len(set(shared)) == 1


def test_torch_draws_follow_from_the_seed_too(write, capfd):
    path = write("import torch\nDRAWN = torch.rand(1).item()\ndef decide(senses, memory): print(DRAWN)")
    together = lines_by_round(capfd, path, range(2))
    assert together[0] != together[1] == lines_by_round(capfd, path, range(1, 2))[1]


def test_once_loads_once_for_each_argument_and_its_array_cannot_be_changed(write, tmp_path):
    path = write("""
        import numpy
        from mindfield import once
        @once
        def table(size):
            with open("loads", "a") as file:
                file.write(str(size))
            return numpy.zeros(size)
        assert (len(table(2)), len(table(3))) == (2, 3)
        def decide(senses, memory):
            table(2)[0] += 1
    """)
    assert set(problems(play("tanks", path, "idle", rounds=5))) == {
        f"{path}:10: ValueError: assignment destination is read-only"
    }
    assert (tmp_path / "loads").read_text() == "23"


def test_once_refuses_a_function_whose_result_could_depend_on_more_than_its_arguments():
    from mindfield import once

    def loader(name):
        return once(lambda: name)

    with pytest.raises(TypeError, match="top level"):
        loader("a")


def test_what_the_file_prints_as_it_is_run_is_shown_once(write, capfd):
    play("tanks", write("print('ready')\ndef decide(senses, memory): 1 / 0"), "idle", rounds=4)
    assert capfd.readouterr().err == "[mine] ready\n"


def test_its_own_module_does_not_take_the_place_of_one_that_a_library_needs(write):
    write("raise ValueError('not this one')", "heapq.py")
    path = write("import queue\ndef decide(senses, memory): queue.PriorityQueue().put(1)")
    assert problems(play_rounds(TANKS, brief(setup_of("tanks", path, "idle")), 2)) == []


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda match: pickle.loads(pickle.dumps(match))])
def test_a_copy_of_a_match_plays_on_as_the_match_does(write, duplicate):
    [controller] = (
        match := new_match(TANKS, setup_of("tanks", write(IN_MEMORY), "human"), range(1))
    ).controllers
    for _ in range(13):
        match.step(wait=True)
    twin = duplicate(controller)
    for each in (controller, twin):
        each.control(match, match.world.deciding() | True)
        assert each.thoughts(0, 0)["memory"] == {"calls": "4"}
        each.close()
