"""Capture the flag, as a person meets it in the window."""

from games.app.catalogue import load_game
from games.app.screens.live.end import EndScreen
from games.app.screens.live.play import Play, open_play
from games.engine.setup import Request
from games.engine.storage.user_data import Storage
from games.tanks.flags.progression import beaten


def test_a_win_leads_on_to_the_next_rival_on_the_same_side(bare_robot):
    Storage().set_setting("hints_seen", ["flags"])
    open_play(bare_robot.window, load_game("flags"), Request(("rush", "human"), seed=1))
    play = bare_robot.reach(Play)
    while not play.series.round_over:
        play.series.step()
    play._wrap_up_if_over()
    bare_robot.reach(EndScreen, dt=0.5)
    bare_robot.proofread()
    assert beaten(Storage().profile()) == ["rush"]
    bare_robot.click("Next rival")
    assert bare_robot.reach(Play).series.setup.entrants == ("swarm", "human")
