"""The sparks, beams and lightning of a run."""

import itertools
import random

from pygame import Vector2

from games.engine.frame import Event, Frame
from games.engine.language import tr
from games.squad.rules import ALLY, FRIENDS, PLAYER, RunSettings
from games.squad.run.records import UPGRADES, WON
from games.squad.view import props
from games.squad.view.characters.guns import BEAM
from games.squad.view.run import art, words
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.view import View

BEAM_SECONDS = 0.3
HEAVY_HIT = 15  # a lighter hit shows no number, or the rifle would fill the field with them
FORK_STEP, FORK_SWAY = 24, 11  # points between the corners of lightning, and how far they stray


class RunEffects:
    def __init__(self, view: View, settings: RunSettings) -> None:
        self._view, self._settings = view, settings
        self._beams: list[tuple[float, Vector2, Vector2]] = []  # each with the time of its shot

    def react(self, frame: Frame) -> None:
        for event in frame.events:
            self._burst(event, frame)

    def _burst(self, event: Event, frame: Frame) -> None:
        view, at, own = self._view, Vector2(event.x, event.y), event.agent == PLAYER
        particles, shake = view.particles, view.camera.shake
        place, facing = (Vector2(frame[name][event.agent].tolist()) for name in ("position", "facing"))
        match event.kind:
            case "shotgun":
                muzzle, angle = place + facing * 2.2, facing.as_polar()[1]
                particles.flash(muzzle, props.FLAME, 1.3, 0.1)
                particles.spray(muzzle, props.FLAME, 9, 34, 0.18, 0.22, angle, 36)
                particles.spray(muzzle, theme.MUTED, 3, 9, 0.7, 0.5, angle, 50, smoke=True)
                shake(0.3 * own)
            case "railgun":
                self._beams.append((view.time, place.move_towards(at, props.MUZZLE), at))
                particles.flash(at, BEAM, 1.3, 0.2)
                particles.spray(at, BEAM, 10, 16, 0.17, 0.4, facing.as_polar()[1] + 180, 140)
                shake(0.4 * own)
            case "explosion":
                particles.flash(at, (255, 130, 60), self._settings.explosion_radius * 0.7, 0.25)
                particles.ring(at, (255, 130, 60), self._settings.explosion_radius)
            case "hit" if (
                event.agent not in FRIENDS and event.value >= HEAVY_HIT and not frame["burnt"][event.agent]
            ):
                self._say(at, f"{event.value:.0f}", theme.WHITE, 0.6)
            case "kill" if frame["stage"] == WON and event.agent == len(frame["energy"]) - 1:
                for size in (1, 2, 3):
                    particles.ring(at, props.FLAME, 7 * size, 0.5 * size)
                    particles.flash(at, (255, 160, 70), 3 * size, 0.9 / size)
                particles.spray(at, props.FLAME, 70, 50, 0.4, 1.5)
                shake(1)
            case "charged" | "joint_move":
                for friend in frame["position"][: len(FRIENDS)].tolist():
                    particles.ring(friend, art.LIGHTNING, 5, 0.5)
                shake(0.6 * (event.kind == "joint_move"))
            case "upgrade":
                particles.spray(place, theme.GOOD, 22, 14, 0.22, 0.8)
                self._say(place, tr(words.UPGRADES[UPGRADES[int(event.value)]][0]), theme.GOOD, 2)

    def _say(self, at: Vector2, text: str, colour: theme.Colour, life: float) -> None:
        if not self._view.viewing.miniature:
            self._view.particles.say(at - (0, 2), text, colour, life)

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        now, to_screen = self._view.time, self._view.camera.to_screen
        self._beams = [beam for beam in self._beams if 0 <= now - beam[0] < BEAM_SECONDS]
        for fired, start, end in self._beams:
            left = 1 - (now - fired) / BEAM_SECONDS
            for colour, width in ((BEAM, 9), (theme.WHITE, 4)):
                canvas.line(colour, [to_screen(start), to_screen(end)], width * left)
        if frame["joint_ticks"]:
            self._draw_lightning(canvas, frame)

    def draw_reach(self, canvas: Canvas, frame: Frame) -> None:
        """Shows on the ground where the joint move burns, or a dotted line while it is ready."""
        camera = self._view.camera
        player, ally = (camera.to_screen(frame["position"][friend].tolist()) for friend in (PLAYER, ALLY))
        if frame["joint_ticks"]:
            side = Vector2(0, self._settings.joint_reach * camera.zoom).rotate((ally - player).as_polar()[1])
            ends = ((player, side), (ally, -side))
            outline = [end + way.rotate(angle) for end, way in ends for angle in range(0, 181, 20)]
            canvas.polygon(theme.fade(art.LIGHTNING, 0.16), outline)
        elif frame["joint_charge"] == 100:
            for along in range(frame.tick // 2 % 18, int(player.distance_to(ally)), 18):
                canvas.circle(art.LIGHTNING, player.move_towards(ally, along), 2)

    def _draw_lightning(self, canvas: Canvas, frame: Frame) -> None:
        to_screen, luck = self._view.camera.to_screen, random.Random(frame.tick // 3)
        places = [to_screen(place) for place in frame["position"].tolist()]
        bolt = _jagged(places[PLAYER], places[ALLY], luck)
        burnt = itertools.compress(places, frame["burnt"].tolist())
        forks = [_jagged(min(bolt, key=robot.distance_to), robot, luck) for robot in burnt]
        for colour, width in ((art.LIGHTNING, 7), (theme.WHITE, 3)):
            canvas.line(colour, bolt, width)
            for fork in forks:
                canvas.line(colour, fork, width / 2)


def _jagged(start: Vector2, end: Vector2, luck: random.Random) -> list[Vector2]:
    steps = max(round(start.distance_to(end) / FORK_STEP), 2)
    sways = (Vector2(luck.uniform(0, FORK_SWAY), 0).rotate(luck.uniform(0, 360)) for _ in range(1, steps))
    return [start, *(start.lerp(end, step / steps) + sway for step, sway in enumerate(sways, start=1)), end]
