import csv
import json

import pytest

from games.app.cli import run
from games.lab.report import Report, Section
from games.studies import imitation, reinforcement


@pytest.fixture
def study(tmp_path, capsys, monkeypatch):
    """Runs a study at a tiny effort, checks its files against its JSON, and returns its tables."""

    def study(module, effort):
        monkeypatch.setattr(module, "QUICK", effort)
        monkeypatch.setattr("games.tanks.game.Tanks.batch_size", 24)
        command = [
            "study",
            module.__name__.rpartition(".")[2],
            "--quick",
            "--jobs",
            "1",
            "--out",
            str(tmp_path),
        ]
        assert run([*command, "--json"]) == 0
        tables = json.loads(capsys.readouterr().out)["tables"]
        for name, rows in tables.items():
            assert len(list(csv.DictReader((tmp_path / f"{name}.csv").read_text().splitlines()))) == len(rows)
            assert (tmp_path / f"{name}.png").read_bytes().startswith(b"\x89PNG")
        assert (tmp_path / "report.html").read_text().count("data:image/png") == len(tables)
        assert run(command) == 2  # it would overwrite the report
        return tables

    return study


def test_the_imitation_search_keeps_the_better_value(study, monkeypatch):
    monkeypatch.setattr(imitation, "SEEDS", imitation.SEEDS[:2])
    tables = study(imitation, imitation.Effort({"learning_rate": (1e-7, 0.005)}, 2000, 2000, 2, 2))
    assert [(row["value"], row["choice"]) for row in tables["search"]] == [("1e-07", ""), ("0.005", "kept")]
    assert [row["method"] for row in tables["methods"]] == ["DAgger", "by reward", "from recordings"]
    assert all(row["lowest"] <= row["agreement"] <= row["highest"] for row in tables["methods"])


def test_the_reinforcement_study_tests_each_run_as_it_goes(study, monkeypatch):
    monkeypatch.setattr(reinforcement, "STAGES", (0.01, 1))
    tables = study(reinforcement, reinforcement.Effort(500, 1500, 500, 4))
    assert len(tables["duels"]) == 5
    early, late = tables["learning"][::2], tables["learning"][1::2]
    assert len(late) == 4
    assert all(
        first["decisions"] < 1500 <= last["decisions"] for first, last in zip(early, late, strict=True)
    )


def test_text_stays_text_in_a_report_and_its_csv(tmp_path):
    section = Section(
        "table", "<b>", "", {"name": "", "share": ".0%"}, [["=SUM(A1)", -0.5], ["<script>", None]]
    )
    page = Report("Title", "", "", [section]).write(tmp_path).read_text()
    assert "<td>&lt;script&gt;</td><td></td>" in page
    assert "<td>-50%</td>" in page
    assert (tmp_path / "table.csv").read_text() == "name,share\n'=SUM(A1),-0.5\n<script>,\n"
