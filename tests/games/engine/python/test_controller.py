import json
from pathlib import Path

import pytest

from games.app.catalogue import GAMES, load_game
from games.app.cli import run
from games.engine.brains.kinds.python import PythonKind
from games.engine.brains.seating import new_match
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.python.output_relay import MAX_LINES
from games.engine.replay import Replay
from games.engine.session.recorder import Recorder
from games.engine.session.series import Series
from tests.games.engine.python.matches import TANKS, opening, play, setup_of

CLASSIC = """
    def decide(senses, memory):
        if senses.distance > 17:
            return "chase"
        return ["aim", "fire", "retreat" if senses.distance < 5 else None]
"""
GAMBLER = """
    import random
    import numpy
    FAVOURITE = random.choice(["aim", "lead"])
    def decide(senses, memory):
        drive = random.choice(list({"chase", "circle", "wander", "spin"}))
        return [drive, FAVOURITE, "fire" if numpy.random.random() < 0.5 else None]
"""


def test_it_plays_exactly_as_the_machine_with_the_same_logic(write):
    assert play("tanks", write(CLASSIC), "bt", rounds=5) == play("tanks", "classic", "bt", rounds=5)


@pytest.mark.parametrize(
    ("answer", "skills"),
    [
        ("None", []),
        ("' Chase '", ["chase"]),
        ("'aim, FIRE'", ["aim", "fire"]),
        ("('chase', 'stop')", ["stop"]),
        ("{'fire', 'lead'}", ["lead", "fire"]),
    ],
)
def test_skills_may_be_returned_in_many_ways(write, answer, skills):
    frame = opening("tanks", write(f"def decide(senses, memory): return {answer}"), "idle")
    assert (TANKS.vocabulary.names(frame.choices[0]), frame.thoughts[0].get("fault")) == (skills, None)


def test_each_agent_has_a_memory_of_its_own_in_each_round(write):
    path = write("def decide(senses, memory): memory['calls'] = memory.get('calls', 0) + 1")
    match = new_match(TANKS, setup_of("tanks", f"{path}+{path}", path), range(2))
    match.frame(row=1)
    for _ in range(13):
        match.step(wait=True)
    match.close()
    assert [thoughts["memory"] for row in (0, 1) for thoughts in match.frame(row).thoughts] == [
        {"calls": "3"}
    ] * 6


def test_chance_depends_on_the_seed_and_not_on_the_batch_or_the_processes(write, tmp_path):
    (tmp_path / "short.yaml").write_text("kind: rules\nround_seconds: 2\n")
    brains, rules = (write(GAMBLER), "idle"), str(tmp_path / "short.yaml")
    one, two = (
        play("tanks", *brains, rounds=TANKS.batch_size + 2, jobs=jobs, rules=rules) for jobs in (1, 2)
    )
    assert one == two
    assert one[:3] == play("tanks", *brains, rounds=3, rules=rules)


def test_agents_rounds_seeds_and_calls_all_draw_different_numbers(write, capfd):
    path = write("import random\ndef decide(senses, memory): print(random.random())")
    for seed in (1, 2):
        match = new_match(TANKS, setup_of("tanks", path, path, seed=seed), range(2))
        for _ in range(7):
            match.step(wait=True)
        match.close()
    assert len({line.split()[-1] for line in capfd.readouterr().err.splitlines()}) == 2 * 2 * 2 * 2


def test_it_may_import_a_module_beside_it_and_define_dataclasses(write, tmp_path):
    write("DRIVE = 'spin'", "ai.py")
    path = write("""
        from __future__ import annotations
        import dataclasses, ai
        @dataclasses.dataclass
        class Plan:
            drive: str
        def decide(senses, memory):
            return Plan(ai.DRIVE).drive
    """)
    assert TANKS.vocabulary.names(opening("tanks", path, "idle").choices[0]) == ["spin"]
    assert not (tmp_path / "__pycache__").exists()


def test_it_runs_the_text_that_was_read_and_not_a_later_save(write):
    setup = setup_of("tanks", path := write(CLASSIC), "idle")
    Path(path).write_text("half a sa")
    match = new_match(TANKS, setup, range(1))
    match.step(wait=True)
    match.close()
    assert TANKS.vocabulary.names(match.choices[:, 0, 0]) == ["chase"]


def test_thoughts_are_small_plain_data(write):
    path = write("""
        class Shy:
            def __repr__(self): raise ValueError
        def decide(senses, memory):
            memory.update(why="because", moves=[("a", 1), ("b", float("inf")), ("c", float("nan"))])
            memory.update(third=1 / 3, long=list(range(10**5)), shy=[Shy()], text="x" * 999)
            memory.update({number: 0 for number in range(99)})
            for number in range(20):
                print("line", number, sep="\\0")
    """)
    thoughts = opening("tanks", path, "idle").thoughts[0]
    assert (thoughts["why"], thoughts["moves"]) == ("because", [["b", 1e9], ["a", 1]])
    assert (thoughts["memory"]["third"], thoughts["printed"][-2:]) == ("0.3333", ["line 18", "line 19"])
    assert len(text := json.dumps(thoughts, allow_nan=False)) < 1000
    assert json.loads(text) == thoughts


def test_printing_at_every_call_is_no_fault_and_is_cut_short(write, capfd):
    results = play("tanks", write("def decide(senses, memory): print('chatter')"), "classic", rounds=20)
    assert not any(result.forfeits for result in results)
    assert len(capfd.readouterr().err.splitlines()) == MAX_LINES + 1


def test_code_from_a_replay_is_never_run(write, tmp_path):
    play("tanks", write(CLASSIC), "classic", record=tmp_path / "a.replay")
    with pytest.raises(InputError, match="mine is Python code from a replay"):
        Series(TANKS, Replay(tmp_path / "a.replay").setup)


# It thinks until the test lets it go on.
PONDERER = """
    import pathlib, time
    def decide(senses, memory):
        memory["calls"] = memory.get("calls", 0) + 1
        while not pathlib.Path(__file__).with_suffix(".go").exists():
            time.sleep(0.01)
"""


@pytest.mark.parametrize("game", ["hexwar", "tanks"])
def test_a_window_goes_on_while_a_brain_thinks_and_nobody_is_asked_twice(write, game):
    path = Path(write(PONDERER))
    quick = write("def decide(senses, memory): memory['calls'] = memory.get('calls', 0) + 1", "quick.py")
    brains = (str(path), quick) if game == "hexwar" else (quick, str(path))
    series = Series(load_game(game), setup_of(game, *brains))
    assert [series.step() for _ in range(3)] == [None] * 3
    path.with_suffix(".go").touch()
    while not series.step():
        pass
    series.match.close()
    assert (series.frame.tick, series.frame.thoughts[0]["memory"]) == (1, {"calls": "1"})


def test_a_brain_can_be_closed_while_it_thinks(write):
    series = Series(load_game("hexwar"), setup_of("hexwar", write(PONDERER), "fsm"))
    assert series.step() is None
    series.match.close()


def test_catching_up_rebuilds_its_memory(write, tmp_path):
    Path(path := write(PONDERER)).with_suffix(".go").touch()
    game, setup = load_game("hexwar"), setup_of("hexwar", path, "fsm")
    first = Series(game, setup, recorder=Recorder(tmp_path / "a.replay", game, setup))
    while first.frame.tick < 30:
        first.step()
    first.flush()
    second = Series(game, setup)
    second.catch_up(Replay(tmp_path / "a.replay"))
    first.match.close()
    second.match.close()
    assert second.frame.thoughts[0]["memory"] == first.frame.thoughts[0]["memory"] != {}


@pytest.mark.parametrize("name", GAMES)
def test_the_starter_plays_without_fault_or_warning(name):
    game, path = load_game(name), folders.DATA / name / "starters" / "python.py"
    assert PythonKind().file_warnings(game, path.read_bytes(), path) == []
    rivals = {"hexwar": ["random"], "evacuation": []}.get(name, ["idle"])
    [result] = play(name, str(path), *rivals)
    assert not result.forfeits
    assert result.outcome.stats["left_inside"] == 0 if game.crowd else result.outcome.scores[0] >= 1


def test_a_network_learns_from_decide(write, tmp_path, capfd):
    arguments = ["train", "tanks", "--steps", "1", "--seed", "1", "--json", "--out", str(tmp_path / "out")]
    assert run([*arguments, "--imitate", write(CLASSIC)]) == 0
    assert json.loads(capfd.readouterr().out)["imitation"] > 0.7


def test_training_against_a_faulty_brain_goes_on_and_says_so(write, tmp_path, capfd):
    path = write("def decide(senses, memory): assert senses.time_left > 59")
    assert run(["train", "tanks", "--steps", "1", "--against", path, "--out", str(tmp_path / "out")]) == 0
    assert capfd.readouterr().err.count(f"{path}:1: forfeited") == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("def control(view, memory): return 3", "mine.py:1: control returned 3"),
        ("def decide(senses, memory): 1 / 0", "mine.py:1: ZeroDivisionError"),
    ],
)
def test_a_teacher_that_cannot_teach_is_refused(write, tmp_path, capfd, text, message):
    assert (
        run(["train", "tanks", "--steps", "1", "--imitate", write(text), "--out", str(tmp_path / "out")]) == 2
    )
    assert message in capfd.readouterr().err
