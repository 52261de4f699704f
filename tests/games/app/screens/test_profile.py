from dataclasses import replace

from benchmarks.hexwar_maps import play_on
from games.app.catalogue import load_game
from games.app.screens.home.profile import ProfilePage
from games.app.screens.live.briefing import Briefing
from games.app.screens.live.end import EndScreen
from games.app.screens.live.play import Play, open_play
from games.engine.replay import library
from games.engine.session.requests import load_map
from games.engine.setup import Request
from games.engine.storage.user_data import Storage
from games.hexwar.adaptation import history
from games.hexwar.adaptation.game_trace import Turn
from games.hexwar.adaptation.player import Player
from games.hexwar.adaptation.settings import load_personas, own_personas
from games.ui.dialogs import MessageDialog

GAME = load_game("hexwar")


def played(games):
    profile = Storage().profile()
    Storage().set_setting("hints_seen", ["hexwar"])
    play_on(profile, "aggressive", ["defensive"], range(games))
    return profile


def open_page(robot, title):
    robot.window.push(ProfilePage(robot.window))
    robot.click("Hexwar")
    robot.click(title)


def seat_in(play):
    return int(play.series.setup.seats(0)[play.series.setup.humans[0]])


def test_the_briefing_says_why_keeps_the_goal_and_starts_what_it_shows(robot):
    profile = played(1)
    open_play(robot.window, GAME, Request(("human", "random", "random")))
    page = robot.reach(Briefing).page
    for widget in ("Challenge", "Small", "Map 2"):
        robot.click(widget)
    assert robot.sees(page.choice.why()[2]) and "Hard" not in robot.scene.gui.widgets
    robot.proofread()
    assert (Player.load(profile).goal, Player.load(profile).size) == ("challenge", "small")
    robot.click("Start")
    play, second = robot.reach(Play), page.offer.choices[1]
    assert (play.series.setup.map.name, seat_in(play)) == (second.map, second.seat)
    assert second.map.startswith("small")
    assert play.request.map is None, "so that Next map picks afresh"


def test_the_briefing_tells_a_habit_to_keep_from_one_to_change(robot):
    Player.like("aggressive", load_personas()).save(Storage().profile())
    open_play(robot.window, GAME, Request(seed=1))
    robot.reach(Briefing)
    robot.click("Comfort")
    assert robot.sees("Keep it up")
    robot.click("Challenge")
    assert robot.sees("Try this")


def test_the_briefing_lets_one_who_named_no_rivals_choose_their_level(robot):
    profile = played(1)
    replace(Player.load(profile), window=Player().window).save(profile)
    open_play(robot.window, GAME, Request())
    robot.reach(Briefing)
    assert robot.sees("Against Pebble, Moss")
    robot.proofread()
    robot.click("Normal")
    robot.click("Start")
    assert robot.reach(Play).series.setup.brain_of(2).name == "normal"


def test_two_people_say_whose_profiles_they_use(robot):
    played(1)
    Storage().profile("Ana", create=True)
    open_play(robot.window, GAME, Request())
    robot.reach(Briefing)
    robot.click("People")
    assert robot.sees("Guest") and robot.sees("Against Pebble")
    robot.click("Person 2")
    robot.proofread()
    robot.click("Start")
    assert [*map(robot.reach(Play).view.agent_name, range(3))] == ["Player", "Ana", "Pebble"]


def test_the_end_screen_offers_the_same_map_from_either_side_or_a_new_one(robot):
    play = robot.start("hexwar", "human", "random", map="small")
    play.request, cells = replace(play.request, seed=None), play.current["cells"].tolist()
    for button, seat, is_same in (("Swap sides", 1, True), ("Again", 1, True), ("Next map", 0, False)):
        robot.click("Resign")
        robot.click("Resign")
        robot.reach(EndScreen, dt=0.1)
        robot.proofread()
        robot.click(button)
        play = robot.reach(Play)
        assert (seat_in(play), play.current["cells"].tolist() == cells) == (seat, is_same)


def test_a_past_game_is_shared_and_played_from_another_seat(robot):
    first, _ = history.entries(played(2))
    open_page(robot, "Past games")
    robot.click("Game 1")
    assert robot.sees("against Bastion.")
    robot.proofread()
    for _ in range(2):
        robot.click("Save as a file")
        assert f"as {first.map.name}." in robot.reach(MessageDialog).text
        robot.click("OK")
    shared = load_map(GAME, first.map.name).body["hexes"]
    assert [(place["q"], place["r"], place["owner"], place["money"]) for place in shared] == [
        (place["q"], place["r"], place["owner"], place.get("money", 0)) for place in first.map.body["hexes"]
    ]
    robot.click("Seat")
    robot.click("Play this side")
    play = robot.reach(Play)
    assert (play.series.setup.map, seat_in(play)) == (first.map, 1 - first.seat)


def test_personas_are_found_used_and_set_aside(robot):
    [entry] = history.entries(profile := played(1))
    for spending in (0.9, 0.9, 1, 0, 0.1):
        turns = [Turn({"spending": spending}, 1, entry.career.turns[0].circumstances)] * 5
        history.add(profile, replace(entry, career=replace(entry.career, turns=turns)))
    open_page(robot, "Personas")
    robot.click("Find personas")
    robot.until(lambda: "Choose maps by these" in robot.scene.gui.widgets)
    robot.proofread()
    robot.click("Choose maps by these")
    found = own_personas().read_text()
    assert "spending: 0.05" in found
    robot.click("Go back to the shipped ones")
    assert (own_personas().exists(), own_personas().with_name("personas-1.yaml").read_text()) == (
        False,
        found,
    )


def test_a_new_profile_has_nothing_of_the_last_one(robot):
    played(1)
    open_page(robot, "Styles")
    assert robot.sees("of 1")
    robot.proofread()
    robot.click("New profile")
    robot.type("Alpha")
    robot.click("OK")
    assert not robot.sees("won")
    for title, words in (("Past games", "None yet"), ("Next map", "A gentle start")):
        robot.click(title)
        assert robot.sees(words)
        robot.proofread()


def test_a_profile_is_renamed_but_not_to_another_ones_name(robot):
    mine = Storage().profile()
    Storage().profile("Alpha", create=True)
    robot.window.push(ProfilePage(robot.window))
    robot.click("Rename")
    robot.type("alpha")
    robot.click("OK")
    assert "already a profile" in robot.reach(MessageDialog).text
    robot.click("OK")
    robot.type("m")
    robot.click("OK")
    assert (Storage().profile().id, Storage().profile_names()) == (mine.id, ["alpham", "Alpha"])


def test_a_profile_is_deleted_only_on_a_second_word_and_its_replays_stay(robot):
    robot.start("hexwar", "human", "random", map="small")
    robot.click("Resign")
    robot.click("Resign")
    robot.reach(EndScreen, dt=0.1)
    mine, replays = Storage().profile(), library.recordings()
    robot.window.push(ProfilePage(robot.window))
    robot.click("Delete")
    robot.proofread()
    robot.press("return")
    assert len(history.entries(mine)) == len(replays) == 1
    robot.click("Delete")
    robot.click("Delete it")
    assert Storage().profile().id == robot.scene.profile.id != mine.id
    assert (Storage().profile_names(), history.entries(mine), mine.load("hexwar")) == (["Player"], [], {})
    assert (library.recordings(), len(Storage().history())) == (replays, 1)


def test_a_broken_personas_file_is_named_and_the_screen_goes_on(robot):
    own_personas().parent.mkdir(parents=True)
    own_personas().write_text("kind: personas\npersonas:\n  rash: {styles: {boldnes: 1}}")
    robot.window.push(ProfilePage(robot.window))
    robot.click("Hexwar")
    assert robot.sees("'boldness'?")
    assert isinstance(robot.scene, ProfilePage)
