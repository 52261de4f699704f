import pytest

from games.app.screens.playback.watch import Watch
from games.engine.replay import Replay
from games.engine.session.takeover import take_over
from games.engine.session.verify import first_difference

ALLY = 1


def desprecio(frame):
    return frame.thoughts[ALLY]["emotions"][1]


@pytest.fixture
def betrayed(robot):
    """A match that is frozen soon after the ally has come to despise a traitor, with the ally inspected."""
    play = robot.start("squad", "traitor", "emotional")
    robot.press("p")
    while not desprecio(play.current)["active"]:
        assert play.tick()
    play.inspector.select(ALLY)
    robot.frames()
    return play


def test_it_says_why_and_traces_the_event(robot, betrayed):
    assert robot.sees("Desprecio, because you shot it.")
    robot.proofread()
    robot.press("pagedown", "pagedown", "pagedown")
    robot.frames(10, dt=0.1)
    assert robot.sees(
        "It thwarts Stay unhurt (necessary for Survive). It breaks the norm partners_help_each_other."
    )


def test_a_slider_changes_the_world_and_the_replay_still_verifies(robot, betrayed):
    robot.click("Emotion desprecio")
    threshold, decay = (betrayed.gui.widgets[f"Dial {dial}"] for dial in ("threshold", "decay"))
    robot.drag(threshold.center, threshold.midright)
    robot.drag(decay.center, decay.midleft)
    assert robot.sees("never fades") and desprecio(betrayed.current)["active"], "time is frozen"
    for _ in range(12):
        betrayed.tick()
    now = desprecio(betrayed.current)
    assert (now["own_threshold"], now["decay"], now["active"]) == (1, 0, False)

    betrayed.series.flush()
    replay = Replay(betrayed.series.recording)
    assert first_difference(betrayed.game, replay) is None
    again = take_over(betrayed.game, replay, len(replay) - 1, [*map(replay.setup.brain_of, range(6))])
    assert again.match.world.checksum(0) == betrayed.series.match.world.checksum(0)
    again.close()

    robot.drop(replay.path)
    watch = robot.reach(Watch)
    robot.press("p")
    watch.seek(len(replay) - 1)
    watch.inspector.select(ALLY)
    robot.click("Emotion desprecio")
    assert robot.sees("never fades") and "Dial decay" not in watch.gui.widgets
