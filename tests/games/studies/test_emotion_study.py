import numpy as np
import pytest

from games.engine.session import requests
from games.lab.intervals import mean_of
from games.studies import emotion
from games.studies.context import StudyContext


def test_an_interval_is_students_and_leaves_out_what_is_unknown():
    # The mean is 4 and its standard error 2 / √3; t is 4.303 for two degrees of freedom.
    assert mean_of(np.array([2, np.nan, 4, 6]), least=0) == pytest.approx((4, 0, 8.968), abs=0.001)
    assert mean_of(np.array([np.nan, 3])) == (3, None, None)


def test_the_study_tells_a_traitors_ally_from_a_loyal_players(tmp_path, monkeypatch):
    def shortened(game, request):
        setup = requests.build_setup(game, request)
        setup.rules["round_seconds"] = 15
        return setup

    monkeypatch.setattr(emotion, "build_setup", shortened)
    effort = emotion.Effort(4, ("loyal", "traitor"), ("emotional", "stoic"))
    report = emotion.run(StudyContext(tmp_path, None, lambda *progress: None), effort)
    tables = report.tables()
    time = {(row["ally"], row["player"], row["emotion"]): row["time"] for row in tables["feelings"]}
    assert len(time) == 4, "the stoic has no rows"
    assert time["emotional", "loyal", "desprecio"] < 0.05 < 0.3 < time["emotional", "traitor", "desprecio"]
    loyal, traitor, *_ = (row["distance, m"] for row in tables["distance"])
    [shunned] = [row for row in tables["differences"] if row["measure"] == "distance, m"]
    assert shunned["difference"] == pytest.approx(traitor - loyal)
    assert report.write(tmp_path).read_text().count("data:image/png") == 5
