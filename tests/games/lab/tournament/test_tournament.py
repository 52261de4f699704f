import collections
import csv
import html
import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from games.app.catalogue import load_game
from games.app.cli import run
from games.engine.language import set_language, translate
from games.engine.replay import Replay
from games.engine.session.requests import build_setup
from games.engine.session.results import play_chunk
from games.engine.setup import Request
from games.lab import tournament
from games.lab.tournament.results_db import open_results


def table(name, folder="results"):
    with Path(folder, f"{name}.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_every_pair_meets_the_same_seeds_from_both_seats_on_every_map(run_tournament):
    result = run_tournament("class", "--map", "open", "--map", "maze", rounds=8)
    met = collections.defaultdict(list)
    for row in table("rounds"):
        met[row["first"], row["second"]].append((row["map"], row["seed"]))
    assert len(met) == 6
    [seeds] = {frozenset(rounds) for rounds in met.values()}
    assert sorted(name for name, _ in seeds) == ["maze", "maze", "open", "open"]

    wins = collections.Counter(row[row["winner"]] for row in table("rounds") if row["winner"] != "draw")
    for brain in result["brains"]:
        assert (brain["rounds"], brain["wins"]) == (16, wins[brain["name"]])
        assert brain["score"] == pytest.approx((brain["wins"] + brain["draws"] / 2) / 16, abs=1e-4)
        assert brain["rating_ci95"] is None
    assert "could be chance" in result["verdict"]


def test_an_odd_number_of_rounds_is_played_exactly(run_tournament):
    assert [brain["rounds"] for brain in run_tournament("class", rounds=3)["brains"]] == [6, 6, 6]


def test_a_round_in_a_shared_batch_is_the_round_that_match_plays(run_tournament):
    run_tournament("bt", "probabilistic", "random", "python", rounds=2)
    names, game = ("bt", "probabilistic", "random", "python"), load_game("tanks")
    with open_results(Path("results")) as results:
        rounds = [round_ for batch in results.batches().values() for round_ in batch.rounds]
    assert len(rounds) == 12
    for round_ in rounds:
        request = Request(
            tuple(names[n] for n in round_["entrants"]), None, int(round_["seed"]), "short.yaml"
        )
        [alone] = play_chunk(game.reference, build_setup(game, request), range(1), None)
        assert alone.checksum == round_["checksum"]


def test_the_report_has_figures_that_can_be_known_beforehand(run_tournament):
    result = run_tournament("orbiter", "classic", "idle", "--map", "random")
    assert [brain["name"] for brain in result["brains"]][-1] == "idle"
    shares = {(row["brain"], row["what"], row["name"]): float(row["share"]) for row in table("activity")}
    assert [(key, share) for key, share in shares.items() if key[0] == "idle"] == [
        (("idle", "part", "idle"), 1)
    ]
    assert shares["orbiter", "part", "orbit"] == shares["orbiter", "skill", "circle"] > 0
    assert shares["orbiter", "part", "orbit"] + shares["orbiter", "part", "approach"] == pytest.approx(1)
    costs = {row["brain"]: row for row in table("costs")}
    assert (costs["classic"]["structure"], costs["idle"]["lines"]) == ("3 states, 6 transitions", "7")
    assert {row["brain"]: row["shots"] for row in table("behaviour")}["idle"] == "0"

    page = Path("results/report.html").read_text(encoding="utf-8")
    assert re.findall(r'src="(?!data:)|<link|<script', page) == []
    assert page.count("Where idle was on random") == 1
    links = set(re.findall(r'href="([^#"]+)"', page))
    assert "win.replay" in links
    assert [link for link in links if not Path("results", link).is_file()] == []
    assert run(["replay", "verify", "results/win.replay"]) == 0
    win = Replay(Path("results/win.replay"))
    assert win.setup.team_name(win.winner) == result["brains"][0]["name"]


def test_the_reports_command_gives_the_same_results(run_tournament, classroom, capsys):
    classroom.rename("my class")
    digest = run_tournament("my class", "--map", "open")["digest"]
    page = Path("results/report.html").read_text(encoding="utf-8")
    command = html.unescape(re.search(r"again: <code>mindfield (.*?)</code>", page)[1])
    assert run([*shlex.split(command), "--jobs", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["digest"] == digest


def test_names_stay_text_and_namesakes_stay_apart(run_tournament, classroom):
    for student, name in {"alpha": "<script>alert(1)</script>", "beta": "=SUM(A1)"}.items():
        with (classroom / f"{student}.yaml").open("a") as file:
            file.write(f"name: '{name}'\n")
    for student in ("gamma", "omega"):
        (classroom / student).mkdir()
        shutil.copy(classroom / "delta.yaml", classroom / student / "tank.yaml")
    (classroom / "delta.yaml").write_text("kind: <img src=x>\n")
    names = {brain["name"] for brain in run_tournament("class")["brains"]}
    assert names == {"<script>alert(1)</script>", "=SUM(A1)", "tank (gamma)", "tank (omega)"}
    page = Path("results/report.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;alert(1)" in page
    assert "<script" not in page
    assert "<img src=x" not in page
    assert "'=SUM(A1)" in [row["brain"] for row in table("standings")]
    for path in Path("results").glob("*.csv"):
        assert not re.search(r'(^|,)"?=', path.read_text(encoding="utf-8"), re.MULTILINE)


def test_an_invalid_a_hanging_and_a_raising_brain_cost_the_others_nothing(
    run_tournament, classroom, monkeypatch
):
    clean = run_tournament("class", out="clean")
    monkeypatch.setenv("MINDFIELD_THINK_SECONDS", "0.5")
    (classroom / "broken.yaml").write_text("kind: fsm\ngame: tanks\ninitial: a\nstates: {a: {do: [chse]}}\n")
    Path("hangs.py").write_text(  # named by itself, so that it may write outside its copy
        "import time\ndef decide(senses, memory):\n"
        f"    with open({str(Path('hung.txt').absolute())!r}, 'a') as log: log.write('.')\n    while True: pass\n"
    )
    (classroom / "raises.py").write_text("def decide(senses, memory):\n    return 1 / 0\n")
    result = run_tournament("class", "hangs.py")
    assert (result["brains"][:3], result["digest"]) == (clean["brains"], clean["digest"])
    assert [(b["name"], b["withdrawn"], b["faults"]) for b in result["brains"][3:]] == [
        ("raises", True, 30),
        ("hangs", True, 30),
    ]
    assert result["brains"][3]["rating"] < result["brains"][2]["rating"]
    assert Path("hung.txt").read_text() == "."
    page = Path("results/report.html").read_text(encoding="utf-8")
    for told in ("broken.yaml:4", "hangs.py:4: it was still running", "raises.py:2: ZeroDivisionError"):
        assert told in page


def test_a_brain_that_raises_now_and_then_forfeits_those_rounds_and_stays(run_tournament, classroom):
    (classroom / "shaky.py").write_text(
        "def decide(senses, memory):\n    assert memory.setdefault('first', senses.bearing) > 0\n    return []\n"
    )
    result = run_tournament("idle", "class/shaky.py", rounds=20)
    idle, shaky = result["brains"]
    assert 0 < shaky["faults"] == idle["wins"] == 20 - shaky["draws"] < 20
    assert [problem["consequence"] for problem in result["problems"]] == [f"forfeited {idle['wins']} rounds"]


def test_the_window_can_translate_the_verdict_and_the_problems(classroom):
    (classroom / "typo.yaml").write_text("kind: fsm\ngame: tanks\ninitial: a\nstates: {a: {do: [chse]}}\n")
    (classroom / "damaged.zip").write_bytes(b"oops")
    asked = tournament.Tournament(load_game("tanks"), ("class",), Path("results"), 2, 1, rules="short.yaml")
    standings = list(tournament.run(asked))[-1].standings
    set_language("es")
    try:
        verdict, causes = translate(standings.verdict), [translate(each.cause) for each in standings.problems]
    finally:
        set_language("en")
    assert "comes first" not in verdict and "could be chance" not in verdict
    assert [cause.partition(":")[0] for cause in causes] == ["damaged.zip", "typo.yaml"]
    assert "is not a zip" not in causes[0] and "did you mean" not in causes[1]


def test_a_report_is_written_even_if_nobody_finishes(run_tournament, classroom):
    for name in "ab":
        Path(f"{name}.py").write_text("def decide(senses, memory):\n    return 1 / 0\n")
    result = run_tournament("a.py", "b.py", rounds=2)
    assert [brain["withdrawn"] for brain in result["brains"]] == [True, True]
    assert "nothing to compare" in Path(result["report"]).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "entrants", "map_name", "rules"),
    [
        ("hexwar", ("random", "bt"), "small", ""),
        ("squad", ("idle", "stoic"), "courtyard", "round_seconds: 15"),
    ],
)
def test_other_games_need_nothing_of_their_own(name, entrants, map_name, rules, tmp_path):
    (tmp_path / "rules.yaml").write_text(f"kind: rules\ngame: {name}\n{rules}\n")
    game, folder = load_game(name), tmp_path / "results"
    asked = tournament.Tournament(game, entrants, folder, 6, 1, (map_name,), str(tmp_path / "rules.yaml"))
    steps = list(tournament.run(asked))
    assert [step.done for step in steps] == sorted(step.done for step in steps)
    assert all(len(step.standings.rows) == 2 for step in steps)
    last = steps[-1]
    assert [row.name for row in last.standings.rows] == [entrants[1], entrants[0]]
    assert last.done == last.total == len(table("rounds", folder)) == (6 if game.rivals else 12)
    assert f"Where {entrants[1]} was on {map_name}" in last.report.read_text(encoding="utf-8")
    assert any(row["what"] == "part" and float(row["share"]) for row in table("activity", folder))
    assert tournament.read(folder).standings == last.standings
    assert run(["replay", "verify", str(folder / "win.replay")]) == 0


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("fsm", "2 to 200 different brains, not 1"),
        ("fsm fsm", "not 1"),
        ("fsm btt", "'bt'"),
        ("fsm human", "needs a window"),
        ("fsm short.yaml", "short.yaml"),
        ("class --map open --map maze --rounds 2", "at least 3 rounds"),
        ("class --map mase", "'maze'"),
        ("class --rounds 1000000", "at most 2,000,000"),
        ("class --resume --force", "choose one"),
        ("class --cluster nowhere", "tcp://HOST:8786"),
        ("class --out class", "a folder of their own"),
        ("class --out short.yaml", "not a folder"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(words, complaint, classroom, capsys):
    assert run(["tournament", "tanks", "--out", "results", *words.split()]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert complaint in line
    assert not Path("results").exists()
