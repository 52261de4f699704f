"""Connects `ai.animation` to the game. A frame's facts go in, and bones come out, ready to be drawn."""

import math
from collections.abc import Mapping

import pygame
from pygame import Rect, Surface, Vector2

from ai.animation import Animator, aim
from games.squad.view.characters.limbs import Parts
from games.squad.view.characters.rigs import moves, rigs
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import Colour

TURN_AT = 0.12  # how far past straight up or down it aims before it turns round
BACKWARDS = -0.3  # the share of its speed against its facing from which it steps backwards
CATCH_UP = 0.5  # seconds unseen, after which it is posed afresh


class BodyAnimator:
    """Animates one body's skeleton. It is only decoration, so a new one can start from any frame."""

    def __init__(self, kind: str, phase: float = 0) -> None:
        """`phase` is in seconds. It keeps the wolves of a pack from breathing in step."""
        self.rig = rigs()[kind]
        self.animator = Animator(moves())
        self.bones = self.rig.rest
        self.side = 1  # 1 while it faces right, and -1 left
        self.speed = 0.0  # leg lengths a second
        self.posed_at = -math.inf
        self._phase = phase
        self._picture: tuple[object, Surface, Rect] | None = None  # a cache for the current pose

    def pose(
        self, time: float, velocity: Vector2, facing: Vector2, cues: Mapping[str, bool], posture: str = ""
    ) -> None:
        seconds, self.posed_at = abs(time - self.posed_at), time
        if seconds > CATCH_UP:
            self.animator, seconds = Animator(moves()), CATCH_UP + self._phase + abs(time)
            self.side = -1 if facing.x < 0 else 1
        if abs(facing.x) > TURN_AT and not cues["down"]:
            self.side = -1 if facing.x < 0 else 1
        skeleton = self.rig.skeleton
        self.speed = velocity.length() / skeleton.leg_length
        backwards = velocity.x * self.side < BACKWARDS * velocity.length()
        self.animator.advance(seconds, -self.speed if backwards else self.speed, cues, posture)
        pose, angle = self.animator.pose(), math.degrees(math.atan2(facing.y, facing.x * self.side))
        self.bones = skeleton.place(aim(skeleton, skeleton.retarget(pose), pose, angle), pose)
        self._picture = None

    def point(self, bone: str, along: float = 1) -> Vector2:
        """Returns a point on a bone, in metres from the feet, mirrored if the body faces left."""
        start, end, _ = self.bones[bone]
        place = start + (end - start) * along
        return Vector2(place.real * self.side, place.imag)

    def draw(
        self,
        canvas: Canvas,
        parts: Parts,
        feet: Vector2,
        zoom: float,
        averted: bool = False,
        opacity: float = 1.0,
        tint: Colour | None = None,
    ) -> None:
        """An `averted` head looks the other way from the body. `tint` is mixed in by its alpha."""
        look = (parts, zoom * canvas.scale, averted, tint)
        if self._picture is None or self._picture[0] != look:
            self._picture = (look, *self._compose(*look))
        _, image, box = self._picture
        image.set_alpha(round(255 * max(opacity, 0)))
        canvas.surface.blit(image, box.move(canvas.pixel(feet)))

    def _compose(
        self, parts: Parts, scale: float, averted: bool, tint: Colour | None
    ) -> tuple[Surface, Rect]:
        """Returns one picture and its place from the feet. Parts faded one by one would show through each other."""
        pieces, side = [], self.side
        for bone, sprite, along, size in parts:
            seen = sprite.mirror if (side < 0) != (averted and bone == "head") else sprite
            start, end, turn = self.bones[bone]
            image, middle = seen.image(size * scale, turn * side), (start + (end - start) * along) * scale
            pieces.append((image, image.get_rect(center=(round(middle.real * side), round(middle.imag)))))
        box = pieces[0][1].unionall([area for _, area in pieces])
        whole = Surface(box.size, pygame.SRCALPHA)
        whole.fblits([(image, area.move(-box.x, -box.y)) for image, area in pieces])
        if tint:
            whole.fill((255 - tint[3],) * 3, special_flags=pygame.BLEND_RGB_MULT)
            whole.fill([part * tint[3] // 255 for part in tint[:3]], special_flags=pygame.BLEND_RGB_ADD)
        return whole, box
