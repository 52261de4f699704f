import codecs
import csv
import json
import tempfile
import zipfile
from pathlib import Path

import pytest

from games.app.cli import run
from games.lab.tournament.entrants import gather
from games.tanks.game import Tanks
from tests.games.lab.tournament import download
from tests.games.lab.tournament.download import CODE, MACHINE, TREE, zipped


@pytest.fixture
def scratch(tmp_path_factory, monkeypatch):
    """Where temporary folders go."""
    monkeypatch.setattr(tempfile, "tempdir", str(folder := tmp_path_factory.mktemp("scratch")))
    return folder


@pytest.mark.parametrize("unpacked", [True, False])
def test_each_of_thirty_students_enters_or_is_told_why_not(tmp_path, home, scratch, unpacked):
    download.write(
        tmp_path / "class", download.files() if unpacked else {"all.zip": zipped(download.files())}
    )
    before = sorted((tmp_path / "class").rglob("*"))
    entries, problems = gather(Tanks(), [str(tmp_path / "class" / ("" if unpacked else "all.zip"))])

    expected = [f"{name} ({student})" if name else student for student, (_, name) in download.ENTER.items()]
    assert sorted(entry.brain.name for entry in entries) == sorted(expected)
    assert sorted(problem.name for problem in problems) == sorted(download.LEFT_OUT)
    for problem in problems:
        assert download.LEFT_OUT[problem.name][1] in problem.cause
        assert str(tmp_path) not in problem.cause
    assert sorted((tmp_path / "class").rglob("*")) == before
    assert not [*home.glob("*"), *scratch.iterdir()]


@pytest.mark.parametrize(
    ("files", "names", "left_out"),
    [
        (
            ["firststudent_late_123_4567_tank.yaml", "second_124_4568_tank-1.yaml"],
            ["tank (firststudent)", "tank (second)"],
            [],
        ),
        (["A1_ag_attempt_2026-01-02-03-04-05_t.yaml", "beta.yaml"], ["t (ag)", "beta"], []),
        (["Alpha_12_assignsubmission_file_t.yaml", "beta.yaml"], ["t (Alpha)", "beta"], []),
        (
            ["alpha/t.yaml", "alpha/old/t.yaml", "beta/t.yaml"],
            ["t (alpha: old/t.yaml)", "t (alpha: t.yaml)", "t (beta)"],
            [],
        ),
        (
            ["g1/alpha.yaml", "g1/beta.yaml", "g1/delta.pdf", "di.pdf"],
            ["alpha (g1)", "beta (g1)"],
            ["di.pdf"],
        ),
    ],
)
def test_other_ways_of_handing_in_tell_whose_each_is(tmp_path, files, names, left_out):
    download.write(
        tmp_path, {name: "%PDF-" if name.endswith(".pdf") else f"{TREE}# {name}" for name in files}
    )
    entries, problems = gather(Tanks(), [str(tmp_path)])
    assert ([entry.brain.name for entry in entries], [problem.name for problem in problems]) == (
        names,
        left_out,
    )


def test_two_students_who_send_the_same_zip_both_enter(tmp_path):
    same = zipped({"t.yaml": TREE})
    download.write(tmp_path / "class", {"Alpha.zip": same, "Beta.zip": same})
    entries, problems = gather(Tanks(), [str(tmp_path / "class")])
    assert ([entry.brain.name for entry in entries], problems) == (["t (Alpha)", "t (Beta)"], [])


def test_an_archive_that_cannot_be_unpacked_safely_is_left_out(tmp_path):
    nested = zipped({"a.zip": zipped({"b.zip": zipped({"c.zip": zipped({"t.yaml": TREE})})})})
    halves = zipped(
        {
            name: zipped({"t.yaml": TREE + " " * 2**20, "_pad.bak": bytes(2**23)})
            for name in ("a.zip", "b.zip")
        }
    )
    download.write(tmp_path, {"deep.zip": nested, "halves.zip": halves, "plain.yaml": TREE})
    with zipfile.ZipFile(tmp_path / "odd.zip", "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("t.yaml", TREE)
    assert [problem.cause.split(";")[0] for problem in gather(Tanks(), [str(tmp_path)])[1]] == [
        "a.zip/b.zip/c.zip: it is inside 3 other archives",
        "b.zip: it would unpack to more than 7 MB or 2,000 files",
        "odd.zip: it has a password or an unusual compression",
    ]


def test_a_zipped_brain_plays_with_its_modules_and_the_standings_say_whose_it_is(classroom, capsys):
    code = zipped({"hw/tank.py": f"import _aiming\n{CODE}", "hw/_aiming.py": "print('chatter')"})
    download.write(Path("sent"), {"Ána.zip": code, "Beta/tank.yaml": MACHINE})
    assert (
        run(
            [
                "tournament",
                "tanks",
                "sent",
                "--rounds",
                "2",
                "--rules",
                "short.yaml",
                "--jobs",
                "1",
                "--out",
                "results",
            ]
        )
        == 0
    )
    assert capsys.readouterr().err == ""
    assert Path("results/standings.csv").read_bytes().startswith(codecs.BOM_UTF8)
    with Path("results/standings.csv").open(encoding="utf-8-sig") as file:
        rows = {(row["brain"], row["student"], row["file"]) for row in csv.DictReader(file)}
    assert rows == {("tank (Ána)", "Ána", "Ána.zip/hw/tank.py"), ("tank (Beta)", "Beta", "Beta/tank.yaml")}


def test_check_goes_through_a_folder_and_its_zips(classroom, capsys):
    download.write(
        classroom, {"di.zip": zipped({"t.yaml": TREE.replace("chase", "chace")}), "essay.pdf": "%PDF-"}
    )
    assert run(["check", "class", "class/alpah.yaml", "--json"]) == 2
    *good, bad, missing = json.loads(capsys.readouterr().out)["files"]
    assert [(Path(each["file"]).stem, each["kind"]) for each in good] == [
        ("alpha", "fsm"),
        ("beta", "fsm"),
        ("delta", "fsm"),
    ]
    assert bad["error"].startswith(f"{Path('class/di.zip/t.yaml')}:")
    assert missing["error"].endswith("no such file or directory; did you mean 'alpha.yaml'?")


def test_brains_beside_a_network_or_a_tournaments_results_still_enter(tmp_path):
    run_files = {
        "brain.safetensors": download.NETWORK,
        "checkpoint.safetensors": "",
        "history/1.safetensors": "",
    }
    download.write(tmp_path / "alpha", run_files | {"m.yaml": MACHINE})
    download.write(tmp_path / "beta", {"results.db": "", "win.replay": "", "t.yaml": TREE})
    download.write(tmp_path / "results", {"results.db": "", "win.replay": ""})
    entries, problems = gather(Tanks(), [str(tmp_path)])
    assert ([entry.brain.name for entry in entries], problems) == (["alpha", "m (alpha)", "t (beta)"], [])
