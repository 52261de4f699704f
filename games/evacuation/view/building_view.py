"""Draws the building and its crowd from frames, and lets the director work on it."""

import math
from types import MappingProxyType

from pygame import FRect, Vector2

from ai.messages import N_
from games.engine.frame import Frame
from games.engine.language import tr, trc
from games.engine.replay import Replay, descriptions
from games.engine.setup import Setup
from games.engine.storage.user_data import Profile, Storage
from games.evacuation import records
from games.evacuation.challenges import ChallengeProgress
from games.evacuation.floorplan.plan import plan_of
from games.evacuation.frame_stats import FrameStats
from games.evacuation.route_overlay import RouteOverlay
from games.evacuation.view import controls, effects, end_screen, hud, toolbar
from games.evacuation.view.batch_draw import BatchDrawer
from games.evacuation.view.console import Console
from games.evacuation.view.floor import LAWN, Floor
from games.evacuation.view.hazards import Hazards
from games.evacuation.view.layers import Layers
from games.evacuation.view.legend import Legend
from games.evacuation.view.overlays import Overlays
from games.evacuation.view.people import People
from games.ui.export.screenshots import CachedPicture
from games.ui.graphics import theme
from games.ui.graphics.brain_drawings import Geometry
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP
from games.ui.gui import Gui
from games.ui.view import View, Viewing

FLOOR, WHOLE = 2, 3  # the frames, counted from 1, in which these first show
MARGINS = 2.0  # metres of lawn, both sides together
ROUTE, FORCES, FIELD, SLOTS = N_("Route"), N_("Forces"), N_("Field"), N_("Slots")

STAT_NAMES = {
    "evacuated": N_("Evacuated"),
    "flow": N_("Flow"),
    "hurt": N_("People hurt"),
    "late": N_("Out too late"),
    "left_inside": N_("Left inside"),
    "peak_density": N_("Peak density"),
    "seconds": N_("Seconds"),
}


class EvacuationView(View):
    accent = (190, 164, 255)
    stat_names = STAT_NAMES
    goal = N_(
        "You direct a fire drill, and everyone must be out before the deadline. Sound the alarm, then close "
        "doors, drop crates or start a fire, and see how the crowd copes. Meet the challenges, or beat your time."
    )
    hints = controls.HINTS
    actions = controls.REBINDABLE
    marks = MappingProxyType(
        {
            "alarm": N_("The alarm sounds"),
            "fire": N_("A fire starts"),
            "close": N_("A door closes"),
            "all_out": N_("All are out"),
        }
    )
    editor = "games.evacuation.view.editor.plan_editor:FloorEditor"
    overlays = MappingProxyType({ROUTE: True, FORCES: True, FIELD: False, SLOTS: True})

    def __init__(self, setup: Setup, viewing: Viewing) -> None:
        super().__init__(setup, viewing)
        self.plan = plan_of(setup.map.body)
        self.camera.max_zoom_steps = 8
        self._floor = Floor(self.plan.drawing)
        self.console = Console(self._floor, self.camera, self.accent)
        routes = RouteOverlay(self.plan)
        self._people, self._layers = People(Legend(setup)), Layers(self.plan, self._floor, routes)
        self._hazards, self._overlays = Hazards(self._floor, self.plan.origin), Overlays(routes)
        self._exits = self.plan.drawing.exit_names(setup.map)
        self._latest_stats: tuple[Frame, FrameStats] | None = None
        self._progress: ChallengeProgress | None = None
        self._judged: FrameStats | None = None
        self._footer: tuple[object, CachedPicture] | None = None

    def change_setup(self, setup: Setup) -> None:
        if setup is not self.setup:
            self._people.legend = Legend(setup)
        super().change_setup(setup)

    def cut(self) -> None:
        super().cut()
        for part in (self._people, self._layers, self._hazards):
            part.cut()

    def animate(self, dt: float) -> None:
        super().animate(dt)
        self._people.animate(dt)
        self._hazards.animate(dt)

    def react(self, frame: Frame) -> None:
        if self.director and self._progress is None:
            self._progress = ChallengeProgress.of(Storage().profile())
        self._people.react(frame)
        self._layers.react(frame)
        effects.play(self, frame, self._floor)

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        stats, small = self._stats_of(frame), self.viewing.miniature
        inner = FRect(
            toolbar.WIDTH, hud.TOP, canvas.width - toolbar.WIDTH, canvas.height - hud.TOP - hud.FOOTER
        )
        self.console.field = canvas.rect if small else inner
        shown = self._floor.building if small else self._floor.extent
        self.camera.fit(shown.inflate(MARGINS, MARGINS), self.console.field)
        if (stage := self.next_stage(WHOLE)) < WHOLE:
            canvas.fill(LAWN)
            if stage == FLOOR:
                self._floor.draw(canvas, self.camera)
            return
        self._draw_building(BatchDrawer(canvas, self.camera), frame, stats)
        if small:
            return
        hud.draw_top(canvas, stats)
        self.console.draw(canvas, stats, directing=self.director is not None)
        if self._people.legend.mixed:
            self._people.legend.draw_legend(canvas, frame, (inner.right - GAP, inner.bottom - GAP))
        self._draw_footer(canvas.part((inner.bottomleft, (inner.width, hud.FOOTER))), frame, stats)

    def _draw_footer(self, canvas: Canvas, frame: Frame, stats: FrameStats) -> None:
        key = (frame.tick // records.TICKS_PER_DECISION, stats.by_exit)
        if self._footer is None or self._footer[0] != key:
            # What happens after the last has left earns nothing.
            if self._judged is None or self._judged.inside:
                self._judged = stats
            offered = self._progress.open_in(stats) if self._progress else []
            goals = {each: each.met(self._judged) for each in offered}
            paint = CachedPicture(lambda panel: hud.draw_footer(panel, stats, self._exits, goals, self._best))
            self._footer = key, paint
        self._footer[1].draw(canvas)

    def _draw_building(self, drawer: BatchDrawer, frame: Frame, stats: FrameStats) -> None:
        agent, places = self.inspected, self._people.places(frame)
        heat, trails = (name in self.console.views_on for name in toolbar.VIEWS)
        ground = self._layers.picture(drawer, frame, heat, trails, agent if self.shows(FIELD) else None)
        self._hazards.draw_below(drawer, ground, frame, self.time, stats.ringing and stats.inside > 0)

        def place_of(person: int) -> Vector2 | None:
            gone = frame["status"][person] == records.GONE
            return None if gone else Vector2(places[person].real, places[person].imag)

        self.choose_drawings(frame, Geometry(1), place_of)
        self.drawings.draw_grids(drawer.canvas)
        if agent is not None and self.shows(ROUTE):
            self._overlays.route(drawer, frame, agent, places[agent])
        self._people.draw(drawer, frame, self.viewing.miniature, size=0.55 if heat else 1)  # or they hide it
        self._hazards.draw_above(drawer, frame, self.time)
        self.particles.draw(drawer.canvas, self.camera)
        self.drawings.draw_shapes(drawer.canvas)
        if agent is None or frame["status"][agent] == records.GONE:
            return
        if self.shows(SLOTS):
            self._overlays.slots(drawer, frame, agent, places)
        drawer.canvas.circle(theme.WHITE, drawer.point(places[agent]), 0.45 * self.camera.zoom + 3, 2)
        if self.shows(FORCES) and not self.viewing.miniature:
            relaxation = self.setup.rules["forces"]["relaxation"]
            self._overlays.forces(drawer, frame, agent, places[agent], relaxation)

    def interact(self, canvas: Canvas, gui: Gui, frame: Frame) -> None:
        drawer = BatchDrawer(canvas, self.camera)
        picked = self.console.handle_input(drawer, gui, frame, self._stats_of(frame), self.director)
        self.inspected = self.inspected if picked is None else picked

    def command(self, agent: int, frame: Frame) -> None:
        """Does nothing, because the director changes the building and controls no person."""

    def agent_at(self, point: Vector2, frame: Frame) -> int | None:
        return self.console.person_at(point, frame)

    def agent_name(self, agent: int) -> str:
        return f"{super().agent_name(agent)} {agent + 1}"

    def agent_colour(self, agent: int) -> int:
        return int(self._people.legend.party[agent])

    def figures(self, frame: Frame, agent: int) -> dict[str, str]:
        stats = self._stats_of(frame)
        countdown = math.ceil(-(stats.since_alarm or 0))
        label, seconds = (tr("until the alarm"), countdown) if countdown > 0 else (tr("time"), stats.seconds)
        return {
            label: descriptions.clock(seconds),
            trc("people", "out"): str(stats.out),
            trc("people", "afraid"): str(stats.afraid),
            tr("peak per m²"): f"{stats.peak_density:.1f}",
        }

    def verdict(self, replay: Replay) -> str:
        return end_screen.verdict(self._stats_of(replay[len(replay) - 1]))

    def draw_summary(self, canvas: Canvas, replay: Replay) -> None:
        def draw_crowding(panel: Canvas) -> None:
            camera = Camera()
            camera.fit(self._floor.building.inflate(MARGINS, MARGINS), panel.rect)
            self._layers.draw_worst(BatchDrawer(panel, camera))

        end_screen.draw_summary(canvas, self._stats_of(replay[len(replay) - 1]), self._best, draw_crowding)

    @classmethod
    def draw_progress(cls, canvas: Canvas, profile: Profile) -> None:
        end_screen.draw_progress(canvas, ChallengeProgress.of(profile))

    @property
    def _best(self) -> float | None:
        return self._progress.best_at(self.setup) if self._progress else None

    def _stats_of(self, frame: Frame) -> FrameStats:
        if self._latest_stats is None or self._latest_stats[0] is not frame:
            self._latest_stats = frame, FrameStats.of(frame, self.plan.drawing.deadline)
        return self._latest_stats[1]
