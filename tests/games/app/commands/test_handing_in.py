"""Every kind of file that a student hands in is made under a home folder with a rare name, and searched for it."""

import base64
import re
import shutil
import socket
from pathlib import Path

import pytest

from ai.neural import tensor_file
from games.app.catalogue import load_game
from games.app.cli import run
from games.engine.brains.loading import load_brain
from games.engine.files.folders import DATA
from games.engine.replay import Replay, records
from games.engine.session.takeover import playable_copy
from games.lab.training.checkpoint import FILE, Checkpoint

USER = "quetzalcoatl"
CARELESS = """
def decide(senses, memory):
    memory["turns"] = memory.get("turns", 0) + 1
    memory["where"] = __file__
    print("weights:", {weights!r})
    if memory["turns"] > 2:
        open({weights!r})
    return ["chase"]
"""
BRIEFLY = "--seed 1 --rules ~/work/brief.yaml --jobs 1"


@pytest.fixture
def student(tmp_path, monkeypatch):
    """The home folder. Its owner also has a memory stick, and hands in the folder `out`."""
    home, stick = tmp_path / "users" / USER, tmp_path / "media" / USER
    for folder in (home / "work" / "class", stick):
        folder.mkdir(parents=True)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(home))
    monkeypatch.setenv("LOGNAME", USER)
    monkeypatch.setenv("MINDFIELD_HOME", str(home / "saves"))
    monkeypatch.setattr(socket, "gethostname", lambda: f"{USER}-laptop")
    monkeypatch.chdir(home / "work")
    Path("brief.yaml").write_text("kind: rules\nround_seconds: 2\n")
    Path("class/careless.py").write_text(CARELESS.format(weights=str(home / "weights.json")))
    Path("class/lost.yaml").write_text(
        f"kind: bt\ngame: tanks\ninclude: ['{home / 'gone.yaml'}']\ntree: fire"
    )
    Path("class/broken.py").write_text(f"open({str(stick / 'gone.txt')!r})\ndef decide(senses, memory): ...")
    shutil.copy(DATA / "tanks/brains/classic.yaml", stick / "rival.yaml")
    return home


@pytest.fixture
def rival(student, tmp_path):
    return tmp_path / "media" / USER / "rival.yaml"


def mindfield(command, *paths):
    assert run([*command.split(), *map(str, paths)]) == 0


def unpacked(path):
    """The file's bytes, with whatever is compressed or in base64 in it."""
    data = path.read_bytes()
    if path.suffix == ".replay":
        with path.open("rb") as file:
            data = b"".join(record.unpack() for record in records.scan(file))
        data += b"".join(map(base64.b64decode, re.findall(rb'"source":"([\w+/=]*)"', data)))
    return data


def handed_in():
    """The contents of each file in `out`, having checked that none names the user."""
    files = {
        path.relative_to("out").as_posix(): unpacked(path)
        for path in Path("out").rglob("*")
        if path.is_file()
    }
    assert [name for name, data in files.items() if USER.encode() in name.encode() + data] == []
    return files


def test_a_replay_and_its_table_name_nobody(student):
    mindfield("new tanks bt mine.yaml")
    with Path("mine.yaml").open("a") as file:
        file.write(f"# copied from {student / 'old.yaml'}\n")
    mindfield(
        f"match tanks ~/work/class/careless.py {BRIEFLY} --record out/a.replay", student / "work/mine.yaml"
    )
    mindfield("replay export out/a.replay out/a.csv")
    mindfield("replay export out/a.replay out/a.png")
    mindfield("replay verify out/a.replay")
    replay = handed_in()["a.replay"]
    assert b"FileNotFoundError" in replay
    assert b"# copied from ~" in replay


def test_a_python_brain_that_names_the_home_folder_is_still_known_in_its_replay(student):
    (brains := student / "saves/tanks/brains").mkdir(parents=True)
    shutil.copy("class/careless.py", brains)
    mindfield(f"match tanks careless fsm {BRIEFLY} --record out/a.replay")
    game, recorded = load_game("tanks"), Replay(Path("out/a.replay")).setup.brain_of(0)
    assert playable_copy(game, recorded).source == load_brain(game, "careless").source != recorded.source


def test_a_tournament_names_nobody_and_can_be_resumed(student, rival):
    for options in ("", "--resume"):
        mindfield(f"tournament tanks ~/work/class fsm {BRIEFLY} --rounds 2 --out out {options}", rival)
    files = handed_in()
    for name in ("report.html", "faults.csv", "results.db"):
        assert b"gone.txt" in files[name]


def test_a_training_run_names_nobody_and_goes_on_from_another_folder(student, rival, monkeypatch):
    mindfield("new tanks neural spec.yaml")
    mindfield(f"train tanks --spec ~/work/spec.yaml {BRIEFLY} --steps 200 --out out --against", rival)
    mindfield("export tanks out out/brain.onnx")
    assert any(name.startswith("tensorboard/events.out.tfevents.") for name in handed_in())

    monkeypatch.chdir(student.parent)
    course = Checkpoint.load(student / "work/out").config
    assert (Path(course.opponents[0]), Path(course.rules)) == (rival, student / "work/brief.yaml")
    mindfield("train tanks --resume --steps 400 --jobs 1 --out", student / "work/out")


def test_a_checkpoint_with_whole_paths_is_read_as_it_is(student, rival):
    """Release 1.0.0 wrote them so."""
    released = Path(__file__).parents[3] / "released/1.0.0/home/training/tanks-small" / FILE
    tensors, about = tensor_file.unpack(released.read_bytes(), "a checkpoint")
    opponents = (str(rival), str(student / "work/class/careless.py"))
    about["course"]["opponents"] = opponents
    Path(FILE).write_bytes(tensor_file.pack(tensors, about))
    assert Checkpoint.load(Path()).config.opponents == opponents


def test_an_onnx_brain_with_a_traceback_in_it_plays_from_its_replay(student):
    import onnx

    mindfield("export tanks neural mine.onnx")
    model = onnx.load("mine.onnx")
    model.graph.node[0].doc_string = f'File "{student / "net.py"}", line 7, in forward'
    onnx.save(model, "mine.onnx")
    mindfield(f"match tanks mine.onnx fsm {BRIEFLY} --record out/a.replay")
    handed_in()
    stored = onnx.load_from_string(Replay(Path("out/a.replay")).setup.brain_of(0).source)
    assert stored.graph.initializer == model.graph.initializer
    assert stored.graph.node[0].doc_string.endswith('net.py", line 7, in forward')
