"""The screen of a campaign: every mission with its medals, and the briefing of the one that is chosen."""

import math
from collections.abc import Callable

from pygame import FRect

from ai.messages import N_
from games.app.screens.common import logo
from games.app.screens.common.brain_picker import BrainPicker, short_name
from games.app.screens.common.new_brain import NewBrain
from games.app.screens.common.preview import Preview
from games.engine.campaign import Campaign, Mission
from games.engine.files import folders
from games.engine.language import tr, translate
from games.engine.setup import HUMAN, Request
from games.engine.storage.user_data import Storage
from games.ui import medals
from games.ui.export.screenshots import view_class
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, MARGIN, ROW
from games.ui.window import Scene, Window

COLUMNS, TALLEST_TILE = 3, 128
PICTURE, WIDE_PICTURE_HEIGHT = (280, 168), 230
GOAL_HEIGHT = 27
START = N_("Start")


class MissionList(Scene):
    def __init__(self, window: Window, campaign: Campaign, play: Callable[[Request], None]) -> None:
        super().__init__(window)
        self.campaign, self._play = campaign, play
        self._view = view_class(campaign.game)
        self._preview, self._picker = Preview(campaign.game), BrainPicker(self, campaign.game)
        self._player = HUMAN
        self.choose(campaign.next_mission(Storage().profile()))
        self.shown()

    def shown(self) -> None:
        self._medals = self.campaign.medals(Storage().profile())
        self._picker.refresh()
        # The user's own brains come first, since the shipped ones earn no medals.
        shipped = folders.shipped(self.campaign.game.name, "brains")
        names = [item.name for item in self._picker.suitable(0)]
        self._brains = sorted(names, key=lambda name: name.removeprefix(folders.BUILTIN) in shipped)

    def choose(self, mission: Mission) -> None:
        self.mission, self._shows_hint = mission, False
        self.gui.focus_on(START)

    def frame(self, canvas: Canvas, dt: float) -> None:
        canvas = logo.centred(canvas)
        tiles, briefing = logo.two_panels(canvas, 0.54)
        self._draw_briefing(briefing, dt)
        self._draw_tiles(tiles)
        held, missions = sum(map(len, self._medals.values())), self.campaign.missions
        tally = f"{held} / {sum(len(mission.medals) for mission in missions)}"
        place = canvas.text(tally, (canvas.width - MARGIN, 52), theme.LARGE, anchor="midright", face="bold")
        medals.draw_medal(canvas, (place.left - 22, place.centery), 13, held=True)
        self._picker.draw_tips(canvas)
        logo.page_head(self, canvas, self.campaign.title)

    def _draw_tiles(self, canvas: Canvas) -> None:
        missions = self.campaign.missions
        width = (canvas.width + GAP) / COLUMNS
        height = min((canvas.height + GAP) / math.ceil(len(missions) / COLUMNS), TALLEST_TILE)
        for place, mission in enumerate(missions):
            row, column = divmod(place, COLUMNS)
            tile = FRect(column * width, row * height, width - GAP, height - GAP)
            touch = self.gui.area(canvas, tile, key=f"Mission {place + 1}")
            self.gui.background(canvas, tile, touch)
            if mission is self.mission and not touch.focused:
                canvas.panel(tile, theme.fade(theme.INK, 0), GAP, self._view.accent, 2)
            self._draw_tile(canvas.part(tile.inflate(-20, -12)), mission, place + 1)
            if touch.chosen:
                self.choose(mission)

    def _draw_tile(self, canvas: Canvas, mission: Mission, number: int) -> None:
        left, bottom = 0, canvas.height - 12
        badge = self._view.badge(mission)
        if badge and self._view.portrait(mission):
            canvas.sprite(badge, (27, 33), 27 / badge.extent)
            left = 62
        elif badge:  # without a character the titles are longer, and need the whole width
            canvas.sprite(badge, (canvas.width - 20, bottom - 10), 20 / badge.extent)
        room = canvas.width - left
        canvas.text(translate(mission.title), (left, 12), face="bold", width=room)
        subtitle, size = translate(mission.subtitle), theme.SMALL - 1
        canvas.paragraph(subtitle, (left, 25), room, size, theme.MUTED, height=bottom - 34)
        if mission.medals:
            canvas.text(str(number), (2, bottom), theme.SMALL, theme.MUTED, face="bold")
        first = (max(left, 28) + 8, bottom)
        medals.draw_medal_row(canvas, first, mission, self._medals.get(mission.name, ()))

    def _draw_briefing(self, canvas: Canvas, dt: float) -> None:
        mission, accent = self.mission, self._view.accent
        y = self._draw_controls(canvas)
        picture = FRect((canvas.width - PICTURE[0], 56), PICTURE)
        if portrait := self._view.portrait(mission):
            canvas.sprite(portrait, (picture.left / 2 - GAP, picture.centery), 84 / portrait.extent)
        else:
            picture = FRect(0, picture.top, canvas.width, WIDE_PICTURE_HEIGHT)
        self._preview.draw(canvas.part(picture), mission.request, dt)
        canvas.round_corners(picture, theme.PANEL)
        title = translate(mission.title)
        canvas.text(title, (0, 12), theme.HEADING, accent, face="bold", width=canvas.width)
        canvas.text(translate(mission.subtitle), (0, 40), colour=theme.MUTED, width=canvas.width)

        if mission.medals:
            y -= GOAL_HEIGHT * len(mission.medals) + GAP
            goals = canvas.part((0, y, canvas.width, GOAL_HEIGHT * len(mission.medals)))
            medals.draw_goals(goals, mission, self._medals.get(mission.name, ()))
        text, ink = (mission.hint, theme.WARN) if self._shows_hint else (mission.about, theme.TEXT)
        top = picture.bottom + GAP
        canvas.paragraph(translate(text), (0, top), canvas.width, colour=ink, height=y - top - GAP / 2)

    def _draw_controls(self, canvas: Canvas) -> float:
        """Draws them at the bottom, and returns the y of their top."""
        mission, top = self.mission, canvas.height - 48
        start = FRect(0, top, canvas.width - (128 + GAP) * bool(mission.hint), 48)
        if self.gui.button(canvas, start, tr(START), self._view.accent):
            self._play(
                mission.played_by(self._player or mission.answer) if mission.answer else mission.request
            )
        lit = theme.WARN if self._shows_hint else None
        if mission.hint and self.gui.button(canvas, (canvas.width - 128, top, 128, 48), tr("Hint"), lit):
            self._shows_hint = not self._shows_hint
        if not mission.answer:
            return top
        new = FRect(canvas.width - 128, top - ROW - GAP, 128, ROW)
        if self.gui.button(canvas, new, tr("New brain")):
            self.window.push(NewBrain(self.window, self.campaign.game, self._view.accent, self._seat))
        row = FRect(100, new.y, new.left - 100 - ROW - 2 * GAP, ROW)
        canvas.text(tr("Played by"), (0, row.centery), colour=theme.MUTED, width=row.left - GAP)
        players = {
            HUMAN: tr("You"),
            **{name: short_name(name) for name in self._brains},
            "": tr("The answer"),
        }
        names = list(players)
        index = names.index(self._player) if self._player in players else 0
        self._player = names[self.gui.chooser(canvas, row, N_("Played by"), [*players.values()], index)]
        beside = (row.right + GAP, row.y, ROW, ROW)
        self._picker.button(canvas, beside, key="player", entrant=0, now="", accept=self._seat)
        return row.top

    def _seat(self, brain: str) -> None:
        self.shown()
        self._player = brain
