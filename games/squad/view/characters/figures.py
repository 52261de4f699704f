"""Draws one soldier or creature as it stands in one frame."""

from pygame import Vector2

from games.engine.frame import Frame
from games.squad.rules import CREATURES, FRIENDS, OVERSEER, ROBOTS, TICK, WARDEN
from games.squad.view import colours, props
from games.squad.view.characters import auras
from games.squad.view.characters.actors import Actor, is_hidden
from games.squad.view.characters.body_parts import BUILDS, parts_of
from games.squad.view.effects import Effects
from games.squad.view.expressions import face_of, feeling_of
from games.squad.view.field import Field
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas

FLASH_SECONDS, RECOIL_SECONDS, SWING_SECONDS = 0.07, 0.14, 0.18
FLASH, GLINT, WRECKED = (*theme.WHITE, 200), (*theme.WHITE, 50), (*theme.INK, 100)
SHOWN_BEHIND = 4.0  # metres
IN_GRASS = 0.7  # the opacity of someone whom tall grass hides


class Figure:
    def __init__(self, actor: Actor, frame: Frame, field: Field, effects: Effects) -> None:
        self.actor, self.agent = actor, actor.agent
        self.frame, self.field, self.effects = frame, field, effects
        self.place = Vector2(frame["position"][self.agent].tolist())
        self.facing = Vector2(frame["facing"][self.agent].tolist())
        self.standing = bool(frame["energy"][self.agent])
        self.feeling = feeling_of(frame, self.agent)[1]
        self.at = field.camera.to_screen(self.place)
        rig = actor.model.rig
        self.zoom = field.camera.zoom * actor.body.radius / rig.radius  # points to a metre of its skeleton
        self.size = self.zoom * max(rig.radius, 0.45 * rig.height)
        self.feet = self.at + Vector2(0, rig.feet * self.zoom)

    @property
    def depth(self) -> float:
        """Those further south are drawn later, and the fallen before those who stand over them."""
        if self.actor.kind == OVERSEER:  # it is so tall that it would hide a friend who stands just behind it
            return self.place.y - SHOWN_BEHIND
        return self.place.y + (1 if self.standing else -1)

    @property
    def overhead(self) -> Vector2:
        """The point on the screen where its labels go."""
        height = self.actor.model.rig.height + 1.35 if self.standing else 2.3
        return self.feet - Vector2(0, height * self.zoom + 4)

    def joint(self, bone: str, along: float = 1) -> Vector2:
        return self.feet + self.actor.model.point(bone, along) * self.zoom

    def draw_ground(self, canvas: Canvas) -> None:
        """Draws what lies under everyone: its shadow, its call for help, and the warning of an attack."""
        frame, agent, kind = self.frame, self.agent, self.actor.kind
        if not self.standing and agent not in FRIENDS:
            return
        self.field.note_step(agent, self.field.camera.to_world(self.feet))
        width = (1.4 if kind in CREATURES else 0.9) * self.zoom * self.actor.model.rig.radius
        canvas.sprite(props.SHADOW, self.feet, width, opacity=self.actor.opacity)
        if agent in FRIENDS:
            ring = self.feeling.colour if self.feeling.name else colours.COLOURS[agent]
            canvas.sprite(props.ground_ring(ring), self.feet, 1.15 * self.size)
            for wave in (0.0, 0.5) if frame["call_ticks"][agent] else ():
                spread = round((frame.tick * TICK + wave) % 1 * 24) / 24
                colour = theme.fade(theme.WARN, 0.8 * (1 - spread))
                canvas.circle(colour, self.at, (1.5 + 3 * spread) * self.size, 2)
        if windup := float(frame["windup"][agent]):
            end = self.field.line_of_fire(self.place, self.facing, self.actor.body.range)
            colour = theme.blend((110, 60, 70), props.HOSTILE, min(windup, 1))
            canvas.line(colour, [self.at, self.field.camera.to_screen(end)], 1 + (windup > 0.7))

    def draw(self, canvas: Canvas) -> None:
        frame, agent, actor, since = self.frame, self.agent, self.actor, self.effects.since
        hidden, fired = self.standing and is_hidden(frame, agent), since("fire", agent)
        opacity, tint = actor.opacity * (IN_GRASS if hidden else 1), None
        if since("hit", agent) < FLASH_SECONDS:
            tint = (
                GLINT if actor.kind in (WARDEN, OVERSEER) else FLASH
            )  # it is hit so often that it would strobe
        elif not self.standing and agent not in FRIENDS:
            tint = WRECKED
        if not self.standing and actor.kind in ROBOTS:
            opacity = min(self.field.wreck_seconds - int(frame["down_ticks"][agent]) * TICK, 1)
        feet = self.feet - self.facing * 0.16 * self.zoom * max(1 - fired / RECOIL_SECONDS, 0)
        weapon = int(frame["weapon"][agent]) if agent in FRIENDS and "weapon" in frame.arrays else None
        parts = parts_of(actor.kind, face_of(frame, agent), weapon)
        actor.model.draw(canvas, parts, feet, self.zoom, self._turns_its_head(), opacity, tint)

        if hidden:
            grass, zoom = self.field.grass_at(self.place), self.field.camera.zoom
            for side in (-0.9, 0.9, 0):
                at = self.feet + Vector2(side, -0.35 - 0.15 * abs(side)) * zoom
                rustle = 7 * actor.model.animator.gait.phase * bool(actor.model.speed) * (side or 1)
                canvas.sprite(grass, at, zoom, rustle, actor.opacity)
        angle = self.facing.as_polar()[1]
        if fired < FLASH_SECONDS and actor.kind not in CREATURES:
            canvas.sprite(props.MUZZLE_FLASH, self.joint("weapon"), self.size, angle)
        if (swing := since("strike", agent) / SWING_SECONDS) < 1:
            reach = (actor.body.radius + self.field.rules.strike_reach + 0.6) * self.field.camera.zoom
            canvas.sprite(props.SWING, self.at, reach, angle, 0.8 * (1 - swing))
        if self.feeling.name:
            size = BUILDS.get(actor.kind, (1,))[0] * self.zoom
            auras.draw(canvas, self.feeling, self.joint("head"), size, self.field.view.time)

    def _turns_its_head(self) -> bool:
        """Between shots, a friend looks away from a partner that it despises, and round at one that it likes."""
        if self.agent not in FRIENDS or not self.standing or self.effects.since("fire", self.agent) < 1:
            return False
        ahead = (float(self.frame["position"][1 - self.agent, 0]) - self.place.x) * self.actor.model.side
        if self.feeling.name in ("contempt", "shame"):
            return ahead > 1
        return self.feeling.name in ("joy", "fondness", "anger") and ahead < -1
