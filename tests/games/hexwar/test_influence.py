import re
from pathlib import Path

import pytest

import mindfield

PAGE = (Path(__file__).parents[3] / "docs/influence.md").read_text(encoding="utf-8")
STRIP = """kind: map
game: hexwar
hexes:
  - {q: 0, r: 0, owner: 0, piece: capital}
  - {q: 1, r: 0, owner: 0, piece: soldier}
  - {q: 2, r: 0, owner: 1, piece: king}
  - {q: 3, r: 0, owner: 1, piece: capital}
"""


def test_the_senses_and_a_python_brain_see_the_same_map(tmp_path):
    (tmp_path / "strip.yaml").write_text(STRIP)
    seen = {}

    def control(view, memory):
        influence = view.board.influence(view.me)
        seen.update(own=list(influence.own), enemy=list(influence.enemy), senses=view.senses)

    mindfield.decide("hexwar", control, map=tmp_path / "strip.yaml")
    assert (seen["own"], seen["enemy"]) == ([1.5, 1.5, 0.75, 0.375], [0.875, 1.75, 3.5, 2.5])
    assert (seen["senses"].influence, seen["senses"].least_influence) == (0.1875, -0.25)


def test_a_tree_reads_it_when_unread_senses_are_skipped(tmp_path):
    tree = "kind: bt\ntree: {sequence: [{if: influence != 0}, {fallback: [expand, attack, recruit]}]}"
    for name, text in {"reads": tree, "always": tree.replace("influence != 0", "true")}.items():
        (tmp_path / f"{name}.yaml").write_text(text)
    first, second = (
        mindfield.match("hexwar", tmp_path / f"{name}.yaml", "random", rounds=3, seed=1)
        for name in ("reads", "always")
    )
    assert first.digest == second.digest


@pytest.mark.parametrize(("game", "number"), [("hexwar", 0), ("tanks", 1)])
def test_the_manuals_programs_play(game, number):
    names = {}
    exec(re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)[number], names)
    assert mindfield.decide(game, names["control"]).answer
