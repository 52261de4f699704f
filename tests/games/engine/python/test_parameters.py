"""A Python brain's PARAMETERS."""

import codecs
from contextlib import closing

import numpy as np
import pytest

from games.engine.brains.loading import load_brain
from games.engine.brains.parameters import with_values
from games.engine.brains.registry import kind_of
from games.engine.errors import InputError
from games.engine.match import Match
from games.engine.session.situations import decisions
from tests.games.engine.python.matches import TANKS, setup_of

DECIDE = "\ndef decide(senses, memory):\n    pass\n"


def test_the_table_is_read_without_running_the_file(write):
    table = (
        'PARAMETERS = {\n"range": {"value": 17, "from": 5, "to": 30},\n"caution": -0.25}\nraise SystemExit'
    )
    brain = load_brain(TANKS, write(table + DECIDE))
    assert brain.outline["parameters"] == {
        "range": {"value": 17, "from": 5, "to": 30, "step": None},
        "caution": {"value": -0.25, "from": -0.5, "to": 0, "step": None},
    }
    assert kind_of(brain).parameter_lines(brain) == {"range": 2, "caution": 3}


@pytest.mark.parametrize(
    ("entry", "problem"),
    [
        ('"b": 2 * 3', "mine.py:3: write a plain number"),
        ('"b": "6"', "mine.py:3: write a plain number"),
        ('"b": {"value": 1,\n"form": 0}', "mine.py:4: .*did you mean 'from'"),
        ('"b": {"value": 9, "to": 5}', "mine.py:3: 9 is above its `to`"),
        ('"A": 2', "mine.py:3: 'A' is set twice"),
        ("b: 2", "mine.py:3: write a name in quotes"),
        ("**others", "mine.py:3: write a name in quotes"),
    ],
)
def test_a_mistake_is_given_with_its_line(write, entry, problem):
    with pytest.raises(InputError, match=problem):
        load_brain(TANKS, write('PARAMETERS = {\n"a": {"value": 1, "to": 2},\n' + entry + "}" + DECIDE))


@pytest.mark.parametrize("table", ["dict(mode='spin')", "{'mode': 'spin', 'speed': 3}"])
def test_a_name_that_holds_no_table_stays_the_brains_own(write, tmp_path, table):
    text = f"PARAMETERS = {table}\ndef decide(senses, memory):\n    return PARAMETERS['mode']"
    brain = load_brain(TANKS, write(text))
    assert "parameters" not in brain.outline and decisions(TANKS, brain, [{}]) == [["spin"]]
    [warning] = kind_of(brain).file_warnings(TANKS, brain.source, tmp_path / "mine.py")
    assert "mine.py:1: PARAMETERS can be set and tuned only if" in warning


def test_the_file_may_rework_its_table(write):
    path = write("""
        PARAMETERS: dict = {"range": {"value": 17}}
        PARAMETERS = {name: entry["value"] for name, entry in PARAMETERS.items()}

        def decide(senses, memory):
            memory.update(PARAMETERS)
    """)
    assert decisions(TANKS, load_brain(TANKS, path + "@range=12"), [{}])[0].memory == {"range": 12}


@pytest.mark.parametrize(
    ("mark", "encoding", "ending"),
    [
        (b"", "utf-8", "\n"),
        (codecs.BOM_UTF8, "utf-8", "\r\n"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "\r\n"),
        (b"", "cp1252", "\n"),
    ],
)
def test_new_values_change_only_those_numbers(tmp_path, mark, encoding, ending):
    def source(*numbers):
        text = (
            '# Distância é 17\nPARAMETERS = {"raío": %s, "Range": {"to": 30, "value": %s},  # 17\n  "c": %s}'
        )
        return mark + (text % numbers + DECIDE).replace("\n", ending).encode(encoding)

    (path := tmp_path / "mine.py").write_bytes(source("-1e-1", "17", "0.5"))
    changed = with_values(TANKS, load_brain(TANKS, str(path)), {"raío": 0.25, "range": 8, "c": 1})
    assert changed.source == source("0.25", "8", "1.0")


def test_each_row_has_its_own_values_even_at_the_top_level_and_in_once(write):
    path = write("""
        from mindfield import once

        PARAMETERS = {"range": {"value": 17.5, "from": 5, "to": 30}, "Depth": {"value": 2.0, "step": 1}, "c": 3}
        DOUBLE = 2 * PARAMETERS["range"]

        @once
        def triple():
            return 3 * PARAMETERS["range"]["value"]

        def decide(senses, memory):
            steps = list(range(PARAMETERS["Depth"]))
            memory["why"] = f"{DOUBLE} {triple()} {steps} {PARAMETERS['c']} {PARAMETERS['range']['to']}"
    """)
    setup = setup_of("tanks", path, "idle")
    values = {"range": np.array([10, 5.5, 10]), "depth": np.array([1.0, 3.0, 1.0])}
    controller = kind_of(setup.brains[0]).controller(TANKS, setup.brains[0], [0], setup, range(3), values)
    with closing(Match(TANKS, setup, range(3), [controller])) as match:
        for row in range(3):
            controller.thoughts(row, 0)
        match.step(wait=True)
        said = [controller.thoughts(row, 0)["why"] for row in range(3)]
    assert said == ["20.0 30.0 [0] 3 30.0", "11.0 16.5 [0, 1, 2] 3 30.0", "20.0 30.0 [0] 3 30.0"]
