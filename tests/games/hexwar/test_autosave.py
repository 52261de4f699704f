import subprocess
import sys
from pathlib import Path

from games.app.screens.live import saved_game
from games.hexwar.records import END_TURN, Order
from tests.games.hexwar.scenes import GAME

# Plays a turn and a half in the real window, says how things stood, and waits to be killed.
PLAYER = """
import sys
from tests.games.app.robot import Robot

robot = Robot()
play = robot.start("hexwar", "human", "normal", map="lakeside")
world, selection = play.series.match.world, play.view.player_input.selection
robot.click("End turn")
robot.until(lambda: play.current["turn"] == 2 and world.deciding()[0, 0], dt=0.1)
at_the_start = world.checksum(0)
robot.press("h")
robot.until(lambda: play.view.player_input.adviser.orders)
robot.press("h")
robot.until(lambda: not selection.orders, dt=0.1)
robot.frames(dt=0.1)
print("ready", at_the_start, world.checksum(0), flush=True)
sys.stdin.read()
"""


def test_a_game_that_is_killed_during_a_turn_loses_at_most_that_turn():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", PLAYER], cwd=Path(__file__).parents[3], **pipes) as player:
        _, at_the_start, when_killed = next(
            line for line in player.stdout if line.startswith("ready")
        ).split()
        player.kill()
    assert at_the_start != when_killed

    recording = saved_game.find("hexwar")
    whole = recording.read_bytes()
    series = saved_game.resume(GAME)
    series.close()
    assert series.match.world.checksum(0) == when_killed

    saved_game.find("hexwar").write_bytes(whole[:-5])  # as if it had been killed while it wrote
    series = saved_game.resume(GAME)
    battle = series.match.world.battles[0]
    assert (battle.turn, battle.seat) == (2, 0)
    assert series.match.world.checksum(0) != when_killed
    series.ask = lambda agent: Order(END_TURN)
    while battle.turn == 2 and not series.over:
        series.step()
    series.close()
    assert battle.turn == 3
