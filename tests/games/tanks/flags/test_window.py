"""Capture the flag, as a person meets it in the window."""

from games.app.catalogue import load_game
from games.app.screens.live.end import EndScreen
from games.app.screens.live.play import Play, open_play
from games.app.screens.setup.match_setup import MatchSetup
from games.engine.setup import Request
from games.engine.storage.user_data import Storage
from games.tanks.flags.progression import beaten


def test_the_set_up_lists_every_tank_and_the_match_waits_for_the_player(bare_robot):
    Storage().set_setting("hints_seen", ["flags"])
    bare_robot.window.push(screen := MatchSetup(bare_robot.window, load_game("flags")))
    assert bare_robot.words().count("bt fills a place in team 1") == 2
    bare_robot.click("Filler 6")
    assert screen.request.brains == ("human", "rush+rush")
    bare_robot.proofread()
    bare_robot.click("Start")
    play = bare_robot.reach(Play)
    bare_robot.frames(5, dt=0.5)
    assert play.current.tick == 0
    bare_robot.press("w")
    bare_robot.frames()
    assert play.current.tick > 0


def test_a_win_leads_on_to_the_next_rival_on_the_same_side(bare_robot):
    Storage().set_setting("hints_seen", ["flags"])
    open_play(bare_robot.window, load_game("flags"), Request(("rush", "human+fsm"), "canyon", seed=1))
    play = bare_robot.reach(Play)
    while not play.series.round_over:
        play.series.step()
    play._wrap_up_if_over()
    bare_robot.reach(EndScreen, dt=0.5)
    bare_robot.proofread()
    assert beaten(Storage().profile()) == ["rush"]
    bare_robot.click("Next rival")
    assert bare_robot.reach(Play).series.setup.entrants == ("swarm", "human+fsm")
