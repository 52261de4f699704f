"""The list of replays, the timeline, exports and taking over, through the real window."""

import json
import os
import threading

import pygame

from games.app import exporting
from games.app.catalogue import game_of, load_game
from games.app.screens.lab.side_by_side import SideBySide
from games.app.screens.live.end import EndScreen
from games.app.screens.live.play import Play, open_watch
from games.app.screens.playback.export_dialog import ExportDialog
from games.app.screens.playback.take_over import TakeOver
from games.app.screens.playback.watch import Watch
from games.app.screens.replays.replay_list import ReplayList
from games.engine.replay import Replay, disk_quota, library
from games.engine.session.verify import first_difference
from games.engine.storage.user_data import Storage
from games.ui.dialogs import Menu, MessageDialog
from games.ui.progress_dialog import ProgressDialog
from games.ui.prompt import Prompt
from tests.games.recordings import record

A, X, Y = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_X, pygame.CONTROLLER_BUTTON_Y
UP, DOWN = pygame.CONTROLLER_BUTTON_DPAD_UP, pygame.CONTROLLER_BUTTON_DPAD_DOWN
RIGHT = pygame.CONTROLLER_BUTTON_DPAD_RIGHT


def open_list(robot):
    robot.click("Replays")
    listing = robot.reach(ReplayList)
    robot.until(lambda: listing.entries is not None)
    robot.frames()
    return listing


def watch(robot, replay, position=0):
    Storage().set_setting("hints_seen", [replay.setup.game])
    open_watch(robot.window, game_of(replay), replay)
    scene = robot.scene
    scene.clock.freeze()
    scene.seek(position)
    return robot.reach(Watch)


def answer(robot, text):
    assert isinstance(robot.scene, Prompt)
    robot.type(text)
    robot.click("OK")


def titles(listing):
    return [entry.title for entry in listing.listed]


def test_the_list_is_filtered_and_paged(robot):
    for age in range(9):
        os.utime(record("tanks", "idle", "classic", frames=1).path, (age, age))
    os.utime(record("tanks", "human", "bt", frames=1).path, (10, 10))
    record("hexwar", "fsm", "random", frames=1)
    listing = open_list(robot)
    robot.press("pagedown")
    assert robot.sees("9–11 of 11")
    robot.click("With a person")
    assert titles(listing) == ["human vs bt"]
    robot.click("Kept")
    robot.click("Show them all")
    robot.click("Brain")
    assert titles(listing) == ["human vs bt"]
    robot.click("Game")
    robot.click("Game")  # hexwar, in which no `bt` has played
    assert titles(listing) == ["fsm vs random"]
    robot.click("Search")
    answer(robot, "classic")
    assert robot.sees("No replay fits")


def test_the_list_reads_well_when_empty_and_when_not(robot):
    open_list(robot)
    robot.proofread()
    record()
    robot.press("escape")
    open_list(robot)
    robot.proofread()
    robot.click("Delete 1")
    robot.proofread()


def test_keep_rename_and_delete(robot):
    path = record().path
    listing = open_list(robot)
    robot.press_pad(DOWN)
    assert listing.gui.focus == "Keep 1"
    robot.press_pad(A)
    assert library.label(path).kept
    robot.press("f2")
    answer(robot, "<b>Good</b> one")
    robot.until(lambda: titles(listing) == ["<b>Good</b> one"])
    robot.press("delete")
    assert robot.sees("You had marked it to be kept")
    robot.press("return")
    assert path.exists(), "the choice that Enter makes is the safe one"
    robot.click("Delete 1")
    robot.click("Delete")
    assert not path.exists()
    assert robot.sees("No replays yet")


def test_two_replays_of_one_game_are_picked_to_be_seen_side_by_side(robot):
    for age, game in enumerate(("tanks", "hexwar", "tanks")):
        os.utime(record(game, frames=5).path, (age, age))
    open_list(robot)
    robot.click("Compare 1")
    robot.click("Compare 2")
    assert "one game" in robot.reach(MessageDialog).text
    robot.press("return")
    robot.click("Compare 3")
    robot.reach(SideBySide)


def test_a_renamed_saved_game_continues_and_keeps_its_name(robot):
    robot.start("hexwar", "human", "random", map="small")
    robot.press("escape")
    robot.click("Save and leave")
    open_list(robot)
    robot.click("Delete 1")
    assert robot.sees("It is a saved game")
    robot.click("Cancel")
    robot.click("Rename 1")
    answer(robot, "Campaign")
    robot.press("escape")
    robot.click("Continue hexwar")
    assert library.label(robot.reach(Play).series.recording).title == "Campaign"
    assert len(library.recordings()) == 1


def test_names_stay_text_in_the_window(robot, tmp_path):
    names = ("=SUM(A1)", "<script>x")
    for file, name in zip("ab", names, strict=True):
        (tmp_path / f"{file}.yaml").write_text(json.dumps({"kind": "bt", "name": name, "tree": "chase"}))
    record("tanks", tmp_path / "a.yaml", tmp_path / "b.yaml")
    open_list(robot)
    assert "=SUM(A1) vs <script>x" in robot.words()
    robot.press("f2")
    assert robot.scene.text == "=SUM(A1) vs <script>x"
    robot.press("escape", "return")
    assert set(names) <= set(robot.words())
    robot.press("t")
    assert "<script>x plays on" in robot.words()


def test_a_replay_that_this_version_cannot_draw_is_listed_and_explained(robot, monkeypatch):
    record()
    monkeypatch.setattr("games.engine.replay.frame_blocks._WORLD", "elsewhere.")  # as if it had other arrays
    listing = open_list(robot)
    for widget in ("Replay 1", "Export 1"):
        robot.click(widget)
        assert "cannot draw it: it has no 'tiles'" in robot.reach(MessageDialog).text
        robot.press("return")
        assert robot.scene is listing


def test_the_budget_is_a_setting_and_choosing_one_deletes_nothing_yet(robot):
    path = record().path
    Storage().set_setting(disk_quota.SETTING, 5000)
    robot.click("Settings")
    robot.click("Replay budget")
    assert disk_quota.megabytes() is None
    robot.click("Replay budget")
    assert (disk_quota.megabytes(), path.exists()) == (50, True)


def test_playing_backwards_stepping_and_leaping_between_marks(robot):
    replay = record("tanks", "classic", "idle", frames=700, map="open")
    [kill] = [i for i, frame in enumerate(replay) if any(event.kind == "destroyed" for event in frame.events)]
    scene = watch(robot, replay, 100)
    robot.press_pad(X)
    start = scene.position
    robot.frames(20)
    assert scene.position == start - 20
    robot.press("space")
    start = scene.position
    robot.press("comma", "comma", "period")
    assert scene.position == start - 1
    robot.press("r")
    robot.until(lambda: scene.position == 0, dt=0.1)
    robot.press("down")
    assert scene.position == kill
    robot.press_pad(DOWN)
    assert (scene.current.round, scene.current.tick) == (1, 0)
    robot.press("end", "up", "up")
    assert scene.position == kill

    robot.press("home")
    strip = scene.gui.widgets["Timeline"]
    robot.click_at((strip.x + strip.width * kill / 700 + 3, strip.y + 12))
    assert scene.position == kill
    assert robot.sees("idle is destroyed")


def test_the_timeline_and_the_bar_can_be_worked_by_focus(robot):
    scene = watch(robot, record(frames=400))
    robot.press("b")
    for _ in range(60):
        if scene.gui.focus != "Timeline":
            robot.press("down")
    robot.press_pad(RIGHT)
    assert (scene.gui.focus, scene.position) == ("Timeline", 300)


def test_exporting_from_the_window_never_overwrites(robot, home):
    replay = record(frames=150)
    library.rename(replay.path, "../My duel")
    watch(robot, replay, 70)
    for expected in ("My-duel.png", "My-duel-2.png"):
        robot.press("x", "return")
        assert str(home / "exports" / expected) in robot.reach(MessageDialog).text
        robot.press("return")
    robot.press("x")
    robot.click("Table")
    robot.proofread()
    robot.scene.gui.focus_on("From")
    robot.press("right")
    robot.click("Save as")
    answer(robot, "My-duel.png")
    assert "exists" in robot.reach(MessageDialog).text
    robot.press("return", "escape")
    robot.click("Export")
    robot.reach(MessageDialog)
    assert len((home / "exports" / "My-duel.csv").read_text().splitlines()) == 1 + 2 * 91


def test_the_window_shows_progress_and_can_cancel(robot, home, monkeypatch):
    def endless(game, replay, frames, out, report):
        out.write_text("half")
        while not threading.Event().wait(0.01):
            report(0.25)

    monkeypatch.setitem(exporting.FORMATS, ".png", exporting.FORMATS[".png"]._replace(write=endless))
    watch(robot, record())
    robot.press("x", "return")
    robot.reach(ProgressDialog)
    robot.until(lambda: robot.sees("25%"))
    robot.press("escape")
    robot.reach(ExportDialog)
    assert list((home / "exports").iterdir()) == []


def test_a_person_takes_over_and_earns_nothing_and_again_goes_back_to_that_moment(
    robot, tmp_path, monkeypatch
):
    recorded = []
    monkeypatch.setattr(
        "games.tanks.campaign.progress.TankCampaign.record_result", lambda *given: recorded.append(given)
    )
    (tmp_path / "once.yaml").write_text("kind: rules\nfirst_to: 1\n")
    replay = record("tanks", "classic", "idle", frames=9999, map="open", rules=str(tmp_path / "once.yaml"))
    index = len(replay) - 2  # the last shell is about to land
    watch(robot, replay, index)
    robot.proofread()
    robot.press_pad(Y)
    robot.proofread()
    robot.press_pad(A)
    play = robot.reach(Play)
    assert (play.current.tick, play.view.agent_name(0)) == (index, "You")
    assert robot.reach(EndScreen, dt=0.1).verdict == "Victory"
    assert robot.sees("Taken over at")
    assert recorded == []
    assert Storage().history()[0].result == "classic › human won"
    assert first_difference(play.game, Replay(play.series.recording)) is None
    robot.click("Again")
    again = robot.reach(Play)
    assert (again.current.tick, again.series.setup.entrants) == (index, ("classic › human", "idle"))


def test_a_person_who_takes_over_in_squad_moves_the_player(robot):
    watch(robot, record("squad", frames=30), 20)
    robot.press("t", "return")
    play = robot.reach(Play)
    robot.set_key("a", True)
    robot.until(lambda: play.current.tick > 25, dt=0.1)
    assert play.current.commands[0, 0] < 0


def test_a_turn_based_game_that_was_taken_over_from_python_is_saved_and_continued(robot, tmp_path):
    (tmp_path / "mine.py").write_text("def decide(senses, memory):\n    return ['expand']\n")
    replay = record("hexwar", tmp_path / "mine.py", "balanced", frames=12, map="small")
    (tmp_path / "mine.py").unlink()
    watch(robot, replay, 10)
    robot.press("t", "return")
    play = robot.reach(Play)
    robot.until(lambda: play.look_back(0).deciding == (0,), dt=0.1)
    robot.click("End turn")
    robot.until(lambda: play.look_back(0).deciding == (0,), dt=0.1)
    robot.press("escape")
    robot.click("Save and leave")
    robot.press("t", "return")
    assert robot.reach(Menu).title == "Start afresh?"
    robot.window.go_home()
    robot.click("Continue hexwar")
    continued = robot.reach(Play)
    assert continued.series.match.world.checksum(0) == play.series.match.world.checksum(0)
    assert continued.series.latest.humans == [0]


def test_the_dialog_asks_for_a_python_brains_file_and_names_another_rules_version(
    robot, tmp_path, monkeypatch
):
    path = tmp_path / "mine.py"
    path.write_text("def decide(senses, memory):\n    return ['chase']\n")
    replay = record("tanks", "fsm", path)
    monkeypatch.setattr(type(load_game("tanks")), "rules_version", 99)
    watch(robot, replay, 20)
    robot.press("t", "return")
    assert "never run" in robot.reach(MessageDialog).text
    robot.press("return")
    robot.reach(TakeOver)
    robot.click("File 2")
    answer(robot, str(path))
    assert robot.sees("the game now has version 99")
    robot.click("Play from here")
    play = robot.reach(Play)
    assert robot.sees("playing on under 99")
    assert play.series.latest.brains[1].files == (str(path),)
