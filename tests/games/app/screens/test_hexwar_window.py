"""The lesson, the levels and a search's thoughts, in the real window."""

from games.app.catalogue import load_game
from games.app.screens.common.game_help import GameHelp
from games.app.screens.live import saved_game
from games.app.screens.live.end import EndScreen
from games.app.screens.live.play import Play, open_play
from games.app.screens.setup.match_setup import MatchSetup
from games.engine.setup import Request
from games.engine.storage.user_data import Storage
from games.hexwar.adaptation.player import Player

GAME = load_game("hexwar")


def test_the_lesson_is_offered_at_first_and_later_and_leaves_the_real_game_alone(robot):
    open_play(robot.window, GAME, Request(("human", "easy"), "lakeside", 1))
    robot.reach(GameHelp)
    assert robot.window.scenes[-2].view.is_whole
    real, saved = robot.window.scenes[-2], saved_game.find("hexwar")
    robot.press("return")
    robot.until(lambda: isinstance(robot.scene, Play) and robot.scene is not real)
    robot.until(lambda: robot.sees("Hexes of one colour that touch form a region"))
    robot.frames(20, dt=0.1)  # for the income to fade
    assert robot.sees("You vs Coach") and not robot.sees("Pick up a bouncing unit")
    robot.proofread()
    robot.click("Resign")
    robot.click("Resign")
    assert "Swap sides" not in robot.reach(EndScreen, dt=0.2).gui.widgets
    robot.proofread()
    robot.scene._summary._image = None  # so that it is painted again
    assert robot.sees("You resigned in turn 1.") and robot.sees("On to your game")
    robot.press("return")
    assert robot.scene is real
    assert saved_game.find("hexwar") == saved
    assert Player.load(Storage().profile()).games == 0

    robot.press("f1")
    robot.click("Learn by playing")
    robot.until(lambda: isinstance(robot.scene, Play) and robot.scene is not real)
    assert robot.scene.view.lesson.number == 0


def test_one_press_sets_the_level_of_every_opponent(robot):
    robot.window.push(MatchSetup(robot.window, GAME))
    robot.click("hard")
    assert robot.scene.request.brains == ("human", "hard", "hard")
    robot.click("easy")
    assert robot.scene.request.brains == ("human", "easy", "easy")


def test_the_inspector_and_the_board_show_the_moves_that_a_search_weighed(robot):
    play = robot.start("hexwar", "search", "balanced", map="lakeside")
    play.clock.freeze()
    play.inspector.select(0)
    while len(play.current.thoughts[0].get("search", {}).get("options", ())) < 3:
        robot.press("period")
        robot.until(lambda: not play.clock.stepping)
    thoughts, words = play.current.thoughts[0], robot.words()
    for number, option in enumerate(thoughts["search"]["options"], 1):
        assert f"{number}  {option['label']}" in words
    assert thoughts["why"] in " ".join(words)
    marked = robot.picture()
    play.view.overlays_on.discard("Search")
    assert len(robot.words()) == len(words) - len(thoughts["search"]["options"])
    assert robot.picture() != marked


def test_a_search_that_has_ended_its_turn_says_how_to_see_it_think(robot):
    play = robot.start("hexwar", "human", "search", map="lakeside")
    robot.press("tab")
    play.inspector.select(1)
    robot.frames(5)
    robot.click("End turn")
    robot.until(lambda: play.current["turn"] == 2 and "End turn" in play.gui.widgets, dt=0.2)
    assert robot.sees("It has ended its turn.")
    robot.press("p")
    robot.click("End turn")
    for _ in range(30):
        robot.press("period")
        robot.until(lambda: not play.clock.stepping)
        if play.current.thoughts[1]["search"]["options"]:
            break
    assert play.clock.frozen and not robot.sees("It has ended its turn.")
