"""What must hold for every kind of brain in every game, and for a kind that comes from outside the package."""

import json
import re
import sys
from contextlib import closing
from pathlib import Path

import pytest

from ai.neural import Model, Spec
from ai.neural.onnx_export import to_onnx
from games.app.catalogue import GAMES, load_game
from games.app.cli import run
from games.app.screens.lab.opening import open_comparison
from games.app.screens.lab.side_by_side import SideBySide
from games.app.screens.playback.watch import Watch
from games.engine.authoring.checking import check_file
from games.engine.brains.loading import load_brain
from games.engine.brains.registry import MORE_KINDS_VARIABLE, all_kinds, kind_of
from games.engine.errors import InputError
from games.engine.session.verify import first_difference
from games.engine.setup import HUMAN
from games.lab.comparison import ComparisonRequest
from tests.games.recordings import begin, play, record

# The smallest brain of each kind, in the names of any game.
SAMPLES = {
    "fsm": "kind: fsm\ninitial: busy\nstates: {busy: {do: [SKILL]}}",
    "bt": "kind: bt\ntree: {sequence: [{if: true}, SKILL]}",
    "goals": "kind: goals\ntop: [{goal: work, wanted: true}]\ngoals: {work: {do: [SKILL], seconds: 1}}",
    "utility": "kind: utility\noptions: {work: {do: [SKILL]}, rest: {weight: 0.5}}",
    "goap": "kind: goap\nfacts: {done: false}\ngoals: {work: {achieve: done}}\n"
    "actions: {work: {do: [SKILL], effects: done}}",
    "neural": "kind: neural",
    "qtable": "kind: qtable\ninputs: {SENSE: 1}\nactions: [SKILL]",
    "random": "kind: random",
    "search": "kind: search\nbudget: 50",
    "python": "def decide(senses, memory):\n    memory['why'] = 'habit'\n    return ['SKILL']",
    "onnx": None,
}
REFUSED = {("search", name) for name in ("tanks", "flags", "squad", "evacuation")}


def sample(kind, game, folder):
    if kind == "onnx":
        (path := folder / "mine.onnx").write_bytes(to_onnx(Model.fresh(Spec().completed(game.vocabulary))))
        return path
    path = folder / f"mine{all_kinds()[kind].starter_suffix}"
    sense, skill = next(iter(game.vocabulary.senses)), next(iter(game.vocabulary.skills))
    path.write_text(SAMPLES[kind].replace("SENSE", sense).replace("SKILL", skill))
    return path


def watch(robot, replay):
    robot.window.push(screen := Watch(robot.window, load_game(replay.setup.game), replay))
    return screen


def test_every_kind_has_a_sample():
    assert set(SAMPLES) == set(all_kinds()) - {HUMAN, "function"}  # neither is a file


@pytest.mark.parametrize("game", [*map(load_game, GAMES)], ids=GAMES)
@pytest.mark.parametrize("name", SAMPLES)
def test_it_is_checked_plays_verifies_and_explains_itself_or_is_refused(name, game, tmp_path, bare_robot):
    path = sample(name, game, tmp_path)
    if (name, game.name) in REFUSED:
        with pytest.raises(InputError, match=f"mine.yaml:1: a search .* {game.name} offers no such copy"):
            load_brain(game, str(path))
        return
    assert check_file(path, game, GAMES, load_game).kind == name
    with closing(begin(game.name, *game.lineups.preview(str(path)))) as series:
        replay = play(series, 20)
        assert not series.match.faults.any()
    assert first_difference(game, replay) is None

    agent = next(
        n for n in range(len(replay.setup.agents)) if replay.setup.brain_of(n).name.startswith("mine")
    )
    brain, frame = replay.setup.brain_of(agent), replay[-1]
    kind, senses = kind_of(brain), dict(zip(replay.senses, frame.senses[agent].tolist(), strict=True))
    assert kind.name == name
    assert any(kind.explain(frame.thoughts[agent], brain.outline, senses, [list(game.vocabulary.skills)]))
    assert bool(kind.size(brain)) == (name in ("fsm", "bt", "goals", "utility", "goap", "neural", "qtable"))
    assert bool(kind.active_parts(frame.thoughts[agent], brain.outline)) == (
        name in ("fsm", "bt", "utility", "goap")
    )
    assert kind.sets_controls(brain) == (name == "search")

    screen = watch(bare_robot, replay)
    bare_robot.press("space", "end", "tab")
    screen.inspector.select(agent)
    assert bare_robot.sees(kind.title)


@pytest.fixture
def reflex(tmp_path, monkeypatch):
    """The kind that the manual adds, and a brain of it."""
    page = (Path(__file__).parents[2] / "docs/architecture.md").read_text(encoding="utf-8")
    (tmp_path / "reflex.py").write_text(re.findall(r"```python\n(.*?)```", page, re.DOTALL)[0])
    (tmp_path / "mine.yaml").write_text(
        "kind: reflex\ngame: tanks\nwhen: distance > 0\ndo: [chase, aim, fire]\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv(MORE_KINDS_VARIABLE, "reflex:ReflexKind")
    monkeypatch.chdir(tmp_path)
    yield "mine.yaml"
    sys.modules.pop("reflex", None)


def test_a_kind_from_outside_is_checked(reflex, capsys):
    assert run(["check", reflex]) == 0
    Path(reflex).write_text(Path(reflex).read_text().replace("chase", "chace"))
    assert run(["check", reflex]) == 2
    out, err = capsys.readouterr()
    assert "ok (reflex" in out and "did you mean 'chase'" in out + err


def test_a_kind_from_outside_is_ranked_by_worker_processes(reflex, capsys):
    words = [
        "tournament",
        "tanks",
        reflex,
        "idle",
        "--rounds",
        "4",
        "--seed",
        "1",
        "--jobs",
        "2",
        "--out",
        "out",
    ]
    assert run([*words, "--json"]) == 0
    ranking = [(row["name"], row["wins"]) for row in json.loads(capsys.readouterr().out)["brains"]]
    assert ranking == [("mine", 4), ("idle", 0)]
    assert "mine,reflex,3 skills" in Path("out/costs.csv").read_text()
    assert "reflex" in Path("out/report.html").read_text(encoding="utf-8")


def test_a_kind_from_outside_shows_in_the_inspector_and_side_by_side(reflex, bare_robot):
    screen = watch(bare_robot, record("tanks", reflex, "idle"))
    bare_robot.press("space", "end", "tab")
    assert bare_robot.sees("reflex agent") and bare_robot.sees("Its condition holds")
    bare_robot.window.remove(screen)

    open_comparison(
        bare_robot.window, load_game("tanks"), ComparisonRequest((reflex, "idle"), "idle", seed=1)
    )
    bare_robot.reach(SideBySide)
    bare_robot.until(lambda: bare_robot.sees("Its condition holds"), dt=0.1)
    assert bare_robot.sees("reflex agent")


def test_its_replay_can_be_watched_where_the_kind_is_not_installed(reflex, bare_robot, monkeypatch):
    replay = record("tanks", reflex, "idle")
    monkeypatch.delenv(MORE_KINDS_VARIABLE)
    watch(bare_robot, replay)
    bare_robot.press("space", "end", "tab")
    assert bare_robot.sees("Its condition holds")


@pytest.mark.parametrize(
    "reference", ["nowhere:Kind", "json:JSONDecoder", "games.engine.brains.kinds.tree:TreeKind"]
)
def test_a_kind_that_cannot_be_added_is_named(reference, monkeypatch, capsys):
    monkeypatch.setenv(MORE_KINDS_VARIABLE, reference)
    assert run(["match", "tanks"]) == 2
    assert f"{MORE_KINDS_VARIABLE}={reference}: " in capsys.readouterr().err
