"""Draws the battle from frames, and lets a person fight in it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from pygame import FRect, Vector2

from ai.messages import N_, joined, shipped_name
from ai.schema import parse
from games.engine.controllers import Command
from games.engine.frame import Frame
from games.engine.kernels.tiles import TILE
from games.engine.language import english, tr, translate
from games.engine.replay import Replay
from games.engine.setup import Setup
from games.engine.storage.user_data import Profile
from games.squad import records
from games.squad.expedition.backdrop import land_in
from games.squad.progression import STANDARD
from games.squad.rules import ALLY, FRIENDS, PLAYER, Rules, is_run, outdoors, seats
from games.squad.view import colours, end_screen, names, overlay_flags
from games.squad.view.arena.scenery import ArenaField
from games.squad.view.characters.actors import Actors
from games.squad.view.characters.figures import Figure
from games.squad.view.controls import (
    CALL,
    CHEER,
    GIVE_UP,
    JOINT_MOVE,
    NEXT_WEAPON,
    SLOTS,
    STRIKE,
    USE,
    Controls,
)
from games.squad.view.debug import overlays, skeleton_overlay
from games.squad.view.effects import Effects
from games.squad.view.field import Field, Upright
from games.squad.view.hud import call_banner, labels, prompts, status_bars
from games.squad.view.outdoors.landscape import OutdoorField
from games.squad.view.run.field import RunField
from games.squad.view.visibility import is_present, is_spotted
from games.ui import actions
from games.ui.control_names import PAD_NAMES
from games.ui.graphics import theme
from games.ui.graphics.brain_drawings import Geometry
from games.ui.graphics.canvas import Canvas
from games.ui.gui import Gui
from games.ui.view import Hint, View, Viewing

MARGIN = 6.0  # metres beyond the picture, within which a figure may still reach into it
POSES, MINIATURE_POSES = 3, 2  # bodies that take a new pose in a usual frame
GROUND, FIGURES, AIR = 2, 3, 4  # the frames, counted from 1, in which these layers first show
UNSPOTTED = 0.45  # the opacity, for an onlooker, of a creature that the squad does not know of

STAT_NAMES = {
    "contento_share": N_("Share of time contento"),
    "desprecio_share": N_("Share in desprecio"),
    "falls": N_("Falls"),
    "help_answered_share": N_("Calls answered"),
    "kills": N_("Kills"),
    "partner_distance": N_("Distance to partner"),
}
RUN_MARKS = {"wave": N_("Wave"), "upgrade": N_("gets an upgrade")}

RUN_GOAL = N_("Beat every wave of robots, and then their overseer.")
ARENA_GOAL = N_("Down as many robots as you can.")
OUTDOOR_GOAL = N_("Follow the yellow marker from one objective to the next.")
FEELINGS = N_(
    "The fight ends when you and your ally are both down. If you fight well and answer its calls, your ally feels "
    "contento, or gladness, and grows bold. If you shoot it or leave it lying, it feels desprecio, or contempt, and "
    "will leave you lying too."
)


class SquadView(View):
    accent = (96, 214, 170)
    stat_names = STAT_NAMES
    goal_names = names.SHIPPED
    has_difficulties = True
    goal = joined(" ", (RUN_GOAL, FEELINGS))
    hints: Sequence[Hint] = (
        Hint(N_("Move"), (actions.UP, actions.LEFT, actions.DOWN, actions.RIGHT), N_("Left stick")),
        Hint(N_("Aim"), (N_("Mouse"),), N_("Right stick")),
        Hint(N_("Fire"), (N_("Left click"), actions.PRIMARY), N_("Right trigger")),
        Hint(STRIKE.label, (N_("Right click"), STRIKE), N_("Left trigger")),
        Hint(N_("Pick up; hold to revive"), (USE,), PAD_NAMES[USE.pad[0]]),
        Hint(N_("Change weapon"), (*SLOTS, NEXT_WEAPON), PAD_NAMES[NEXT_WEAPON.pad[0]]),
        *(
            Hint(action.label, (action,), PAD_NAMES[action.pad[0]])
            for action in (JOINT_MOVE, CALL, CHEER, GIVE_UP)
        ),
    )
    actions = (STRIKE, USE, CALL, CHEER, GIVE_UP, *SLOTS, NEXT_WEAPON, JOINT_MOVE)
    marks: Mapping[str, str] = MappingProxyType(
        {
            "down": N_("goes down"),
            "revive": N_("is revived"),
            "feel": N_("feels"),
            "kill": N_("is downed"),
            "objective": N_("gets further:"),
            "joint_move": N_("joins in the joint move"),
        }
    )
    overlays = overlay_flags.IN_ARENA

    def __init__(self, setup: Setup, viewing: Viewing) -> None:
        if outdoors(setup):
            self.overlays = overlay_flags.OUTDOORS
        if is_run(setup.map):  # its two hundred kills would hide every other mark
            self.marks = {kind: words for kind, words in self.marks.items() if kind != "kill"} | RUN_MARKS
        else:
            self.goal = joined(" ", (OUTDOOR_GOAL if outdoors(setup) else ARENA_GOAL, FEELINGS))
            self.hints = [hint for hint in self.hints if {NEXT_WEAPON, JOINT_MOVE}.isdisjoint(hint.keys)]
        super().__init__(setup, viewing)
        self._rules, self._kinds = parse(Rules, setup.rules), seats(setup)
        self._fields: dict[int, Field] = {}
        self._controls = Controls()
        self._drawn_at = 0.0
        seconds = self._rules.expedition.seconds if outdoors(setup) else self._rules.round_seconds
        seconds = self._rules.of_run.seconds if is_run(setup.map) else seconds
        self._limit = None if setup.humans else seconds  # it stays, even if someone takes over
        self.cut()

    def agent_name(self, agent: int) -> str:
        if agent in self.setup.humans:
            return tr("You")
        name = super().agent_name(agent)
        if english(name) != self.setup.brain_of(agent).name:  # a call sign needs no more
            return name
        return names.agent_label(self._kinds[agent], name)

    def team_name(self, team: int) -> str:
        if team == records.FRIEND_TEAM:
            return tr("the squad")
        return tr("the creatures") if outdoors(self.setup) else tr("the robots")

    def versus(self) -> str:
        if not self.setup.humans:
            return super().versus()
        friends = " + ".join(map(self.agent_name, FRIENDS))
        difficulty = translate(self.setup.preset or shipped_name(STANDARD))
        return f"{friends} vs {self.team_name(1 - records.FRIEND_TEAM)} ({difficulty})"  # English

    def agent_colour(self, agent: int) -> int:
        return colours.PALETTE[self._kinds[agent]]

    def cut(self) -> None:
        super().cut()
        self._effects = Effects(self, self._kinds)
        poses = MINIATURE_POSES if self.viewing.miniature else POSES
        self._actors = Actors(self._kinds, self._rules, self._effects, poses)

    def react(self, frame: Frame) -> None:
        self._effects.react(frame, self._field(frame).subject(frame))
        self._field(frame).react(frame)

    def _field(self, frame: Frame) -> Field:
        """Outdoors, each round has a land of its own."""
        key = frame.round if outdoors(self.setup) else 0
        if key not in self._fields:
            paces = self._rules.expedition.land.pace
            land = land_in(frame.backdrop, paces) if outdoors(self.setup) else None
            indoors = RunField if is_run(self.setup.map) else ArenaField
            field = OutdoorField(self, self._rules, land) if land else indoors(self, self._rules)
            self._fields = {key: field}
        return self._fields[key]

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        field, miniature = self._field(frame), self.viewing.miniature
        screen = canvas.rect if miniature else status_bars.field(canvas)
        field.aim_camera(screen, frame, abs(self.time - self._drawn_at))
        self._drawn_at = self.time
        stage = self.next_stage(AIR)
        if stage < GROUND:
            canvas.fill(theme.BACKGROUND)
            return
        figures = self._pose_figures(canvas, frame) if stage >= FIGURES else []
        inspected = next((figure for figure in figures if figure.agent == self.inspected), None)

        canvas.surface.set_clip(canvas.pixels(screen))  # the HUD covers the rest
        field.draw_ground(canvas, frame)
        self.choose_drawings(frame, Geometry(TILE), lambda agent: _place_in_play(frame, agent))
        self.drawings.draw_grids(canvas)
        field.draw_props(canvas, frame)
        if inspected and (inspected.standing or inspected.agent in FRIENDS):
            overlays.draw_overlays(canvas, inspected, self.overlays_on & self.overlays.keys())
        for figure in figures:
            figure.draw_ground(canvas)
        uprights: list[Upright] = [(figure.depth, figure.draw) for figure in figures]
        uprights += field.uprights(canvas, frame, [figure.place for figure in figures if figure.standing])
        for _, draw in sorted(uprights, key=lambda upright: upright[0]):
            draw(canvas)
        field.draw_bullets(canvas, frame, self._kinds)
        self.particles.draw(canvas, self.camera)
        if stage >= AIR:
            field.draw_air(canvas, frame)
        self.drawings.draw_shapes(canvas)
        canvas.surface.set_clip(None)
        if miniature:
            return
        for figure in figures:
            labels.draw_gauge(canvas, figure)
            call_banner.mark_attacker(canvas, figure)
        if stage >= FIGURES:
            field.draw_guidance(canvas, frame, self._effects)
        bubbles: list[FRect] = []
        player = next((figure for figure in figures if figure.agent == PLAYER), None)
        for figure in figures:
            labels.draw_words(canvas, figure, screen, bubbles, player)
        if inspected and self.shows(overlay_flags.BONES):
            skeleton_overlay.draw(canvas, inspected, screen)
        field.draw_hud(canvas, frame)
        friends = [figure.at for figure in figures if figure.agent in FRIENDS]
        banner = call_banner.place(screen, [] if outdoors(self.setup) else friends)
        call_banner.draw(canvas, banner, frame, self._rules, self.agent_name(ALLY))
        status_bars.draw(canvas, frame, self._rules, self._limit, self.agent_name, field.stage_points(frame))

    def _pose_figures(self, canvas: Canvas, frame: Frame) -> list[Figure]:
        """Poses those who are in the picture. A player sees only the creatures that the squad knows of."""
        shown = self._field(frame).shown(canvas, MARGIN)
        unspotted = 0 if self.viewing.live and self.inspected is None else UNSPOTTED
        opacities = {
            agent: 1 if is_spotted(frame, agent) or agent == self.inspected else unspotted
            for agent, place in enumerate(frame["position"].tolist())
            if shown.collidepoint(place) and is_present(frame, agent)
        }
        self._actors.update(
            frame, self.time, opacities, self.setup.humans, self._field(frame).spare_time(frame)
        )
        return [self._figure(frame, agent) for agent in opacities if self._actors.actors[agent].opacity]

    def _figure(self, frame: Frame, agent: int) -> Figure:
        return Figure(self._actors.actors[agent], frame, self._field(frame), self._effects)

    def agent_at(self, point: Vector2, frame: Frame) -> int | None:
        present = [agent for agent in range(len(self._kinds)) if is_present(frame, agent)]
        figures = [self._figure(frame, agent) for agent in present]
        nearest = min(figures, key=lambda figure: figure.at.distance_to(point))
        return nearest.agent if nearest.at.distance_to(point) < 2.5 * nearest.size else None

    def figures(self, frame: Frame, agent: int) -> dict[str, str]:
        return {
            N_("energy"): str(frame["energy"][agent]),
            N_("ammo"): str(frame["ammo"][agent]),
            N_("downed"): str(frame["kills"][agent]),
            N_("squad's score"): str(frame["kills"][list(FRIENDS)].sum()),
        }

    def interact(self, canvas: Canvas, gui: Gui, frame: Frame) -> None:
        self._field(frame).interact(canvas, gui, frame, self._controls)
        pointer = gui.input.pointer(canvas)
        on_field = canvas.rect.collidepoint(pointer) and not gui.has_mouse
        self._controls.read(gui.input, self.camera.to_world(pointer) if on_field else None)
        self._field(frame).draw_tips(canvas, frame, gui.input.control_name(USE))
        prompts.draw(canvas, gui, self._figure(frame, PLAYER), self._controls)

    def command(self, agent: int, frame: Frame) -> Command:
        return self._controls.command(frame)

    def verdict(self, replay: Replay) -> str:
        return end_screen.verdict(replay)

    def draw_summary(self, canvas: Canvas, replay: Replay) -> None:
        end_screen.draw_result(canvas, replay, self.agent_name)

    @classmethod
    def draw_progress(cls, canvas: Canvas, profile: Profile) -> None:
        end_screen.draw_best_scores(canvas, profile, cls.accent)


def _place_in_play(frame: Frame, agent: int) -> Vector2 | None:
    in_play = is_present(frame, agent) and (agent in FRIENDS or frame["energy"][agent])
    return Vector2(frame["position"][agent].tolist()) if in_play else None
