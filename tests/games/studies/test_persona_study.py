import json
from statistics import mean

import pytest

from games.app.cli import run
from games.engine.session.results import wilson
from games.studies import persona


def test_the_study_fills_each_cell_from_one_window_and_takes_the_gaps_from_them(
    tmp_path, capsys, monkeypatch
):
    monkeypatch.setattr(persona, "QUICK", persona.Effort(9, 1, (1,), 2, 4))
    monkeypatch.setattr(persona, "SIZES", ("small", "medium"))
    monkeypatch.setattr(persona, "FITTED_RUNGS", 1)
    assert run(["study", "persona", "--quick", "--jobs", "1", "--out", str(tmp_path), "--json"]) == 0
    tables = json.loads(capsys.readouterr().out)["tables"]
    cells = {(row["size"], row["player"], row["maps"]): row for row in tables["maps"]}
    assert len(cells) == 4 + 10
    assert all((row["rivals"], row["games"]) == ("easy", 2) for row in cells.values())
    assert all(0.1 <= row["difficulty"] <= 0.3 for row in cells.values())
    assert len(tables["gaps"]) == 6 + 2
    for row in tables["gaps"]:
        [other] = {"aggressive", "defensive"} - {row["player"]}
        sizes = persona.SIZES if row["size"] == "all" else [row["size"]]
        own, theirs = (
            mean(cells[size, row["player"], f"{row['weights']}, for {name}"]["wins"] for size in sizes)
            for name in (row["player"], other)
        )
        assert row["gap"] == pytest.approx(theirs - own)
        assert row["aim"] == ("met" if theirs - own >= 0.1 else "missed")
    assert "simulated" in (tmp_path / "report.html").read_text()
    for name in ("maps", "personas", "range"):
        assert (tmp_path / f"{name}.png").read_bytes().startswith(b"\x89PNG")


def test_the_interval_of_a_gap():
    # Wilson's are 0.692 to 0.877 and 0.491 to 0.700, so it reaches √(0.108² + 0.100²) down and √(0.077² + 0.109²) up.
    gap = persona.difference((56 / 70, *wilson(56, 70)), (48 / 80, *wilson(48, 80)))
    assert gap == pytest.approx((0.2, 0.052, 0.334), abs=0.001)
