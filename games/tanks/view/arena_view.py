"""Draws the arena from frames, and lets people drive."""

import math
from types import MappingProxyType

import numpy as np
from pygame import FRect, Vector2

from ai.messages import N_
from games.engine.brains.kinds.machine import MachineKind
from games.engine.campaign import Mission
from games.engine.controllers import Command
from games.engine.frame import Event, Frame
from games.engine.kernels.tiles import TILE
from games.engine.language import tr
from games.engine.replay import Replay
from games.engine.setup import Setup
from games.engine.storage.user_data import Profile
from games.tanks.campaign.definition import load_missions
from games.tanks.campaign.progress import TankCampaign
from games.tanks.game import Tanks
from games.tanks.rules import TICK
from games.tanks.view import art, boards, effects, overlays, portraits, rivals
from games.tanks.view.ground import GroundPainter
from games.tanks.view.pilots import SECOND_PLAYER, Pilot
from games.ui import actions, medals
from games.ui.actions import Action
from games.ui.graphics import theme
from games.ui.graphics.brain_drawings import Geometry
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.emblems import team_colour
from games.ui.graphics.sprites import Sprite
from games.ui.graphics.theme import Colour
from games.ui.gui import Gui
from games.ui.view import Hint, View, Viewing

SHADOW_OFFSET = Vector2(0.25, 0.3)
TRACK_SPACING = 0.45  # metres
FLASH_SECONDS = 0.09
TAG_LIFT = 2.1  # metres from the middle of a tank to its health bar
ABOVE_TAG = 30  # points from there to a damage number, which then leaves the name in sight
WHOLE = 2  # the frame, counted from 1, in which the arena first shows
DRAWN_RADIUS = 1.36  # the radius, in the art's units, that the rules give a tank
FACE_SIZE = 0.72  # likewise

PATH, AIM, SIGHT = N_("Path"), N_("Aim"), N_("Sight")
RAYS, GRAPH = N_("Rays"), N_("Graph")

STAT_NAMES = {
    "accuracy": N_("Accuracy"),
    "damage_dealt": N_("Damage dealt"),
    "damage_taken": N_("Damage taken"),
    "moving_share": N_("Share of time moving"),
    "seconds_alive": N_("Seconds alive"),
    "self_damage": N_("Damage from its own shells"),
    "shots": N_("Shots"),
}


class TankView(View):
    accent = (255, 142, 104)
    stat_names = STAT_NAMES
    goal = N_(
        "Be the last tank alive to win a round. Shells burst where you aim, and the splash "
        "hurts you too. Aim ahead of a moving tank, keep moving yourself, and drive over kits to repair."
    )
    hints = (
        Hint(N_("Forward and reverse"), (actions.UP, actions.DOWN), N_("Left stick")),
        Hint(N_("Steer"), (actions.LEFT, actions.RIGHT), N_("Left stick")),
        Hint(N_("Aim the turret"), (N_("Mouse"),), N_("Right stick")),
        Hint(N_("Fire"), (N_("Left click"), actions.PRIMARY)),
        Hint(N_("Player 2, whose turret aims itself"), SECOND_PLAYER),
    )
    actions: tuple[Action, ...] = SECOND_PLAYER
    marks = MappingProxyType({"destroyed": N_("is destroyed"), "kit": N_("takes a repair kit")})
    overlays = MappingProxyType({PATH: True, AIM: True, SIGHT: False, RAYS: False, GRAPH: False})

    def __init__(self, setup: Setup, viewing: Viewing) -> None:
        super().__init__(setup, viewing)
        self._pilots = {agent: Pilot(setup, agent) for agent in setup.humans}
        self._ground: GroundPainter | None = None
        self._rivals = rivals.rivals_in(setup)
        self.cut()

    def change_setup(self, setup: Setup) -> None:
        if setup is not self.setup:
            self._rivals = rivals.rivals_in(setup)
        super().change_setup(setup)
        self._pilots = {agent: self._pilots.get(agent) or Pilot(setup, agent) for agent in setup.humans}
        for pilot in self._pilots.values():
            pilot.setup = setup

    def cut(self) -> None:
        super().cut()
        count = len(self.setup.agents)
        self._fired_at, self._hit_at = [-math.inf] * count, [-math.inf] * count
        self._last_track: dict[int, Vector2] = {}
        self._tracks_laid = [0] * count
        if self._ground:
            self._ground.wipe()

    def team_name(self, team: int) -> str:
        return " + ".join(
            self.agent_name(i) for i, agent in enumerate(self.setup.agents) if agent.team == team
        )

    def react(self, frame: Frame) -> None:
        ground = self._ground_of(frame)
        for event in frame.events:
            self.viewing.speaker.play(effects.SOUNDS[event.kind])
            self._show(event, ground)
        for agent, health in enumerate(frame["health"].tolist()):
            at = _point(frame, "position", agent)
            if self._last_track.setdefault(agent, at).distance_to(at) > TRACK_SPACING:
                self._last_track[agent] = at
                self._tracks_laid[agent] += 1
                ground.add_track(at, float(frame["heading"][agent]))
            if health < 35 and frame.tick % 8 == 0:
                effects.smoulder(self.particles, at)

    def _show(self, event: Event, ground: GroundPainter) -> None:
        at, rules = Vector2(event.x, event.y), self.setup.rules
        if event.kind == "fire":
            self._fired_at[event.agent] = self.time
            effects.shot(self.particles, at, event.value)
            self.camera.shake(0.25 * (event.agent in self._pilots))
        elif event.kind == "burst":
            ground.add_scorch(at)
            effects.burst(self.particles, at, rules["splash"] - rules["radius"])
        elif event.kind == "kit":
            effects.repair(self.particles, at)
            self._say(at, tr("repaired"), theme.GOOD)
        else:
            self._hit_at[event.agent] = self.time
            # In per cent, like the sense `health` and the bars.
            self._say(at, f"–{max(event.value / rules['health'], 0.01):.0%}", theme.WHITE)
            self.camera.shake(0.2 + event.value / 80)
        if event.kind == "destroyed":
            effects.explosion(self.particles, at, team_colour(self.agent_colour(event.agent)))
            self.camera.shake(0.7)

    def _say(self, at: Vector2, text: str, colour: Colour) -> None:
        if not self.viewing.miniature:
            self.particles.say(at - Vector2(0, TAG_LIFT + ABOVE_TAG / self.camera.zoom), text, colour)

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        rows, columns = frame["tiles"].shape
        top, foot = (0, 0) if self.viewing.miniature else (boards.HUD_HEIGHT, self._foot)
        arena = FRect(0, 0, columns * TILE, rows * TILE)
        self.camera.fit(
            arena.inflate(-TILE * 1.3, -TILE * 1.3), (0, top, canvas.width, canvas.height - top - foot)
        )
        if self.next_stage(WHOLE) < WHOLE:
            canvas.fill(theme.BACKGROUND)
            return
        self._ground_of(frame).draw(canvas, self.camera, self.shows(GRAPH))
        self.choose_drawings(
            frame,
            Geometry(TILE),
            lambda agent: _point(frame, "position", agent) if frame["health"][agent] else None,
        )
        self.drawings.draw_grids(canvas)
        self._draw_kits(canvas, frame)
        if self.inspected is not None and frame["health"][self.inspected]:
            self._draw_overlays(canvas, frame, self.inspected)
        for agent in np.argsort(frame["health"] > 0, kind="stable").tolist():  # wrecks lie underneath
            self._draw_tank(canvas, frame, agent)
        for shell in np.flatnonzero(frame["shell_flying"]).tolist():
            at = self.camera.to_screen(frame["shell_position"][shell])
            angle = _point(frame, "shell_direction", shell).as_polar()[1]
            canvas.sprite(art.SHELL, at, self.camera.zoom, angle)
        self.particles.draw(canvas, self.camera)
        self._draw_above_tanks(canvas, frame)
        self.drawings.draw_shapes(canvas)
        if not self.viewing.miniature:
            self._draw_tags(canvas, frame)
            self._draw_introduction(canvas, frame)
            self._draw_hud(canvas, frame)

    @property
    def _foot(self) -> float:
        """The height that is kept free below the arena."""
        return 0

    def _draw_above_tanks(self, canvas: Canvas, frame: Frame) -> None:
        """A duel has nothing here. Capture the flag has its flags."""

    def _draw_hud(self, canvas: Canvas, frame: Frame) -> None:
        boards.draw_hud(canvas, self.setup, frame, self.team_name)

    def _ground_of(self, frame: Frame) -> GroundPainter:
        if self._ground is None or not np.array_equal(self._ground.tiles, frame["tiles"]):
            self._ground = GroundPainter(frame["tiles"])
        return self._ground

    def _draw_kits(self, canvas: Canvas, frame: Frame) -> None:
        zoom = self.camera.zoom
        for position, wait in zip(frame["kit_position"], frame["kit_wait_ticks"].tolist(), strict=True):
            at = self.camera.to_screen(position)
            if not wait:
                canvas.circle(theme.fade(theme.GOOD, 0.3 + 0.15 * math.sin(4 * self.time)), at, 1.25 * zoom)
                canvas.sprite(art.KIT, at, zoom, 9 * math.sin(2 * self.time))
            elif not self.viewing.miniature:
                canvas.text(str(math.ceil(wait * TICK)), at, theme.SMALL, effects.DUST, "center", "bold")

    def _draw_tank(self, canvas: Canvas, frame: Frame, agent: int) -> None:
        unit = self.setup.rules["radius"] / DRAWN_RADIUS
        size = self.camera.zoom * unit
        ground, team, rival = self._ground_of(frame), self.agent_colour(agent), self._rivals.get(agent)
        # To the rules a tank is a disc. Its corners and its barrel reach further, and must not enter a wall.
        place = ground.clear_of_walls(_point(frame, "position", agent), art.HULL_REACH * unit)
        at = self.camera.to_screen(place)
        heading, aim = float(frame["heading"][agent]), float(frame["turret"][agent])
        if not frame["health"][agent]:
            canvas.sprite(art.WRECK, at, size, heading)
            return
        paint = rival.look.paint if rival else team_colour(team)
        since_shot = self.time - self._fired_at[agent]
        barrel = Vector2(size, 0).rotate(aim)
        recoil = 0.35 * max(1 - since_shot / 0.25, 0)
        room = ground.room(place, aim, art.BARREL_REACH * unit) / unit
        canvas.sprite(art.WRECK.shadow, at + SHADOW_OFFSET * size, size, heading)
        canvas.sprite(art.hull(paint, self._tracks_laid[agent] % art.TREAD_PHASES), at, size, heading)
        canvas.sprite(art.BARREL, at - barrel * max(recoil, art.BARREL_REACH - room), size, aim)
        if rival:
            canvas.sprite(portraits.face(rival.look), at - barrel * recoil, size * FACE_SIZE)
        else:
            canvas.sprite(art.turret(team), at - barrel * recoil, size, aim)
        if since_shot < FLASH_SECONDS:
            canvas.sprite(art.MUZZLE_FLASH, at + barrel * 1.8, size, aim)
        if self.time - self._hit_at[agent] < FLASH_SECONDS:
            canvas.sprite(art.WRECK.silhouette(theme.WHITE), at, size, heading, opacity=0.8)

    def _draw_introduction(self, canvas: Canvas, frame: Frame) -> None:
        seconds = rivals.BRIEF_SPEECH_SECONDS if self.viewing.live else rivals.SPEECH_SECONDS
        if self._rivals and frame.round == 0 and frame.tick * TICK < seconds:
            agent, rival = next(iter(self._rivals.items()))
            at = self.camera.to_screen(frame["position"][agent])
            rivals.draw_speech(canvas, at, 2.3 * self.camera.zoom, rival.says)

    def _draw_tags(self, canvas: Canvas, frame: Frame) -> None:
        """Where names would overlap, only one is written. Damage comes first, then people, then the inspected."""
        written = list(self.particles.word_boxes)
        alive = np.flatnonzero(frame["health"]).tolist()
        for agent in sorted(alive, key=lambda agent: (agent not in self._pilots, agent != self.inspected)):
            self._draw_tag(canvas, frame, agent, written)

    def _draw_tag(self, canvas: Canvas, frame: Frame, agent: int, written: list[FRect]) -> None:
        x, y = self.camera.to_screen(frame["position"][agent])
        lift = TAG_LIFT * self.camera.zoom + 4
        under_score = y - lift - 22 < boards.HUD_HEIGHT  # then the tag goes below the tank
        y += lift + 18 if under_score else -lift
        colour = team_colour(self.agent_colour(agent))
        canvas.bar((x - 20, y - 2, 40, 5), float(frame["health"][agent]) / 100, colour)
        if frame["reload_ticks"][agent]:
            canvas.bar((x - 20, y + 4, 40, 3), self._loaded(frame, agent), theme.TEXT)
        label = self.agent_name(agent)
        if (state := MachineKind().activity(frame.thoughts[agent], {}, 0)) and state != label:
            label += f": {state}"
        half = min(canvas.text_width(label, theme.SMALL - 1, "bold"), 200) / 2 + 2
        x = min(max(x, half), canvas.width - half) if 0 < x < canvas.width else x
        if (box := FRect(x - half, y - 20, 2 * half, 14)).collidelist(written) >= 0:
            return
        written.append(box)
        for shift, ink in ((1, theme.INK), (0, theme.TEXT)):
            canvas.text(label, (x + shift, y - 13 + shift), theme.SMALL - 1, ink, "center", "bold", 200)

    def _loaded(self, frame: Frame, agent: int) -> float:
        return float(1 - int(frame["reload_ticks"][agent]) * TICK / self.setup.rules["reload"])

    def _draw_overlays(self, canvas: Canvas, frame: Frame, agent: int) -> None:
        drawing = overlays.Overlays(canvas, self.camera, self.setup, frame, agent)
        colour = team_colour(self.agent_colour(agent))
        for other, rival in self._rivals.items():
            if frame["health"][other]:
                at = self.camera.to_screen(frame["position"][other])
                rivals.draw_rings(canvas, at, self.camera.zoom, rival.rings)
        if self.shows(RAYS):
            drawing.rays()
        if self.shows(SIGHT):
            drawing.sight()
        if self.shows(PATH):
            drawing.path(colour)
        if self.shows(AIM):
            self._draw_line_of_fire(canvas, frame, agent, self.setup.rules["max_range"])
        canvas.circle(theme.WHITE, self.camera.to_screen(drawing.place), 2.1 * self.camera.zoom, 2)

    def _draw_line_of_fire(self, canvas: Canvas, frame: Frame, agent: int, reach: float) -> None:
        start, along = _point(frame, "position", agent), Vector2(1, 0).rotate(float(frame["turret"][agent]))
        ground = self._ground_of(frame)
        for metres in range(1, math.ceil(reach)):
            spot = start + along * metres
            if ground.is_obstacle(spot):
                break
            if metres > 2:
                canvas.circle(theme.fade(theme.WHITE, 0.4), self.camera.to_screen(spot), 2)

    def agent_at(self, point: Vector2, frame: Frame) -> int | None:
        gaps = np.hypot(*(frame["position"] - tuple(self.camera.to_world(point))).T)
        return int(gaps.argmin()) if gaps.min() < 3 else None

    def figures(self, frame: Frame, agent: int) -> dict[str, str]:
        team, health = self.setup.agents[agent].team, frame["health"].tolist()
        rivals = [i for i, other in enumerate(self.setup.agents) if other.team != team]
        here = _point(frame, "position", agent)
        nearest = min(_point(frame, "position", i).distance_to(here) for i in rivals)
        return {
            N_("health"): str(math.ceil(health[agent])),
            N_("rival's"): str(math.ceil(sum(health[i] for i in rivals))),
            N_("distance"): f"{nearest:.0f} m",
            N_("rounds"): f"{frame.wins[team]}–{sum(frame.wins) - frame.wins[team]}",
        }

    def interact(self, canvas: Canvas, gui: Gui, frame: Frame) -> None:
        pointer = gui.input.pointer(canvas)
        mouse = self.camera.to_world(pointer) if canvas.rect.collidepoint(pointer) else None
        for agent, pilot in self._pilots.items():
            pilot.read(gui.input, mouse, frame)
            if pilot.target is None or not frame["health"][agent]:
                continue
            distance = pilot.target.distance_to(_point(frame, "position", agent))
            self._draw_line_of_fire(canvas, frame, agent, min(distance, self.setup.rules["max_range"]))
            at, loaded = self.camera.to_screen(pilot.target), self._loaded(frame, agent)
            colour = team_colour(self.agent_colour(agent)) if loaded >= 1 else theme.MUTED
            radius = 10 + round(10 * (1 - loaded))
            canvas.circle(colour, at, radius, 2)
            for angle in range(0, 360, 90):
                arm = Vector2(1, 0).rotate(angle)
                canvas.line(colour, [at + arm * (radius - 4), at + arm * (radius + 6)], 2)

    def command(self, agent: int, frame: Frame) -> Command:
        return self._pilots[agent].command(frame)

    def draw_summary(self, canvas: Canvas, replay: Replay) -> None:
        if mission := self._rivals and TankCampaign(Tanks()).mission_of(replay.setup):
            rivals.draw_debriefing(canvas, mission, replay)
        else:
            boards.draw_results(canvas, replay, self.agent_name)

    @classmethod
    def portrait(cls, mission: Mission) -> Sprite:
        return portraits.portrait(load_missions()[mission.name].look)

    @classmethod
    def draw_progress(cls, canvas: Canvas, profile: Profile) -> None:
        medals.draw_record(canvas, TankCampaign(Tanks()), profile, cls.accent)


def _point(frame: Frame, name: str, index: int) -> Vector2:
    return Vector2(frame[name][index].tolist())
