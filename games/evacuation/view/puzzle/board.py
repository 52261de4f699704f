"""The planner's picture of the floor, on which the mouse, the arrows or a gamepad put things down."""

from dataclasses import replace

import numpy as np
import shapely
from pygame import Surface

from ai.schema import parse
from games.engine.game import Game
from games.engine.language import tr, translate
from games.engine.setup import Setup
from games.evacuation.floorplan.puzzle_schema import DELAY, GUIDES, ON_SITES, WIDEN, Fitting, Site
from games.evacuation.planning import Planning
from games.evacuation.rules import Rules
from games.evacuation.view import hud, props
from games.evacuation.view.batch_draw import BatchDrawer, as_points
from games.evacuation.view.figures import CALM, HEADS, OFFICE_WEAR, STANDING, Look, figure
from games.evacuation.view.floor import Floor
from games.evacuation.view.layers import Layers
from games.evacuation.view.puzzle import fittings
from games.evacuation.view.puzzle.tools import TOOLS
from games.evacuation.view.scenery import middle, outline
from games.ui import actions, sound
from games.ui.graphics import theme
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.shapes import cover
from games.ui.graphics.theme import GAP, Colour
from games.ui.gui import Gui
from games.ui.tips import draw_tip

GRID = 0.5  # metres between the places where a thing can stand
NEAR = 0.7  # metres; a click this near a thing is on it
MARGINS = 4.0
STEPS = {actions.MENU_UP: -1j, actions.MENU_DOWN: 1j, actions.MENU_LEFT: -1, actions.MENU_RIGHT: 1}


class Board:
    def __init__(self, game: Game, setup: Setup, planning: Planning, accent: Colour) -> None:
        self._game, self._setup, self._planning, self._accent = game, setup, planning, accent
        self._guidance = parse(Rules, setup.rules).guidance
        self.camera = Camera(shakes=False)
        self.tool = next(iter(planning.puzzle.prices), "")
        self.chosen_exit = ""
        self.last_run: Layers | None = None  # the floor shows where it was crowded
        self._sites = {site.name: shapely.Polygon(site.area) for site in planning.puzzle.sites}
        left, top, right, bottom = shapely.union_all([planning.floor.ground, *self._sites.values()]).bounds
        self._extent = (left - MARGINS / 2, top - MARGINS / 2, right - left + MARGINS, bottom - top + MARGINS)
        self._cursor = complex(round((left + right) / 2), round((top + bottom) / 2))  # without a mouse
        self._picture: tuple[object, Surface] | None = None

    @property
    def exit(self) -> str:
        """The exit that the next sign or warden shows."""
        exits = self._planning.exits
        return self.chosen_exit if self.chosen_exit in exits else next(reversed(exits), "")

    @property
    def _painter(self) -> fittings.PlanPainter:
        floor = self._planning.floor
        return fittings.PlanPainter(floor, self._guidance, floor.drawing.exit_names(self._planning.map))

    def take_up(self, tool: str, gui: Gui) -> None:
        """Without a mouse, the arrows then move a cursor over the floor, until Back is pressed."""
        self.tool, gui.navigable = tool, gui.input.device == "mouse"

    def draw(self, canvas: Canvas, gui: Gui) -> bool:
        """It returns whether the plan has changed, and raises a DefinitionError if a change is refused."""
        self.camera.fit(self._extent, canvas.rect)
        drawer = BatchDrawer(canvas, self.camera)
        if self._picture is None or self._picture[0] != (drawer.view_key, self._planning.plan):
            self._picture = (drawer.view_key, self._planning.plan), canvas.surface.copy()
            self._paint(drawer.onto(self._picture[1]))
        cover(canvas.surface, self._picture[1])
        place, used = self._point(canvas, gui)
        if place is None or (fitting := self._fitting_at(place)) is None:
            return False
        self._draw_cursor(drawer, fitting)
        if used:
            gui.input.forget_presses()
            self._planning.toggle(fitting)
            gui.speaker.play(sound.CLICK)
        return used

    def _point(self, canvas: Canvas, gui: Gui) -> tuple[complex | None, bool]:
        """Returns where the person is pointing, and whether they use the tool there."""
        input = gui.input
        if input.device == "mouse":
            gui.navigable, pointer = True, input.pointer(canvas)
            place = complex(*self.camera.to_world(pointer)) if canvas.rect.collidepoint(pointer) else None
            return place, input.pressed(actions.CLICK)
        if gui.navigable:
            return None, False
        if input.pressed(actions.BACK):
            gui.navigable = True
            input.forget_presses()
        moved = self._cursor + sum(step for action, step in STEPS.items() if gui.triggered(action)) * GRID
        if canvas.rect.collidepoint(self.camera.to_screen((moved.real, moved.imag))):
            self._cursor = moved
        canvas.circle(theme.WHITE, self.camera.to_screen((self._cursor.real, self._cursor.imag)), 5, 2)
        choose, back = map(input.control_name, (actions.CONFIRM, actions.BACK))
        words = tr("Arrows move. {choose} uses the tool, and {back} puts it down.", choose=choose, back=back)
        draw_tip(canvas, words, (canvas.width / 2, canvas.height - 8))
        return self._cursor, input.pressed(actions.CONFIRM)

    def _fitting_at(self, place: complex) -> Fitting | None:
        """Returns what a click would add to the plan or take from it. A tool for sites snaps to the nearest."""
        planning, point = self._planning, shapely.Point(place.real, place.imag)
        for fitting in planning.plan:
            if fitting.at and abs(complex(*fitting.at) - place) < NEAR:
                return fitting
        snapped = (round(place.real / GRID) * GRID, round(place.imag / GRID) * GRID)
        for site in sorted(planning.puzzle.sites, key=lambda site: self._sites[site.name].distance(point)):
            if site.tool == self.tool or self._is_on(site, place):
                return Fitting(tool=site.tool, site=site.name)
        if self.tool in (*ON_SITES, "") or not shapely.contains_xy(planning.floor.floor, *snapped):
            return None
        if self.tool in GUIDES and not self.exit:
            return None
        way = self.exit if self.tool in GUIDES else None
        return Fitting.model_validate({"tool": self.tool, "at": snapped, "exit": way})

    def _is_on(self, site: Site, place: complex) -> bool:
        """A site can be clicked with any tool in hand. A room leaves most of its floor to the other tools."""
        area = self._sites[site.name]
        return bool(
            (area.centroid if site.tool == DELAY else area).dwithin(
                shapely.Point(place.real, place.imag), NEAR
            )
        )

    def _draw_cursor(self, drawer: BatchDrawer, fitting: Fitting) -> None:
        planning, label = self._planning, tr(TOOLS[fitting.tool].label)
        place = complex(*fitting.at) if fitting.at else middle(self._sites[fitting.site or ""])
        if fitting.site is not None:
            drawer.line(theme.WHITE, outline(self._sites[fitting.site]), 0.08)
        elif fitting not in planning.plan:
            self._painter.draw_fitting(drawer, fitting)
        if fitting.exit:
            label = tr("{tool} ({exit})", tool=label, exit=translate(planning.exits[fitting.exit]))
        price = tr("{tool}: costs {price}", tool=label, price=planning.puzzle.prices[fitting.tool])
        words = tr("Take back") if fitting in planning.plan else price
        draw_tip(drawer.canvas, words, drawer.point(place - 0.8j))

    def _paint(self, drawer: BatchDrawer) -> None:
        plan = self._planning.floor
        floor = Floor(plan.drawing)
        floor.draw(drawer.canvas, self.camera)
        if self.last_run:
            self.last_run.wash_worst(drawer)
            floor.draw_walls(drawer)
        for heap in (heap for quake in plan.drawing.quakes for heap in quake.rubble):
            drawer.canvas.polygon(theme.fade(theme.BAD, 0.35), [*map(drawer.point, as_points(heap))])
            fittings.draw_tag(drawer, tr("will collapse"), middle(shapely.Polygon(heap)), theme.BAD)
        self._paint_people(drawer)
        for outbreak in plan.drawing.fires:
            drawer.sprite(props.flame(0), complex(*outbreak.at), size=0.7)
        self._painter.draw(drawer)
        self._paint_what_people_know(drawer)
        bought = {fitting.site for fitting in self._planning.plan}
        for site in self._planning.puzzle.sites:
            self._paint_site(drawer, site, site.name in bought)
        if self.last_run:
            hud.draw_heat_key(drawer.canvas, (GAP, drawer.canvas.height - GAP))

    def _paint_people(self, drawer: BatchDrawer) -> None:
        opening = self._game.create(replace(self._setup, map=self._planning.map), range(1)).snapshot(0).arrays
        facings = np.exp(1j * np.radians(opening["facing"]))
        for number, (place, facing) in enumerate(zip(as_points(opening["position"]), facings, strict=True)):
            look = Look(len(theme.TEAMS) + number % len(OFFICE_WEAR), number % len(HEADS), STANDING, CALM)
            drawer.sprite(figure(look), place, facing, 1.1)

    def _paint_what_people_know(self, drawer: BatchDrawer) -> None:
        exits = self._planning.exits
        for party in self._planning.floor.drawing.people:
            if names := [translate(exits[name]) for name in party.knows or () if name in exits]:
                area, words = (
                    shapely.Polygon(party.area),
                    tr("they know only: {exits}", exits=", ".join(names)),
                )
                edge = area.bounds[1 if area.centroid.y < self._planning.floor.ground.centroid.y else 3]
                fittings.draw_tag(drawer, words, complex(area.centroid.x, edge), theme.TEXT)

    def _paint_site(self, drawer: BatchDrawer, site: Site, bought: bool) -> None:
        area, colour = self._sites[site.name], theme.GOOD if bought else self._accent
        if not bought and site.tool != DELAY:
            drawer.canvas.polygon(theme.fade(colour, 0.3), [*map(drawer.point, outline(area))])
        drawer.line(colour, outline(area), 0.05)
        if not bought:
            # The badge of a door that can be widened is above it, so that its present width can be seen.
            badge = complex(area.centroid.x, area.bounds[1] - 0.3) if site.tool == WIDEN else middle(area)
            drawer.canvas.circle(theme.fade(theme.INK, 0.85), drawer.point(badge), 15)
            drawer.canvas.circle(colour, drawer.point(badge), 15, 2)
            drawer.canvas.sprite(TOOLS[site.tool].picture, drawer.point(badge), 10)
