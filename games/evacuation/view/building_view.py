"""Draws the building and its crowd from frames, and lets the director work on it."""

import math
from dataclasses import replace
from types import MappingProxyType

from pygame import FRect, Vector2

from ai.messages import N_
from ai.schema import parse
from games.engine.campaign import Mission
from games.engine.frame import Frame
from games.engine.language import tr, trc
from games.engine.progression import progression_of
from games.engine.replay import Replay, descriptions
from games.engine.session.requests import build_setup
from games.engine.setup import Request, Setup
from games.engine.storage.user_data import Profile, Storage
from games.evacuation import puzzles, records
from games.evacuation.challenges import ChallengeProgress
from games.evacuation.floorplan.plan import plan_of
from games.evacuation.frame_stats import FrameStats
from games.evacuation.game import Evacuation
from games.evacuation.progression import EvacuationProgression, first_tool
from games.evacuation.route_overlay import RouteOverlay
from games.evacuation.rules import Guidance
from games.evacuation.view import controls, effects, end_screen, hud, props, toolbar
from games.evacuation.view.batch_draw import BatchDrawer
from games.evacuation.view.console import Console
from games.evacuation.view.floor import LAWN, Floor
from games.evacuation.view.hazards import Hazards
from games.evacuation.view.layers import Layers
from games.evacuation.view.legend import Legend
from games.evacuation.view.overlays import Overlays
from games.evacuation.view.people import People
from games.evacuation.view.puzzle.fittings import PlanPainter
from games.evacuation.view.puzzle.planner import Planner
from games.evacuation.view.puzzle.tools import TOOLS
from games.ui.export.screenshots import CachedPicture
from games.ui.graphics import theme
from games.ui.graphics.brain_drawings import Geometry
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Sprite
from games.ui.graphics.theme import GAP
from games.ui.gui import Gui
from games.ui.pages import Page, PageContext
from games.ui.tips import draw_tip
from games.ui.view import View, Viewing

FLOOR, WHOLE = 2, 3  # the frames, counted from 1, in which these first show
MARGINS = 2.0  # metres of lawn, both sides together
PUZZLE_SPEED, DECIDED_SPEED = 2, 16  # the speed of time in a puzzle, and once only the result is left to see
TIP_SECONDS = 16  # of a puzzle's run
LATE_SPEED = 4  # in a puzzle that has missed its deadline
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
        "Everyone must be out before the deadline. In a puzzle, you plan first and then watch: click a person "
        "to see what it knows and why it acts. In free play, you also have the alarm, doors, crates and fire."
    )
    hints = controls.HINTS
    actions = controls.REBINDABLE
    marks = MappingProxyType(
        {
            "alarm": N_("The alarm sounds"),
            "fire": N_("A fire starts"),
            "quake": N_("An earthquake"),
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
        self._exits, self._goals = self.plan.drawing.exit_names(setup.map), puzzles.goals(self.plan.drawing)
        guidance = parse(Guidance, setup.rules.get("guidance", {}))
        self._hazards = Hazards(self._floor, self.plan, PlanPainter(self.plan, guidance, self._exits))
        self._overlays = Overlays(routes)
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

    @property
    def replan_label(self) -> str:
        return N_("Change the plan") if self._goals and self.setup.taken_over is None else ""

    def least_speed(self, frame: Frame) -> float:
        stats = self._stats_of(frame)
        if not stats.inside or (self._goals and stats.trapped == stats.inside):
            return DECIDED_SPEED
        return 0 if not self._goals else LATE_SPEED if stats.late else PUZZLE_SPEED

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        stats, small = self._stats_of(frame), self.viewing.miniature
        inner = FRect(
            toolbar.WIDTH, hud.TOP, canvas.width - toolbar.WIDTH, canvas.height - hud.TOP - hud.FOOTER
        )
        self.console.field = canvas.rect if small else inner
        shown = self._floor.building if small else self._floor.extent
        self.camera.fit(
            shown.inflate(MARGINS, MARGINS * (2 if self._goals or not small else 1)), self.console.field
        )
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
        if self.director and self._goals and self.inspected is None and stats.seconds < TIP_SECONDS:
            draw_tip(canvas, tr("Click a person to see why it acts."), (inner.centerx, inner.y + 32))
        if self.director and not stats.inside and (frame["status"] == records.OUT).any():
            hud.draw_result(canvas, (inner.centerx, inner.y + 104), self._verdict(stats), stats)
        if self._people.legend.mixed:
            self._people.legend.draw_legend(canvas, frame, (inner.right - GAP, inner.bottom - GAP))
        self._draw_footer(canvas.part((inner.bottomleft, (inner.width, hud.FOOTER))), frame, stats)

    def _draw_footer(self, canvas: Canvas, frame: Frame, stats: FrameStats) -> None:
        key = (frame.tick // records.TICKS_PER_DECISION, stats.by_exit)
        if self._footer is None or self._footer[0] != key:
            # What happens after the last has left earns nothing.
            if self._judged is None or self._judged.inside:
                self._judged = stats
            offered = self._goals.values() or (self._progress.open_in(stats) if self._progress else [])
            goals = {each: each.met(self._judged) for each in offered}
            paint = CachedPicture(
                lambda panel: hud.draw_footer(panel, stats, self._exits, goals, self._best, bool(self._goals))
            )
            self._footer = key, paint
        self._footer[1].draw(canvas)

    def _draw_building(self, drawer: BatchDrawer, frame: Frame, stats: FrameStats) -> None:
        agent, places = self.inspected, self._people.places(frame)
        heat, trails = (name in self.console.views_on for name in toolbar.VIEWS)
        ground = self._layers.picture(drawer, frame, heat, trails, agent if self.shows(FIELD) else None)
        flashing = stats.ringing and stats.inside > 0 and not heat  # its red glow would look like a crush
        self._hazards.draw_below(drawer, ground, frame, self.time, flashing)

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
        return self._verdict(self._stats_of(replay[len(replay) - 1]))

    def _verdict(self, stats: FrameStats) -> str:
        return (
            end_screen.puzzle_verdict(stats, self.plan.drawing) if self._goals else end_screen.verdict(stats)
        )

    def draw_summary(self, canvas: Canvas, replay: Replay) -> None:
        def draw_crowding(panel: Canvas) -> None:
            camera = Camera()
            camera.fit(self._floor.building.inflate(MARGINS, MARGINS), panel.rect)
            self._layers.draw_worst(BatchDrawer(panel, camera))

        end_screen.draw_summary(canvas, self._stats_of(replay[len(replay) - 1]), self._best, draw_crowding)

    @classmethod
    def draw_progress(cls, canvas: Canvas, profile: Profile) -> None:
        campaign = EvacuationProgression(Evacuation())
        end_screen.draw_progress(canvas, ChallengeProgress.of(profile))
        held = sum(map(len, campaign.medals(profile).values()))
        total = sum(len(mission.medals) for mission in campaign.missions)
        tally = tr("Puzzle medals: {held} of {total}", held=held, total=total)
        canvas.text(tally, (canvas.width, 10), colour=theme.WARN, anchor="midright", face="bold")

    @classmethod
    def badge(cls, mission: Mission) -> Sprite:
        """The first tool that the puzzle offers. It need not be the one that solves it."""
        tool = first_tool(mission)
        return TOOLS[tool].picture if tool else props.flame(0)

    @classmethod
    def briefing(cls, context: PageContext, request: Request) -> Page | None:
        """A puzzle is planned before each run."""
        request = progression_of(context.game).next_match(context.profile, request)
        setup = build_setup(context.game, replace(request, brains=()))
        is_puzzle = plan_of(setup.map.body).drawing.puzzle
        return Planner(context, request, setup, cls.accent) if is_puzzle else None

    @property
    def _best(self) -> float | None:
        return self._progress.best_at(self.setup) if self._progress else None

    def _stats_of(self, frame: Frame) -> FrameStats:
        if self._latest_stats is None or self._latest_stats[0] is not frame:
            self._latest_stats = frame, FrameStats.of(frame, self.plan.drawing.deadline)
        return self._latest_stats[1]
