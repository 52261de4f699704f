"""Draws the building and its crowd from frames, and lets the director work on it."""

import math
from types import MappingProxyType

from pygame import FRect, Vector2

from ai.messages import N_
from games.engine.frame import Frame
from games.engine.language import tr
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
from games.evacuation.view.floor import Floor
from games.evacuation.view.hazards import Hazards
from games.evacuation.view.layers import Layers
from games.evacuation.view.legend import Legend
from games.evacuation.view.overlays import Overlays
from games.evacuation.view.people import People
from games.ui.graphics import theme
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP
from games.ui.gui import Gui
from games.ui.screenshots import Screenshot
from games.ui.view import View, Viewing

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
        self.camera.most_zoom_steps = 8
        self._floor = Floor(self.plan.drawing)
        self.console = Console(self._floor, self.camera, self.accent)
        ways = RouteOverlay(self.plan)
        self._people, self._layers = People(Legend(setup)), Layers(self.plan, self._floor, ways)
        self._hazards, self._overlays = Hazards(self._floor, self.plan.origin), Overlays(ways)
        self._exits = [*map(self.plan.drawing.exit_name, range(len(self.plan.exits)))]
        self._tallied: tuple[Frame, FrameStats] | None = None
        self._record: ChallengeProgress | None = None
        self._judged: FrameStats | None = None
        self._foot: tuple[object, Screenshot] | None = None

    def recast(self, setup: Setup) -> None:
        if setup is not self.setup:
            self._people.cast = Legend(setup)
        super().recast(setup)

    def cut(self) -> None:
        super().cut()
        for part in (self._people, self._layers, self._hazards):
            part.cut()

    def animate(self, dt: float) -> None:
        super().animate(dt)
        self._people.animate(dt)
        self._hazards.animate(dt)

    def react(self, frame: Frame) -> None:
        if self.director and self._record is None:
            self._record = ChallengeProgress.of(Storage().profile())
        self._people.react(frame)
        self._layers.react(frame)
        effects.play(self, frame, self._floor)

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        run, small = self._tally(frame), self.viewing.miniature
        inner = FRect(
            toolbar.WIDTH, hud.TOP, canvas.width - toolbar.WIDTH, canvas.height - hud.TOP - hud.FOOT
        )
        self.console.field = canvas.rect if small else inner
        shown = self._floor.building if small else self._floor.extent
        self.camera.fit(shown.inflate(MARGINS, MARGINS), self.console.field)
        self._draw_building(BatchDrawer(canvas, self.camera), frame, run)
        if small:
            return
        hud.draw_top(canvas, run)
        self.console.draw(canvas, run, directing=self.director is not None)
        if self._people.cast.mixed:
            self._people.cast.draw_legend(canvas, frame, (inner.right - GAP, inner.bottom - GAP))
        self._draw_foot(canvas.part((inner.bottomleft, (inner.width, hud.FOOT))), frame, run)

    def _draw_foot(self, canvas: Canvas, frame: Frame, run: FrameStats) -> None:
        news = (frame.tick // records.TICKS_PER_DECISION, run.by_exit)
        if self._foot is None or self._foot[0] != news:
            # What happens after the last has left earns nothing.
            if self._judged is None or self._judged.inside:
                self._judged = run
            offered = self._record.open_in(run) if self._record else []
            goals = {each: each.met(self._judged) for each in offered}
            paint = Screenshot(lambda panel: hud.draw_foot(panel, run, self._exits, goals, self._best))
            self._foot = news, paint
        self._foot[1].draw(canvas)

    def _draw_building(self, lens: BatchDrawer, frame: Frame, run: FrameStats) -> None:
        agent, places = self.inspected, self._people.places(frame)
        heat, trails = (name in self.console.views_on for name in toolbar.VIEWS)
        ground = self._layers.picture(lens, frame, heat, trails, agent if self.shows(FIELD) else None)
        self._hazards.draw_below(lens, ground, frame, self.time, run.ringing and run.inside > 0)
        if agent is not None and self.shows(ROUTE):
            self._overlays.route(lens, frame, agent, places[agent])
        self._people.draw(lens, frame, self.viewing.miniature, size=0.55 if heat else 1)  # or they hide it
        self._hazards.draw_above(lens, frame, self.time)
        self.particles.draw(lens.canvas, self.camera)
        if agent is None or frame["status"][agent] == records.GONE:
            return
        if self.shows(SLOTS):
            self._overlays.slots(lens, frame, agent, places)
        lens.canvas.circle(theme.WHITE, lens.point(places[agent]), 0.45 * self.camera.zoom + 3, 2)
        if self.shows(FORCES) and not self.viewing.miniature:
            self._overlays.forces(lens, frame, agent, places[agent], self.setup.rules["forces"]["relaxation"])

    def interact(self, canvas: Canvas, gui: Gui, frame: Frame) -> None:
        picked = self.console.work(
            BatchDrawer(canvas, self.camera), gui, frame, self._tally(frame), self.director
        )
        self.inspected = self.inspected if picked is None else picked

    def command(self, agent: int, frame: Frame) -> None:
        """Nobody is played by hand: the director gives directions instead."""

    def agent_at(self, point: Vector2, frame: Frame) -> int | None:
        return self.console.person_at(point, frame)

    def agent_name(self, agent: int) -> str:
        return f"{self.setup.brain_of(agent).name} {agent + 1}"

    def agent_colour(self, agent: int) -> int:
        return int(self._people.cast.party[agent])

    def figures(self, frame: Frame, agent: int) -> dict[str, str]:
        run = self._tally(frame)
        countdown = math.ceil(-(run.since_alarm or 0))
        label, seconds = (tr("until the alarm"), countdown) if countdown > 0 else (tr("time"), run.seconds)
        return {
            label: descriptions.clock(seconds),
            tr("out", context="people"): str(run.out),
            tr("afraid", context="people"): str(run.afraid),
            tr("peak per m²"): f"{run.peak_density:.1f}",
        }

    def verdict(self, replay: Replay) -> str:
        return end_screen.verdict(self._tally(replay[len(replay) - 1]))

    def draw_summary(self, canvas: Canvas, replay: Replay) -> None:
        def draw_crowding(panel: Canvas) -> None:
            camera = Camera()
            camera.fit(self._floor.building.inflate(MARGINS, MARGINS), panel.rect)
            self._layers.draw_worst(BatchDrawer(panel, camera))

        end_screen.draw_summary(canvas, self._tally(replay[len(replay) - 1]), self._best, draw_crowding)

    @classmethod
    def draw_progress(cls, canvas: Canvas, profile: Profile) -> None:
        end_screen.draw_record(canvas, ChallengeProgress.of(profile))

    @property
    def _best(self) -> float | None:
        return self._record.best_at(self.setup) if self._record else None

    def _tally(self, frame: Frame) -> FrameStats:
        if self._tallied is None or self._tallied[0] is not frame:
            self._tallied = frame, FrameStats.of(frame, self.plan.drawing.deadline)
        return self._tallied[1]
