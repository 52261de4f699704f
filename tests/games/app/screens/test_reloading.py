import json
import os

import pygame
import pytest
from typer.testing import CliRunner

from games.app.catalogue import load_game
from games.app.commands import replay as replay_command
from games.app.screens.home.launcher import Launcher
from games.app.screens.live.end import EndScreen
from games.app.screens.live.play import Play
from games.app.screens.playback.watch import Watch
from games.engine.brains.loading import load_brain
from games.engine.brains.reloading import WatchedBrain
from games.engine.files import folders
from games.engine.replay import Replay
from games.engine.session.verify import first_difference
from games.ui.dialogs import MessageDialog

MACHINE = "kind: fsm\ninitial: {0}\nstates:\n  {0}: {{do: [{1}]}}\n"
TREE = "kind: bt\ntree: {sequence: [chase, lead, fire]}\n"


@pytest.fixture
def mine(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(MACHINE.format("resting", "aim"))
    return path


def skills(play, agent=0):
    return play.game.vocabulary.names(play.current.choices[agent])


def save(robot, path, text, notice="Reloaded"):
    robot.scene.notices.clear()
    path.write_text(text)
    robot.frames(4, dt=0.1)
    robot.until(lambda: robot.sees(notice))


def test_a_half_written_or_missing_file_is_not_read(mine):
    watched = WatchedBrain(load_game("tanks"), load_brain(load_game("tanks"), str(mine)))
    looks = [watched.saved()]
    mine.write_text("")
    looks.append(watched.saved())
    mine.unlink()
    looks.append(watched.saved())
    mine.with_suffix(".new").write_text(TREE)
    mine.with_suffix(".new").rename(mine)
    looks += [watched.saved(), watched.saved()]
    assert looks == [False, False, False, False, True]
    assert watched.read().kind == "bt"
    assert not watched.saved()


def test_an_imported_file_counts_as_saved_only_when_it_is(tmp_path):
    game, path = load_game("tanks"), tmp_path / "mine.xml"
    path.write_text('<root BTCPP_format="4"><BehaviorTree ID="main"><chase/></BehaviorTree></root>')
    brain = load_brain(game, str(path))
    assert not WatchedBrain(game, brain).saved()
    path.write_text(path.read_text().replace("chase", "retreat"))
    assert WatchedBrain(game, brain).saved(), "saved while the match was starting"


def test_a_save_plays_at_once_and_a_broken_one_keeps_the_last_good_version(robot, mine):
    play = robot.start("tanks", mine, "idle")
    save(robot, mine, MACHINE.format("leaving", "retreat"))
    robot.frames(7)
    assert skills(play) == ["retreat"]

    save(robot, mine, MACHINE.format("leaving", "retraet"), "has a mistake")
    robot.frames(80, dt=0.1)
    assert "mine.yaml:4:unknownskill'retraet'" in "".join(robot.words()).replace(" ", ""), "however it wraps"
    assert skills(play) == ["retreat"]

    mine.write_text(TREE)
    robot.until(lambda: "chase" in skills(play))
    assert not robot.sees("has a mistake")


def test_a_save_shows_while_frozen_and_the_editor_has_the_focus(robot, mine):
    play = robot.start("tanks", mine, "human")
    robot.press("tab", "p")
    robot.post(pygame.WINDOWFOCUSLOST)
    tick = play.current.tick
    save(robot, mine, TREE)
    assert {"sequence", "behaviour tree"} <= set(robot.words())
    assert play.current.tick == tick


def test_later_rounds_restart_and_again_use_the_new_version(robot, mine):
    play = robot.start("tanks", mine, "idle", map="open")
    save(robot, mine, TREE)
    robot.press("escape")
    robot.click("Restart")
    play = robot.reach(Play)
    assert play.series.setup.brains[0].kind == "bt"
    save(robot, mine, MACHINE.format("charging", "chase, lead, fire"))
    robot.press("equals", "equals", "equals", "equals")
    robot.reach(EndScreen, dt=0.1)
    assert play.current.round > 0
    assert list(play.current.thoughts[0]["states"]) == ["charging"]
    good = mine.read_text()
    mine.write_text("kind: nonsense")
    robot.click("Again")
    robot.reach(MessageDialog)
    robot.click("OK")
    mine.write_text(good)
    robot.click("Again")
    assert robot.reach(Play).series.setup.brains[0].source == mine.read_bytes()


def test_the_replay_records_the_swap(robot, mine):
    play = robot.start("tanks", mine, "idle")
    robot.frames(20)
    robot.press("p")
    frame = play.current.tick + 1
    save(robot, mine, TREE)
    robot.press("p")
    robot.frames(20)
    robot.drop(play.series.recording)
    robot.reach(Watch)
    replay = Replay(play.series.recording)
    assert [(swap.frame, swap.brain.source, swap.brain.files) for swap in replay.swaps] == [
        (frame, TREE.encode(), ())
    ]
    assert first_difference(play.game, replay) is None
    listed = CliRunner().invoke(replay_command.app, ["info", str(replay.path), "--json"])
    assert [(swap["brain"], swap["frame"]) for swap in json.loads(listed.stdout)["swaps"]] == [
        ("mine", frame)
    ]

    robot.press("tab", "p")
    robot.scene.seek(frame - 1)
    assert "resting" in robot.words() and "sequence" not in robot.words()
    robot.press("period")
    assert {"sequence", "mine was reloaded here"} <= set(robot.words())


def test_new_traits_wait_for_a_restart(robot, tmp_path):
    path, source = tmp_path / "pal.yaml", (folders.DATA / "squad/brains/emotional.yaml").read_text()
    path.write_text(source)
    play = robot.start("squad", "loyal", path)
    before = play.series.setup.brains[1].traits
    save(robot, path, source.replace("role: ally", "role: null"), "cannot change during a match")
    robot.frames(30)
    assert play.series.match.setup.brains[1].traits == before
    robot.press("escape")
    robot.click("Restart")
    assert robot.reach(Play).series.setup.brains[1].traits == before | {"role": None}


PID_BRAIN = "import os\n\ndef decide(senses, memory):\n    memory['pid'] = os.getpid()\n    return {}\n"


def child_of(robot, play, agent=0):
    robot.until(lambda: "pid" in play.current.thoughts[agent]["memory"])
    return int(play.current.thoughts[agent]["memory"]["pid"])


def is_alive(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


@pytest.mark.skipif(os.name != "posix", reason="asks after a process by a signal")
def test_a_python_brains_process_ends_with_a_swap_a_round_and_the_match(robot, tmp_path):
    path = tmp_path / "mine.py"
    path.write_text(PID_BRAIN.format("['aim']"))
    play = robot.start("tanks", path, "bt", map="open")
    first = child_of(robot, play)
    save(robot, path, PID_BRAIN.format("['chase']"))
    second = child_of(robot, play)
    assert (is_alive(first), is_alive(second)) == (False, True)
    robot.press("equals", "equals", "equals", "equals")
    robot.until(lambda: play.current.round == 1, dt=0.1)
    third = child_of(robot, play)
    assert (is_alive(second), is_alive(third)) == (False, True)
    robot.press("escape")
    robot.click("Leave")
    assert not is_alive(third)


def play_a_turn(robot, play):
    turn = int(play.current["turn"])
    robot.until(lambda: play.look_back(0).deciding == (0,), dt=0.1)
    robot.click("End turn")
    robot.until(lambda: play.current["turn"] > turn and play.look_back(0).deciding == (0,), dt=0.1)


def save_and_leave(robot):
    robot.press("escape")
    robot.click("Save and leave")
    robot.reach(Launcher)


def test_a_saved_game_continues_after_a_swap_and_its_file_is_still_watched(robot, tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(MACHINE.format("hoarding", "save"))
    play = robot.start("hexwar", "human", path, map="small")
    play_a_turn(robot, play)
    save(robot, path, MACHINE.format("growing", "expand"))
    play_a_turn(robot, play)
    save_and_leave(robot)
    robot.click("Continue hexwar")
    continued = robot.reach(Play)
    assert continued.series.match.world.checksum(0) == play.series.match.world.checksum(0)
    assert continued.current.thoughts[1] == play.current.thoughts[1]
    assert len(Replay(continued.series.recording).swaps) == 1
    save(robot, path, "kind: bt\ntree: expand\n")


def test_a_saved_game_runs_only_the_users_own_python(robot, tmp_path):
    path, trace = tmp_path / "mine.py", tmp_path / "ran"
    plain = "def decide(senses, memory):\n    return ['expand']\n"
    telltale = f"open({str(trace)!r}, 'w').close()\n{plain}"
    path.write_text(telltale)
    play = robot.start("hexwar", "human", path, map="small")
    play_a_turn(robot, play)
    save(robot, path, telltale + "# again\n")
    play_a_turn(robot, play)
    save_and_leave(robot)
    trace.unlink()
    path.unlink()
    robot.click("Continue hexwar")
    assert f"{path}, which is no longer there" in robot.reach(MessageDialog).text
    robot.click("OK")

    path.write_text(plain)
    robot.click("Continue hexwar")
    continued = robot.reach(Play)
    assert continued.series.match.world.checksum(0) == play.series.match.world.checksum(0)
    play_a_turn(robot, continued)
    assert not trace.exists()
