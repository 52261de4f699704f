"""Draws the battle from frames, and lets a person fight in it."""

import math
from types import MappingProxyType

import numpy as np
from pygame import FRect, Vector2

from ai.schema import parse
from games.engine.controllers import Command
from games.engine.frame import Frame
from games.engine.replay import Replay
from games.engine.setup import Setup
from games.engine.storage import Profile
from games.squad import maps, records
from games.squad.arena import arena_for
from games.squad.rules import ALLY, FRIENDS, PLAYER, SEATS, Rules
from games.squad.view import boards, cast, hud, overlays, props
from games.squad.view.controls import CALL, CHEER, GIVE_UP, STRIKE, USE, Controls
from games.squad.view.effects import Effects
from games.squad.view.figures import Figure, line_of_sight
from games.squad.view.prompts import draw_crosshair, draw_prompt, key_for
from games.squad.view.scenery import Scenery
from games.ui import actions, theme
from games.ui.canvas import Canvas
from games.ui.gui import Gui
from games.ui.view import Hint, View, Viewing

MINIATURE_METRES = 34.0  # across a launcher card: near enough to see faces
MINIATURE_ZOOM = 13.0  # points to a metre, at most: a wider picture shows more
GIVE_UP_TICKS = 90  # before the button appears, or a click that was meant to fire could end the game
PAD_AIM = 9.0  # metres from the player to the crosshair, when no mouse says where


class SquadView(View):
    accent = (96, 214, 170)
    goal = (
        "Down as many robots as you can; it ends when you and your ally are both down. Fight well and answer "
        "its calls, and it grows glad and bold. Shoot it or leave it lying, and it will leave you lying too."
    )
    hints = (
        Hint("Move", (actions.UP, actions.LEFT, actions.DOWN, actions.RIGHT), "Left stick"),
        Hint("Aim", ("Mouse",), "Right stick"),
        Hint("Fire", ("Left click", actions.PRIMARY), "Right trigger"),
        Hint("Strike", ("Right click", STRIKE), "Left trigger"),
        Hint("Pick up; hold to revive", (USE,), "A"),
        Hint("Call for help", (CALL,), "B"),
        Hint("Victory gesture", (CHEER,), "Y"),
        Hint("Give up, while down", (GIVE_UP,), "X"),
    )
    actions = (STRIKE, USE, CALL, CHEER, GIVE_UP)
    marks = MappingProxyType(
        {"down": "goes down", "revive": "is revived", "feel": "feels", "kill": "is destroyed"}
    )
    overlays = MappingProxyType({"Path": True, "Sight": True, "Graph": True, "Forces": False})

    def __init__(self, setup: Setup, viewing: Viewing) -> None:
        super().__init__(setup, viewing)
        self._rules = parse(Rules, setup.rules)
        self._arena = arena = arena_for(parse(maps.SquadMap, setup.map.body).tiles)
        self._scenery = Scenery(arena)
        self._covers = [Vector2(place.real, place.imag) for place in arena.places(maps.COVER)]
        energy = arena.places(maps.ENERGY)
        self._supplies = [
            (Vector2(place.real, place.imag), place in energy)
            for place in arena.places(maps.ENERGY, maps.AMMO)
        ]
        self._controls = Controls()
        self._effects = Effects(self)
        self._drawn_at = 0.0
        self._timed = not setup.humans  # as the match began, whoever takes over

    def agent_name(self, agent: int) -> str:
        if agent in self.setup.humans:
            return "You"
        seat, brain = SEATS[agent], super().agent_name(agent)
        return (seat if brain == seat else f"{brain} {seat}").capitalize()

    def team_name(self, team: int) -> str:
        return "the squad" if team == records.FRIEND_TEAM else "the robots"

    def agent_colour(self, agent: int) -> int:
        return cast.PALETTE[agent]

    def cut(self) -> None:
        super().cut()
        self._effects = Effects(self)

    def react(self, frame: Frame) -> None:
        self._effects.react(frame)

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        self._aim_camera(canvas, frame)
        canvas.fill(theme.BACKGROUND)
        self._scenery.draw(canvas, self.camera, with_graph=self.shows("Graph"))
        self._draw_props(canvas, frame)
        figures = [self._figure(frame, agent) for agent in range(len(SEATS))]
        if self.inspected is not None and (self.inspected in FRIENDS or figures[self.inspected].standing):
            overlays.draw_mind(canvas, figures[self.inspected], self._arena, self.overlays_on)
        for figure in figures:
            figure.draw_ground(canvas, self._arena)
        self._draw_bullets(canvas, frame)
        for figure in sorted(figures, key=lambda figure: (figure.standing, figure.place.y)):
            figure.draw(canvas)
        self.particles.draw(canvas, self.camera)
        if not self.viewing.miniature:
            for figure in figures:
                figure.draw_gauge(canvas)
            bubbles: list[FRect] = []
            for figure in figures:
                figure.draw_words(canvas, hud.field(canvas), bubbles)
            hud.draw(canvas, frame, self._rules, self._timed, self.agent_name)

    def _figure(self, frame: Frame, agent: int) -> Figure:
        return Figure(frame, agent, self._rules, self.camera, self._effects)

    def _aim_camera(self, canvas: Canvas, frame: Frame) -> None:
        """The whole arena; but a miniature follows the ally, as far as the walls allow."""
        bounds = self._scenery.bounds
        if not self.viewing.miniature:
            self.camera.fit(bounds, hud.field(canvas))
            return
        zoom = min(canvas.width / MINIATURE_METRES, MINIATURE_ZOOM)
        zoom = max(zoom, canvas.width / bounds.width, canvas.height / bounds.height)
        shown = FRect(0, 0, canvas.width / zoom, canvas.height / zoom)
        shown.center = frame["position"][ALLY].tolist()
        self.camera.follow(shown.clamp(bounds).center, zoom, canvas.rect, (self.time - self._drawn_at) / 2)
        self._drawn_at = self.time

    def _draw_props(self, canvas: Canvas, frame: Frame) -> None:
        zoom = self.camera.zoom
        for index, place in enumerate(self._covers):
            at, size = self.camera.to_screen(place), zoom * self._rules.cover_radius
            if frame["cover_standing"][index]:
                canvas.sprite(
                    props.sandbags(math.ceil(props.BAGS * (1 - frame["cover_wear"][index]))), at, size
                )
            else:
                canvas.sprite(
                    props.sandbags(props.BAGS),
                    at,
                    size,
                    opacity=0.25 * (1 - float(frame["cover_wait"][index])),
                )
        for index, (place, is_energy) in enumerate(self._supplies):
            at = self.camera.to_screen(place)
            sprite, glow = (props.ENERGY, theme.GOOD) if is_energy else (props.AMMO, props.BRASS)
            if frame["supply_stocked"][index]:
                bob = math.sin(3 * self.time + index)
                canvas.circle(theme.fade(glow, 0.22 + 0.08 * bob), at, 1.2 * zoom)
                canvas.sprite(sprite, at - (0, (0.15 + 0.1 * bob) * zoom), zoom)
            else:
                canvas.sprite(sprite, at, 0.7 * zoom, opacity=0.3 * (1 - float(frame["supply_wait"][index])))

    def _draw_bullets(self, canvas: Canvas, frame: Frame) -> None:
        for agent, slot in np.argwhere(frame["bullet_flying"]).tolist():
            place = Vector2(frame["bullet_position"][agent, slot].tolist())
            if place.distance_to(frame["position"][agent].tolist()) > cast.MUZZLES[agent]:
                angle = Vector2(frame["bullet_heading"][agent, slot].tolist()).as_polar()[1]
                canvas.sprite(
                    props.bullet(agent not in FRIENDS), self.camera.to_screen(place), self.camera.zoom, angle
                )

    def agent_at(self, point: Vector2, frame: Frame) -> int | None:
        figures = [self._figure(frame, agent) for agent in range(len(SEATS))]
        nearest = min(figures, key=lambda figure: figure.at.distance_to(point))
        return nearest.agent if nearest.at.distance_to(point) < 2.5 * nearest.size else None

    def figures(self, frame: Frame, agent: int) -> dict[str, str]:
        return {
            "energy": str(frame["energy"][agent]),
            "ammo": str(frame["ammo"][agent]),
            "downed": str(frame["kills"][agent]),
            "squad's score": str(frame["kills"][list(FRIENDS)].sum()),
        }

    def interact(self, canvas: Canvas, gui: Gui, frame: Frame) -> None:
        pointer = gui.input.pointer(canvas)
        on_field = canvas.rect.collidepoint(pointer) and not gui.has_mouse
        self._controls.read(gui.input, self.camera.to_world(pointer) if on_field else None)
        player = self._figure(frame, PLAYER)
        below = player.at + Vector2(0, 1.5 * player.size + 16)
        if not player.standing:
            draw_prompt(canvas, below, key_for(gui.input, CALL), "Call for help")
            button = FRect(canvas.width / 2 - 80, canvas.height - hud.BOTTOM - 60, 160, theme.ROW)
            label = f"Give up ({key_for(gui.input, GIVE_UP)})"
            if frame["down_ticks"][PLAYER] >= GIVE_UP_TICKS and gui.button(
                canvas, button, label, key="Give up"
            ):
                self._controls.tap(records.GIVE_UP)
            return
        if deed := self._within_reach(frame, player.place):
            draw_prompt(canvas, below, key_for(gui.input, USE), deed)
        elif not frame["ammo"][PLAYER]:
            draw_prompt(canvas, below, "", "No ammunition", theme.BAD)
        aim = self._controls.mouse or line_of_sight(self._arena, player.place, player.facing, PAD_AIM)
        colour = theme.WHITE if frame["ammo"][PLAYER] else theme.BAD
        draw_crosshair(
            canvas, self.camera.to_screen(aim), colour, 6 + min(int(frame["reload_ticks"][PLAYER]), 12) / 2
        )

    def _within_reach(self, frame: Frame, place: Vector2) -> str:
        """What the player could do with the use key."""
        reach = self._rules.reach
        if not frame["energy"][ALLY] and place.distance_to(frame["position"][ALLY].tolist()) <= reach:
            return "Hold to revive"
        needs_energy = frame["energy"][PLAYER] < 100
        needs_ammo = frame["ammo"][list(FRIENDS)].min() < self._rules.bodies.friend.ammo
        for (spot, is_energy), stocked in zip(self._supplies, frame["supply_stocked"], strict=True):
            if stocked and place.distance_to(spot) <= reach and (needs_energy if is_energy else needs_ammo):
                return "Take energy" if is_energy else "Take ammunition"
        return ""

    def command(self, agent: int, frame: Frame) -> Command:
        return self._controls.command(frame)

    def verdict(self, replay: Replay) -> str:
        score = int(replay.outcomes[-1].stats["score"] or 0) if replay.outcomes else 0
        downed = f"{score} robot{'s' * (score != 1)} downed"
        return f"Survived: {downed}" if replay.winner == records.FRIEND_TEAM else downed

    def draw_summary(self, canvas: Canvas, replay: Replay) -> None:
        boards.draw_result(canvas, replay, self.agent_name)

    @classmethod
    def draw_progress(cls, canvas: Canvas, profile: Profile) -> None:
        boards.draw_best_scores(canvas, profile, cls.accent)
