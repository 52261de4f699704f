"""Whatever the download looks like, each student is found once, with their own latest work."""

import csv
import json
from pathlib import Path

import pytest

from games.app.cli import run
from games.lab.submissions import submissions
from games.lab.submissions.platforms import parse_names
from games.lab.tournament.entrants import count_students, gather
from games.tanks.game import Tanks
from tests.games.lab.tournament.download import CODE, MACHINE, NETWORK, TREE, write, zipped

PDF = "%PDF-1.7"
IMPORTER = f"import helper\n{CODE}"


def sent(*names):
    """Files whose contents suit their endings. No two are the same."""
    texts = {".yaml": TREE, ".py": CODE, ".pdf": PDF}
    return {name: f"{texts.get(Path(name).suffix, 'other')}\n# {name}\n" for name in names}


def rows(source):
    """For each student, the files that count. One that cannot be used is marked with a `!`."""

    def read(file):
        return file.kind

    with submissions(source) as students:
        return {
            student.name: [
                each.file.own_name + ("" if each.result else "!") for each in student.attempts(read)
            ]
            for student in students
        }


DOWNLOADS = {
    "Moodle, anonymous": (
        sent("Teilnehmer_7_assignsubmission_file/t.yaml", "Teilnehmer_8_assignsubmission_file/r.pdf"),
        {"Teilnehmer 7": ["t.yaml"], "Teilnehmer 8": ["r.pdf!"]},
    ),
    "Moodle, with online text": (
        sent(
            "Alpha_1_assignsubmission_file_/t.yaml",
            "Alpha_1_assignsubmission_onlinetext_/onlinetext.html",
            "Beta_2_assignsubmission_onlinetext_/onlinetext.html",
            "Default group_assignsubmission_file/t.py",
        ),
        {"Alpha": ["t.yaml"], "Beta": ["onlinetext.html!"], "Default group": ["t.py"]},
    ),
    "Moodle, flat": (
        {
            "Alpha_1_assignsubmission_file_t.py": IMPORTER,
            "Alpha_1_assignsubmission_file_helper.py": CODE,
            "Beta_2_assignsubmission_file_hw.zip": zipped({"hw/t.py": IMPORTER, "hw/helper.py": CODE}),
            "Delta_3_assignsubmission_file_helper.py": CODE,
        },
        {"Alpha": ["t.py"], "Beta": ["hw.zip/hw/t.py"], "Delta": ["helper.py"]},
    ),
    "Blackboard": (
        sent(
            "Lab 1_s_alpha_attempt_2026-03-01-10-15-00_old.yaml",
            "Lab 1_s_alpha_attempt_2026-03-01-10-15-00.txt",
            "Lab 1_s_alpha_attempt_2026-03-02-09-00-00_new.yaml",
            "Lab 1_s_beta_attempt_2026-03-01-10-15-00.txt",
            "Lab 1_s_delta_attempt_2026-03-01-10-15-00.txt",
            "Lab 1_s_delta_attempt_2026-03-01-10-15-00_t.pdf",
        ),
        {"s_alpha": ["new.yaml"], "s_beta": ["receipt.txt!"], "s_delta": ["t.pdf!"]},
    ),
    "Blackboard, with _ in the title": (
        sent(*(f"lab_1_{user}_attempt_2026-03-01-10-15-00_t.yaml" for user in ("a_student", "b_student"))),
        {"a_student": ["t.yaml"], "b_student": ["t.yaml"]},
    ),
    "Canvas": (
        sent(
            "onestudent_11_901_my_2_t.yaml",
            "onestudent_12_902_t.yaml",
            "segundoaño3_LATE_13_903_t-2.py",
            "third_14_link.html",
        ),
        {
            "onestudent 11": ["my_2_t.yaml"],
            "onestudent 12": ["t.yaml"],
            "segundoaño3": ["t.py"],
            "third": ["link.html!"],
        },
    ),
    "Canvas, anonymous": (
        sent("LATE_anon_77Qwe_904_t.yaml", "anon_12345_905_t.yaml", "anon_Ab3xQ_906_e.pdf"),
        {"anon_77Qwe": ["t.yaml"], "anon_12345": ["t.yaml"], "anon_Ab3xQ": ["e.pdf!"]},
    ),
    "Brightspace": (
        sent(
            "1-50 - Alpha Student-One - Apr 2, 2026 915 PM/new.yaml",
            "1-50 - Alpha Student-One - Apr 2, 2026 1130 AM/old.yaml",
            "1-50 - Alpha Student-One - Mar 30, 2026 1015 PM/older.yaml",
            "2-50 - Beta - Mar 1, 2026 1130 AM - t - final.yaml",
            "2-50 - Beta - Mar 1, 2026 1131 AM - report.pdf",
            "index.html",
        ),
        {"Alpha Student-One": ["new.yaml"], "Beta": ["t - final.yaml"]},
    ),
    "Brightspace, in an unknown language": (
        sent(
            *(
                f"{who} - {day} sty 2026 1015/t.yaml"
                for who, day in (("1-5 - A", 1), ("1-5 - A", 2), ("2-5 - B", 1))
            )
        ),
        {"A": ["1-5 - A - 1 sty 2026 1015!"], "B": ["t.yaml"]},
    ),
    "GitHub Classroom": (
        sent("lab-submissions/lab-a/t.py", "lab-submissions/lab-b/.git/HEAD", "who is who.pdf")
        | {
            "lab-submissions/lab-a/test_t.py": "from t import decide",
            "lab-submissions/lab-a/environment.yml": "name: lab",
            "lab-submissions/lab-a/map.yaml": "kind: map",
        },
        {"lab-a": ["t.py"], "lab-b": ["lab-b!"]},
    ),
    "GitHub Classroom, one student": (
        sent("lab-submissions/lab-a/src/t.py", "lab-submissions/lab-a/docs/r.pdf"),
        {"lab-a": ["src/t.py"]},
    ),
    "folders with tools' files": (
        sent("_a/__t.py", "b/results.db", "b/x/t.yaml", "c/pyvenv.cfg", "c/lib/v.py", "c/src/t.yaml")
        | sent("d/results.db", "pyvenv.cfg", "results.db", "marks.csv"),
        {"_a": ["__t.py"], "b": ["x/t.yaml"], "c": ["src/t.yaml"], "d": ["results.db!"]},
    ),
    "own names that look like Canvas's": (
        sent("a/net_64_64_x.yaml", "a/net_32_32_y.yaml", "b/t.yaml", "b/w_1_2_x.npy", "b/v_1_2_x.npy"),
        {"a": ["net_32_32_y.yaml", "net_64_64_x.yaml"], "b": ["t.yaml"]},
    ),
    "loose files": (
        sent("_beta.py", "_beta.pdf", "delta.pdf", "README.md", "w.json", "data/x.txt")
        | {"alpha.py": f"open('w.json'), open('data/x.txt')\n{IMPORTER}", "helper.py": CODE},
        {"_beta.py": ["_beta.py"], "alpha.py": ["alpha.py"], "delta.pdf": ["delta.pdf!"]},
    ),
    "a zip and what it held": (
        {"a.zip": zipped({"t.yaml": TREE}), "a/t.yaml": TREE, "b/t.yaml": TREE},
        {"a": ["t.yaml"], "b": ["t.yaml"]},
    ),
    "a download and what it held": (
        {"all.zip": zipped(sent("a/t.yaml", "b/t.yaml"))}
        | {f"all/{name}": text for name, text in sent("a/t.yaml", "b/t.yaml").items()},
        {"a": ["t.yaml"], "b": ["t.yaml"]},
    ),
    "helpers": (
        {
            "a/t.py": f"{IMPORTER}def broken(:",
            "a/helper.py": CODE,
            "b/t.py": CODE,
            "b/train.py": "import t",
            "c/t.py": f"NET = 'net.safetensors'\n{CODE}",
            "c/net.safetensors": NETWORK,
        },
        {"a": ["t.py"], "b": ["t.py"], "c": ["t.py"]},
    ),
}


@pytest.mark.parametrize("title", DOWNLOADS)
def test_each_student_is_found_once_in_a_folder_and_in_a_zip_of_it(title, tmp_path):
    files, expected = DOWNLOADS[title]
    write(tmp_path / "class", files)
    write(tmp_path, {"class.zip": zipped({f"class/{name}": data for name, data in files.items()})})
    assert list(rows(tmp_path / "class").items()) == list(expected.items())
    assert list(rows(tmp_path / "class.zip").items()) == list(expected.items())


@pytest.mark.parametrize(
    ("written", "time"),
    [
        ("Mar 1, 2026 1205 AM", (2026, 3, 1, 0, 5)),
        ("Dec 31, 2026 1205 PM", (2026, 12, 31, 12, 5)),
        ("01 August, 2026 9_15 PM", (2026, 8, 1, 21, 15)),
        ("3 de ene. de 2026 915 p. m.", (2026, 1, 3, 21, 15)),
        ("7 août 2026 18 h 05", (2026, 8, 7, 18, 5)),
    ],
)
def test_brightspaces_dates_are_read_as_teachers_languages_write_them(written, time):
    (parsed,) = parse_names([f"1-2 - Alpha - {written} - t.yaml"]).values()
    assert (parsed.student, parsed.time, parsed.file) == ("Alpha", time, "t.yaml")


def test_a_brain_gets_its_students_files_under_their_own_names_and_nobody_elses(tmp_path):
    files = {
        "alpha_1_901_t-1.py": IMPORTER,
        "alpha_1_902_helper-1.py": "AIM = 'old'",
        "alpha_1_1000_helper-2.py": "AIM = 'new'",
        "beta_2_904_t.py": IMPORTER,
        "beta_2_905_helper.py": "AIM = 'beta'",
        "beta_2_906_level-1.json": "[1]",
    }
    write(tmp_path / "class", files)
    (alpha, beta), problems = gather(Tanks(), [str(tmp_path / "class")])
    assert (alpha.brain.name, alpha.brain.bundle.main, problems) == ("t (alpha)", "t.py", [])
    assert (alpha.brain.bundle.files["helper.py"], beta.brain.bundle.files["helper.py"]) == (
        b"AIM = 'new'",
        b"AIM = 'beta'",
    )
    assert beta.brain.bundle.files["level-1.json"] == b"[1]"
    assert "level-1.json" not in alpha.brain.bundle.files
    assert alpha.brain.bundle.confined


def test_a_faulty_resubmission_is_not_replaced_by_the_earlier_one(tmp_path):
    files = {
        "1-5 - Alpha - Mar 1, 2026 1015 AM/t.yaml": TREE,
        "1-5 - Alpha - Mar 2, 2026 1015 AM/t.yaml": TREE.replace("chase", "chace"),
    }
    write(tmp_path / "class", files)
    entries, (problem,) = gather(Tanks(), ["fsm", "bt", str(tmp_path / "class")])
    assert (len(entries), problem.name, problem.cause.partition(":")[0]) == (2, "Alpha", "t.yaml")


def test_namesakes_in_two_downloads_are_two_students_and_a_download_named_twice_is_one(tmp_path):
    for number in (1, 2):
        write(tmp_path, {f"{number}.zip": zipped({f"Alpha_{number}_assignsubmission_file/t.yaml": TREE})})
    entries, problems = gather(Tanks(), [str(tmp_path / name) for name in ("1.zip", "2.zip", "1.zip")])
    assert [entry.brain.name for entry in entries] == ["t (Alpha)", "t (Alpha 2)"]
    assert count_students(entries, problems) == 2


CLASS = {
    "Alpha_1_assignsubmission_file_t.py": "from helper import SKILLS\ndef decide(senses, memory):\n    return SKILLS\n",
    "Alpha_1_assignsubmission_file_helper.py": "SKILLS = open('skills.txt').read().split()",
    "Alpha_1_assignsubmission_file_skills.txt": "chase aim fire",
    "Alpha_2_assignsubmission_file_t.pdf": PDF,
    "Beta_3_assignsubmission_file_t.yaml": MACHINE,
}


def test_a_tournament_has_a_row_for_everyone_and_is_the_same_from_a_zip(run_tournament):
    write(Path("sent"), CLASS)
    write(Path(), {"sent.zip": zipped({f"sent/{name}": data for name, data in CLASS.items()})})
    result, from_zip = run_tournament("sent", rounds=2), run_tournament("sent.zip", rounds=2, out="zipped")
    assert result | {"report": ""} == from_zip | {"report": ""}
    assert {(row["name"], row["faults"]) for row in result["brains"]} == {("t (Alpha 1)", 0), ("t (Beta)", 0)}
    assert result["students"] == 3
    table = Path("results/standings.csv").read_text(encoding="utf-8")
    assert table == Path("zipped/standings.csv").read_text(encoding="utf-8")
    *_, last = csv.DictReader(table.splitlines())
    assert (last["place"], last["student"]) == ("left out", "Alpha 2")
    assert last["problem"] == "t.pdf: this is a PDF; save it as plain text"
    assert "<b>3</b> students" in Path("results/report.html").read_text(encoding="utf-8")


def test_check_has_a_row_for_everyone_and_none_for_a_helper(classroom, capsys):
    write(Path("sent"), CLASS)
    assert run(["check", "sent", "--game", "tanks", "--json"]) == 2
    result = json.loads(capsys.readouterr().out)
    assert result["students"] == 3
    assert [(row["student"], row["ok"]) for row in result["files"]] == [
        ("Alpha 1", True),
        ("Alpha 2", False),
        ("Beta", True),
    ]


@pytest.mark.parametrize("command", ["tournament tanks fsm", "exercise tree"])
def test_a_folder_with_a_brains_name_is_refused(command, classroom, capsys):
    classroom.rename("bt")
    assert run([*command.split(), "bt"]) == 2
    assert "builtin:bt, ./bt" in capsys.readouterr().err
