"""Puts a soldier together from its parts, as it stands in one frame, and labels it."""

import math

from pygame import FRect, Vector2

from games.engine.frame import Frame
from games.engine.tiles import ray
from games.squad.arena import Arena
from games.squad.rules import FRIENDS, SEATS, TICK, Rules
from games.squad.view import cast, props
from games.squad.view.effects import Effects
from games.ui import theme
from games.ui.camera import Camera
from games.ui.canvas import Canvas

LARGER_THAN_LIFE = 1.08  # a head's radius, for each metre of the soldier's
FLASH_SECONDS, RECOIL_SECONDS, SWING_SECONDS = 0.07, 0.14, 0.18


def line_of_sight(arena: Arena, start: Vector2, way: Vector2, reach: float) -> Vector2:
    """Where a look along `way` ends."""
    return start + way * ray(arena.solid, start.x, start.y, way.x, way.y, float(reach))


class Figure:
    """Animation is keyed to the frame's tick wherever it can be, so a paused replay holds its pose."""

    def __init__(self, frame: Frame, agent: int, rules: Rules, camera: Camera, effects: Effects) -> None:
        self.frame, self.agent, self.rules, self.camera, self.effects = frame, agent, rules, camera, effects
        self.place = Vector2(frame["position"][agent].tolist())
        self.facing = Vector2(frame["facing"][agent].tolist())
        self.body = getattr(rules.bodies, "friend" if agent in FRIENDS else SEATS[agent])
        self.at = camera.to_screen(self.place)
        self.size: float = camera.zoom * self.body.radius * LARGER_THAN_LIFE
        self.standing = bool(frame["energy"][agent])
        self.time = frame.tick * TICK

    def draw_ground(self, canvas: Canvas, arena: Arena) -> None:
        """What lies under everyone: its shadow, its call for help, and a sniper's warning."""
        frame, agent, feet = self.frame, self.agent, self.at + Vector2(0, 0.85 * self.size)
        if not self.standing and agent not in FRIENDS:
            left = self.rules.enemy_respawn - int(frame["down_ticks"][agent]) * TICK
            canvas.sprite(cast.scrap(agent), self.at, self.size, opacity=left)
            return
        canvas.sprite(props.SHADOW, feet, self.size)
        if agent in FRIENDS:
            ring = cast.FEELING_COLOURS.get(cast.feeling_of(frame, agent), cast.COLOURS[agent])
            canvas.sprite(props.ground_ring(ring), feet, 1.35 * self.size)
        if frame["call_ticks"][agent]:
            for wave in (0.0, 0.5):
                spread = round((self.time + wave) % 1 * 24) / 24
                canvas.circle(
                    theme.fade(theme.WARN, 0.8 * (1 - spread)), self.at, (1.5 + 3 * spread) * self.size, 2
                )
        if windup := float(frame["windup"][agent]):
            end = self.camera.to_screen(line_of_sight(arena, self.place, self.facing, self.body.range))
            canvas.line(
                theme.blend((110, 60, 70), props.HOSTILE, min(windup, 1)), [self.at, end], 1 + (windup > 0.7)
            )

    def draw(self, canvas: Canvas) -> None:
        if self.standing:
            self._draw_upright(canvas)
        elif self.agent in FRIENDS:
            wriggle = 6 * math.sin(7 * self.time) * self.frame["velocity"][self.agent].any()
            canvas.sprite(
                cast.body(self.agent), self.at + Vector2(0.7, 0.45) * self.size, self.size, -90 + wriggle
            )
            canvas.sprite(
                cast.head(self.agent, cast.DOWN), self.at + Vector2(-0.5, 0.2) * self.size, self.size, -36
            )

    def _draw_upright(self, canvas: Canvas) -> None:
        frame, agent, size, since = self.frame, self.agent, self.size, self.effects.since
        walking, cheering = frame["velocity"][agent].any(), frame["cheer_ticks"][agent] > 0
        gait = math.sin(16 * self.time + agent) if walking else 0.0
        hop = 0.9 * abs(math.sin(8 * TICK * frame["cheer_ticks"][agent])) + 0.1 * abs(gait)
        hands = self.at + Vector2(0, 0.2 - hop) * size
        neck = 0.9 if frame["in_cover"][agent] else 1.1 + 0.03 * math.sin(3 * self.time + agent)
        glance = round(1.3 * self.facing.x)
        parts = (
            (cast.body(agent, round(1.3 * gait)), hands),
            (cast.head(agent, cast.face_of(frame, agent), glance), hands - (0, neck * size)),
        )
        behind = self.facing.y < -0.35 and not cheering
        if behind:
            self._draw_gun(canvas, hands, self.facing)
        for sprite, centre in parts:
            canvas.sprite(sprite, centre, size)
            if since("hit", agent) < FLASH_SECONDS:
                canvas.sprite(sprite.silhouette(theme.WHITE), centre, size, opacity=0.85)
        if cheering:
            self._draw_gun(canvas, hands + Vector2(1.1, -0.5) * size, Vector2(0.25, -0.97))
        elif not behind:
            self._draw_gun(canvas, hands, self.facing)
        self._draw_feeling(canvas, parts[1][1])

    def _draw_gun(self, canvas: Canvas, hands: Vector2, way: Vector2) -> None:
        agent, size, angle = self.agent, self.size, way.as_polar()[1]
        fired, swing = self.effects.since("fire", agent), self.effects.since("strike", agent) / SWING_SECONDS
        if swing < 1:
            reach = (self.body.radius + self.rules.strike_reach + 0.6) * self.camera.zoom
            canvas.sprite(props.SWING, self.at, reach, angle, 0.8 * (1 - swing))
            angle += 140 * swing - 70
        kick = way * size * 0.35 * max(1 - fired / RECOIL_SECONDS, 0)
        canvas.sprite(cast.gun(agent, way.x < 0), hands - kick, size, angle)
        if fired < FLASH_SECONDS:
            canvas.sprite(props.MUZZLE_FLASH, hands + way * size * (cast.MUZZLES[agent] - 0.2), size, angle)

    def _draw_feeling(self, canvas: Canvas, head: Vector2) -> None:
        feeling, size = cast.feeling_of(self.frame, self.agent), self.size
        if feeling == "desprecio":
            canvas.sprite(
                props.CLOUD, head + Vector2(1.35, -0.9 + 0.1 * math.sin(3 * self.time)) * size, 0.7 * size
            )
        elif feeling == "contento":
            for third in range(3):
                turn = 2 * self.time + third * math.tau / 3
                orbit = Vector2(1.5 * math.cos(turn), 1.1 * math.sin(turn))
                canvas.sprite(
                    props.SPARKLE, head + orbit * size, 0.34 * size, opacity=0.7 - 0.5 * math.sin(turn)
                )

    @property
    def overhead(self) -> Vector2:
        """Where its labels go."""
        height = 1.35 if not self.standing else 2.35 if self.agent in FRIENDS else 2.7
        return self.at - Vector2(0, height * self.size + 4)

    def draw_gauge(self, canvas: Canvas) -> None:
        frame, agent, (x, y) = self.frame, self.agent, self.overhead
        energy = int(frame["energy"][agent])
        if revival := float(frame["revival"][agent]):
            canvas.bar((x - 26, y, 52, 8), revival, theme.GOOD)
        elif energy and (agent in FRIENDS or energy < 100):
            colour = cast.COLOURS[agent] if agent in FRIENDS else props.HOSTILE
            canvas.panel((x - 19, y - 1, 38, 7), theme.INK, 3)
            canvas.bar((x - 18, y, 36, 5), energy / 100, colour)
            if frame["in_cover"][agent]:
                canvas.sprite(props.SHIELD, (x + 27, y + 2), 6)

    def draw_words(self, canvas: Canvas, field: FRect, taken: list[FRect]) -> None:
        """What it says or calls, in a bubble that stays in the `field` and clear of those `taken`."""
        words, colour, tip = self.effects.speech(self.agent), theme.TEXT, self.overhead - Vector2(0, 4)
        if self.frame["call_ticks"][self.agent]:
            words, colour = words or "Help!", theme.WARN
        if not words or not field.collidepoint(self.at):
            return
        box = FRect(0, 0, canvas.text_width(words, theme.SMALL, "bold") + 16, 24)
        box.midbottom = (tip.x, tip.y - 5)
        if box.top < field.top:
            box.top = self.at.y + 1.6 * self.size
        for other in taken:
            if box.colliderect(other):
                box.bottom = other.top - 3
        box.clamp_ip(field)
        taken.append(box)
        canvas.panel(box, colour, 8)
        if 0 < tip.y - box.bottom < 8:
            canvas.polygon(colour, [(tip.x - 5, box.bottom - 1), (tip.x + 5, box.bottom - 1), tip])
        canvas.text(words, (box.centerx, box.centery - 1), theme.SMALL, theme.INK, "center", "bold")
