"""A submission runs in a private copy of its own files, and can reach nothing else."""

import socket
import sys
import tempfile
from pathlib import Path

import pytest

from games.engine.brains import bundling
from games.engine.brains.bundling import bundled
from games.engine.brains.loading import load_brain
from games.engine.errors import InputError
from games.engine.python.child import guards
from games.engine.python.limits import MEGABYTES_VARIABLE
from tests.games.engine.python.matches import TANKS, problems, submitted

NOTHING = "\ndef decide(senses, memory): pass"


def has_landlock():
    if sys.platform != "linux":
        return False
    from py_landlock import Landlock, LandlockError

    try:
        return Landlock().abi_version >= 4
    except LandlockError:
        return False


@pytest.fixture(autouse=True)
def copies_are_removed(tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch ñ").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    yield
    assert list(scratch.iterdir()) == []


@pytest.fixture
def server():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        listening.setblocking(False)
        yield listening


def files_of(path, **how):
    return list(bundled(load_brain(TANKS, path), **how).bundle.files)


def test_among_other_files_it_gets_those_that_its_code_imports_or_names(write):
    own = ["deep.py", "helper.py", "kit/data.bin", "kit/part.py", "level_1.csv", "mine.json", "model.zip"]
    own += ["tables/a.txt", "weights.npy"]
    for name in [*own, "other.py", "other.json", "marks.txt", "chase/x", "results/x", "kit/.git/x"]:
        write("", name)
    write("import deep\nNAME = 'weights.npy'", "helper.py")
    path = write("""
        import helper, os
        from kit import part
        def decide(senses, memory):
            memory["results"] = Path(__file__).with_suffix(".json"), load("model"), f"level_{1}.csv"
            os.path.join("tables", memory["name"])
            return ["chase"]
    """)
    assert files_of(path) == sorted([*own, "mine.py"])


def test_a_classmates_file_is_never_taken_for_its_own(write):
    write(NOTHING, "heapq.py")
    write(NOTHING, "two/tank.py")
    path = write("import heapq\ndef decide(senses, memory): heapq.heappush([], ('two', '*.py'))")
    assert files_of(path, confined=True) == ["mine.py"]
    assert problems(submitted(path, whole_folder=False)) == []
    assert problems(submitted(write(Path(path).read_text(), "heapq.py"), whole_folder=False)) == []


def test_of_its_own_folder_it_gets_all_but_what_tools_made(write, tmp_path):
    for name in ["a/data/x.bin", "a/.git/HEAD", "a/env/pyvenv.cfg", "a/env/x.py", "a/src/__pycache__/x.pyc"]:
        write("", name)
    assert files_of(write(NOTHING, "a/src/mine.py"), own_folder=tmp_path / "a") == [
        "data/x.bin",
        "src/mine.py",
    ]


def test_too_much_is_refused(write, tmp_path, monkeypatch):
    monkeypatch.setattr(bundling, "MAX_BYTES", 100)
    write("x" * 101, "a/big.bin")
    with pytest.raises(InputError, match=r"big\.bin is past that"):
        files_of(write(NOTHING, "a/mine.py"), own_folder=tmp_path / "a")


def test_each_reads_its_own_file_by_a_plain_name(write):
    paths = []
    for name in "ab":
        write(name, f"{name}/params.txt")
        paths.append(write(f"assert open('params.txt').read() == {name!r}{NOTHING}", f"{name}/mine.py"))
    assert problems(submitted(*paths, rounds=2)) == []


@pytest.mark.parametrize("size", [1, 12_000_000], ids=["small", "too large to copy for all rounds at once"])
def test_what_it_writes_reaches_neither_the_original_nor_another_round(write, tmp_path, monkeypatch, size):
    monkeypatch.setenv(MEGABYTES_VARIABLE, "30")
    write("x" * size, "a/table.bin")
    write("", "a/log.txt")
    write("from pathlib import Path\nLOG = Path(__file__).with_name('log.txt')", "a/helper.py")
    brain = """
        import helper
        def decide(senses, memory):
            memory["calls"] = memory.get("calls", 0) + 1
            if memory["calls"] > 3:
                with open("log.txt", "a") as log:
                    log.write("x")
                assert len(helper.LOG.read_text()) == memory["calls"] - 3
    """
    assert problems(submitted(write(brain, "a/mine.py"), rounds=3)) == []
    assert (tmp_path / "a/log.txt").read_text() == ""


def test_a_fault_names_its_files_as_their_author_does(write):
    write(
        "from pathlib import Path\ndef load(): Path(__file__).with_name('w.json').read_text()", "a/helper.py"
    )
    [result] = submitted(write("import helper\ndef decide(senses, memory): helper.load()", "a/mine.py"))
    assert problems([result]) == [
        "helper.py:2: FileNotFoundError: it runs in a copy of its own files, which has no 'w.json'"
    ]
    assert 'File "mine.py", line 2' in result.forfeits[0].traceback
    write("import os\ndef load(): os._exit(3)", "a/helper.py")
    [result] = submitted(write("import helper\ndef decide(senses, memory): helper.load()", "a/mine.py"))
    assert 'File "helper.py", line 2, in load\n    def load(): os._exit(3)' in result.forfeits[0].traceback


def test_it_sees_none_of_the_teachers_variables(write, monkeypatch):
    monkeypatch.setenv("COURSE_TOKEN", "secret")
    path = write(f"import os\nassert 'COURSE_TOKEN' not in os.environ{NOTHING}", "a/mine.py")
    assert (problems(submitted(path)), len(problems(submitted(path, confined=False)))) == ([], 1)


def test_it_can_still_use_libraries_and_temporary_files(write):
    brain = """
        import os, sqlite3, tempfile, numpy, scipy.linalg
        from ai.navigation import grid
        from mindfield import once
        with tempfile.TemporaryDirectory() as folder, open(os.devnull, "w"):
            open(os.path.join(folder, "a"), "w").close()
            os.replace(os.path.join(folder, "a"), "b")
        sqlite3.connect("own.db").execute("create table if not exists t (n)")
        def decide(senses, memory): scipy.linalg.inv(numpy.eye(2))
    """
    assert problems(submitted(write(brain, "a/mine.py"))) == []


@pytest.mark.parametrize(
    "deed",
    [
        "open(MARKS).read()",
        "open(MARKS, 'w')",
        "os.remove(MARKS)",
        "os.rename(MARKS, 'mine.csv')",
        "os.listdir(os.path.dirname(MARKS))",
        "shutil.rmtree(os.path.dirname(MARKS))",
    ],
)
def test_it_cannot_touch_the_teachers_files(write, deed):
    marks = write("marks", "teacher/marks.csv")
    [problem] = problems(
        submitted(write(f"import os, shutil\nMARKS = {marks!r}\n{deed}{NOTHING}", "a/mine.py"))
    )
    assert problem.startswith("mine.py:3: PermissionError: a submission may use only its own files")
    assert Path(marks).read_text() == "marks"


def test_it_cannot_use_the_network(write, server):
    path = write(f"import socket\nsocket.socket().connect({server.getsockname()}){NOTHING}", "a/mine.py")
    assert problems(submitted(path)) == ["mine.py:2: PermissionError: a submission may not use the network"]
    with pytest.raises(BlockingIOError):
        server.accept()
    assert problems(submitted(path, confined=False)) == []
    server.accept()[0].close()


@pytest.mark.skipif(not has_landlock(), reason="this system has no Landlock with rules for TCP")
def test_landlock_holds_for_a_program_that_it_starts_which_no_audit_hook_sees(write, server):
    marks = write("marks", "teacher/marks.csv")
    deeds = ["open('own', 'w')", f"open({marks!r})", f"open({marks!r}, 'w')"]
    deeds.append(f"import socket; socket.socket().connect({server.getsockname()})")
    brain = f"""
        import subprocess, sys
        def decide(senses, memory):
            raise ValueError([subprocess.run([sys.executable, "-c", deed]).returncode for deed in {deeds}])
    """
    path = write(brain, "a/mine.py")
    assert problems(submitted(path)) == ["mine.py:3: ValueError: [0, 1, 1, 1]"]
    assert problems(submitted(path, confined=False)) == ["mine.py:3: ValueError: [0, 0, 0, 0]"]


def test_without_landlock_the_hook_refuses_to_start_programs(tmp_path, monkeypatch):
    hooks = []
    monkeypatch.setattr(guards, "_landlock", lambda readable, writable: False)
    monkeypatch.setattr(sys, "addaudithook", hooks.append)
    guards.confine(str(tmp_path))
    with pytest.raises(PermissionError, match="may not start other programs"):
        hooks[0]("subprocess.Popen", ("python", [], None, None))
