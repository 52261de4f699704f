"""What events leave behind for a moment: sounds, sparks, shake, and words in the air."""

import math
from collections import defaultdict

from pygame import Vector2

from games.engine.frame import Event, Frame
from games.squad.rules import FRIENDS, PLAYER
from games.squad.view import cast, props, sounds
from games.ui import theme
from games.ui.view import View

SMOKE, DUST = (24, 26, 32), (170, 178, 190)
SPEECH_SECONDS = 2.6
REPEAT_SECONDS = 12.0  # before a goal's line is worth saying again


class Effects:
    def __init__(self, view: View) -> None:
        self._view = view
        self._times: dict[tuple[str, int], float] = defaultdict(lambda: -math.inf)
        self._speech: dict[int, str] = {}
        self._goal_lines: dict[int, str] = {}

    def since(self, kind: str, agent: int) -> float:
        """Seconds since this kind of event last happened to the agent."""
        return self._view.time - self._times[kind, agent]

    def speech(self, agent: int) -> str:
        return self._speech[agent] if self.since("say", agent) < SPEECH_SECONDS else ""

    def react(self, frame: Frame) -> None:
        for event in frame.events:
            self._start(event, frame)
        for agent, thoughts in enumerate(frame.thoughts):
            line = thoughts.get("says", "")
            fresh = line != self._goal_lines.get(agent) and self.since(line, agent) > REPEAT_SECONDS
            if line and fresh and not self.speech(agent):
                self._times[line, agent] = self._view.time
                self._start(Event("say", agent, text=line), frame)
            self._goal_lines[agent] = line

    def _start(self, event: Event, frame: Frame) -> None:
        self._times[event.kind, event.agent] = self._view.time
        self._sound(event)
        particles, shake = self._view.particles, self._view.camera.shake
        at, colour, own = Vector2(event.x, event.y), cast.COLOURS[event.agent], event.agent == PLAYER
        match event.kind:
            case "say":
                self._speech[event.agent] = event.text
            case "fire":
                angle = Vector2(frame["facing"][event.agent].tolist()).as_polar()[1]
                particles.spray(at, props.BRASS, 1, 9, 0.13, 0.45, angle + 110, 40)  # the spent case
                shake(0.2 * own)
            case "ricochet":
                particles.spray(at, props.FLAME, 4, 11, 0.12, 0.25, event.value + 180, 120)
                particles.spray(at, DUST, 1, 2, 0.35, 0.4, smoke=True)
            case "hit":
                friend = event.agent in FRIENDS
                particles.spray(at, theme.BAD if friend else props.FLAME, 6, 13, 0.17, 0.35)
                shake((0.3 + event.value / 50) * own)
            case "kill":
                particles.spray(at, SMOKE, 8, 7, 1.0, 1.0, smoke=True)
                particles.flash(at, (255, 160, 70), 2.4, 0.28)
                particles.flash(at, props.FLAME, 1.5, 0.18)
                particles.spray(at, colour, 20, 20, 0.28, 0.75)
                particles.ring(at, props.FLAME, 3.6)
                shake(0.45)
            case "down":
                particles.ring(at, theme.BAD, 5, 0.6)
                shake(0.7)
            case "respawn":
                particles.ring(at, props.HOSTILE, 3.5, 0.6)
                particles.flash(at, props.HOSTILE, 1.8, 0.4)
            case "crumble":
                particles.spray(at, props.SACKING, 10, 7, 0.7, 0.9, smoke=True)
            case "energy" | "ammo" | "revive":
                glow = props.BRASS if event.kind == "ammo" else theme.GOOD
                particles.spray(at, glow, 14, 9, 0.2, 0.6)
                if not self._view.viewing.miniature:
                    particles.say(
                        at - (0, 2), "revived" if event.kind == "revive" else f"+ {event.kind}", glow
                    )
            case "cheer":
                for confetti in theme.TEAMS[:5]:
                    particles.spray(at - (0, 2), confetti, 5, 16, 0.2, 1.1, -90, 120)
            case "feel" if event.text in cast.FEELING_COLOURS:
                particles.ring(at, cast.FEELING_COLOURS[event.text], 5, 0.7)
                particles.spray(at, cast.FEELING_COLOURS[event.text], 18, 12, 0.22, 0.8)

    def _sound(self, event: Event) -> None:
        if event.kind == "fire":
            effect = sounds.SHOTS[event.agent]
        elif event.kind == "hit":
            effect = sounds.THUD if event.agent in FRIENDS else sounds.CLANG
        else:
            effect = sounds.SOUNDS.get(event.text if event.kind == "feel" else event.kind, ())
        if effect:
            self._view.viewing.speaker.play(effect)
