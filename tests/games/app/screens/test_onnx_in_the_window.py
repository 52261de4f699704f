from games.app.cli import run
from games.app.screens.live.play import Play


def test_a_dropped_onnx_file_plays_and_the_inspector_says_what_it_chose(robot, tmp_path):
    assert run(["export", "tanks", "clone", str(tmp_path / "guest.onnx")]) == 0
    robot.drop(tmp_path / "guest.onnx")
    play = robot.reach(Play)
    robot.until(lambda: play.current.tick > 6, dt=0.1)
    assert robot.sees("ONNX network")
    assert robot.sees("The network chose")
    assert not robot.sees("Edit file")
