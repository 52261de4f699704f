import math

import pygame
import pytest

from games.app.catalogue import load_game
from games.app.screens.editor import EditorPage
from games.app.screens.live.play import Play
from games.app.screens.setup.match_setup import MatchSetup
from games.engine.session.requests import load_map
from games.engine.storage.user_data import Storage
from games.ui.dialogs import MessageDialog


def open_blank(robot, game):
    Storage().set_setting("hints_seen", [game])
    robot.window.push(MatchSetup(robot.window, load_game(game)))
    robot.click("Edit map")
    page = robot.reach(EditorPage)
    robot.click("Start afresh")
    return page


@pytest.fixture
def page(robot):
    """An island five rows deep, whose west is player 1's and whose east is player 2's."""
    return open_blank(robot, "hexwar")


def on_sheet(page, x, y):
    return page.sheet.camera.to_screen((x, y)) + page.gui.widgets["Sheet"].topleft


def on_hex(page, q, r):
    return on_sheet(page, math.sqrt(3) * (q + r / 2), 1.5 * r)


def hexes(body):
    return {(place["q"], place["r"]): place for place in body["hexes"]}


def looked_over(robot, page):
    robot.until(lambda: page.summary.latest and page.summary.latest.draft is page.drafts.latest)
    return page.summary.latest


def save_as(robot, name):
    robot.click("Save")
    robot.type(name)
    robot.click("OK")


def test_a_painted_map_is_saved_offered_and_played(robot, page):
    assert looked_over(robot, page).figures["Hexes"] == ["33"]
    robot.click("Player 3")
    robot.drag(on_hex(page, -3, 3), on_hex(page, 0, 3))  # in one jump, which must leave no gaps
    robot.click("Knight")
    robot.click_at(on_hex(page, 0, 3))
    figures = looked_over(robot, page).figures
    assert figures["Hexes"] == ["37"]
    assert figures["Army size"] == ["0", "0", "50"]  # one unit on four hexes
    robot.proofread()
    save_as(robot, "Côte sud")

    saved = hexes(load_map(page.game, "côte sud").body)
    assert [cell for cell in saved if saved[cell]["owner"] == 2] == [(-3, 3), (-2, 3), (-1, 3), (0, 3)]
    assert saved[0, 3]["piece"] == "knight"
    robot.click("Play")
    assert len(robot.reach(Play).series.setup.agents) == 3
    robot.window.remove(robot.scene)
    robot.press("escape")
    assert robot.reach(MatchSetup).request.map == "côte sud"


def test_set_up_seats_as_many_as_the_saved_map_does(robot, page):
    save_as(robot, "duel")
    robot.press("escape")
    assert robot.reach(MatchSetup).request.brains[0] == "human"
    assert len(robot.scene.request.brains) == 2


def test_a_stroke_is_undone_and_redone_whole(robot, page):
    before = page.drafts.latest
    robot.drag(on_hex(page, -2, -2), on_hex(page, 1, -2), pygame.BUTTON_RIGHT)
    after = page.drafts.latest
    assert hexes(before).keys() - hexes(after).keys() == {(-2, -2), (-1, -2), (0, -2), (1, -2)}
    robot.press("z")
    assert page.drafts.latest == before
    robot.click("Redo")
    assert page.drafts.latest == after


def test_a_faulty_map_names_its_hex_and_is_neither_saved_nor_played(robot, page, home):
    robot.click_at(on_hex(page, -2, 4))
    looked_over(robot, page)
    assert robot.sees("Hex (-2, 4) is cut off")
    for button in ("Save", "Play"):
        robot.click(button)
        assert "hex (-2, 4) is cut off" in robot.reach(MessageDialog).text
        robot.press("escape")
    assert not (home / "hexwar/maps").exists()


@pytest.mark.parametrize("name", ["Lakeside", "medium", "../away"])
def test_a_name_that_is_taken_or_is_a_path_is_refused(robot, page, home, name):
    save_as(robot, name)
    assert repr(name) in robot.reach(MessageDialog).text
    assert not list(home.rglob("*.yaml"))


def test_a_map_that_the_user_has_is_replaced_only_on_their_word(robot, page, home):
    (mine := home / "hexwar/maps/mine.yaml").parent.mkdir(parents=True)
    mine.write_text("# by hand")
    save_as(robot, "Mine")
    robot.click("Go on drawing")
    assert mine.read_text() == "# by hand"
    save_as(robot, "Mine")
    robot.click("Replace it")
    assert len(load_map(page.game, "mine").body["hexes"]) == 33


def test_saving_over_a_map_keeps_what_it_says_of_itself(robot, page, home):
    (mine := home / "hexwar/maps/mine.yaml").parent.mkdir(parents=True)
    mine.write_text("kind: map\ngame: hexwar\nabout: My island.\nhexes: []")
    save_as(robot, "mine")
    robot.click("Replace it")
    assert "about: My island." in mine.read_text() and "owner" in mine.read_text()


def test_unsaved_work_outlives_the_window_unless_it_is_thrown_away(robot, page):
    robot.click_at(on_hex(page, -2, 3))
    drawn = page.drafts.latest
    robot.window.remove(page)  # as closing the window does
    robot.click("Edit map")
    robot.reach(EditorPage)
    robot.press("z", "escape")  # a look at the other map is no reason to lose it
    robot.click("Edit map")
    assert robot.reach(EditorPage).drafts.latest == drawn
    robot.press("escape")
    robot.click("Throw the changes away")
    robot.click("Edit map")
    assert robot.reach(EditorPage).drafts.latest != drawn


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_it_is_drawn_on_without_a_mouse(robot, page, device):
    def press(key, button):
        robot.press(key) if device == "keys" else robot.press_pad(button)

    page.gui.focus_on("Sheet")
    before = hexes(page.drafts.latest)
    press("return", pygame.CONTROLLER_BUTTON_A)
    assert hexes(page.drafts.latest) == before  # that press only took up the pen
    press("e", pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)  # from Land to Sea
    press("return", pygame.CONTROLLER_BUTTON_A)
    [first] = before.keys() - hexes(page.drafts.latest).keys()
    for _ in range(24):
        press("right", pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    press("return", pygame.CONTROLLER_BUTTON_A)
    [second] = before.keys() - hexes(page.drafts.latest).keys() - {first}
    assert second[0] > first[0]
    press("escape", pygame.CONTROLLER_BUTTON_B)
    assert robot.scene is page and page.gui.navigable
    robot.proofread()


def test_a_floor_plan_is_drawn_mended_saved_and_run(robot):
    """The blank plan is a room of 16 × 10 m, with 20 people in its west and an exit in its east wall."""
    page = open_blank(robot, "evacuation")

    def use(tool, start, end=None):
        robot.click(tool)
        robot.drag(on_sheet(page, *start), on_sheet(page, *(end or start)))

    use("Wall", (8, 0), (8.4, 10))  # nearly upright
    assert looked_over(robot, page).problem.location[:2] == ("people", 0)
    assert robot.sees("sealed")
    use("Door", (8, 5))
    use("Seating", (10, 2), (12, 3))
    use("Safe zone", (18, 2), (20, 8))
    robot.click("Alarm")
    assert looked_over(robot, page).figures["People"] == ["20"]
    save_as(robot, "two rooms")

    saved = load_map(page.game, "two rooms").body
    assert saved["walls"] == [[[8, 0], [8, 4.4]], [[8, 5.6], [8, 10]]]  # 1 m clear between their square ends
    assert (saved["tables"][0]["at"], saved["tables"][0]["size"], saved["alarm"]) == ([11, 2.5], [2, 1], 10)
    robot.click("Play")
    assert len(robot.reach(Play).series.setup.agents) == 20
