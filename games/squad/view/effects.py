"""Turns a frame's events into sounds, sparks, camera shake and speech."""

import math
from collections import defaultdict

from pygame import Vector2

from ai.messages import N_
from games.engine.frame import Event, Frame
from games.engine.language import tr, translate
from games.squad.rules import CREATURES, FRIENDS, PLAYER, WARDEN
from games.squad.view import colours, props, sounds
from games.squad.view.expressions import face_of, feeling_of
from games.ui.graphics import theme
from games.ui.view import View

SMOKE, DUST = (24, 26, 32), (170, 178, 190)
SPEECH_SECONDS = 2.6
REPEAT_SECONDS = 12.0  # before a goal's line is worth saying again
FULL_VOLUME, EARSHOT = 35.0, 75.0  # metres from the middle of the picture
NEWS = ("objective", "clue", "item")  # events whose text is for the player, wherever they happen
GAINS = {"energy": N_("+ energy"), "ammo": N_("+ ammo"), "revive": N_("revived")}


class Effects:
    def __init__(self, view: View, kinds: tuple[str, ...]) -> None:
        self._view, self._kinds = view, kinds
        self._times: dict[tuple[str, int], float] = defaultdict(lambda: -math.inf)
        self._speech: dict[int, str] = {}
        self._goal_lines: dict[int, str] = {}
        self.news, self.news_at = "", -math.inf

    def since(self, kind: str, agent: int) -> float:
        """Seconds since this kind of event last happened to the agent."""
        return self._view.time - self._times[kind, agent]

    def speech(self, agent: int) -> str:
        """A built-in brain's lines are in the catalogue. A user's own are not, so they stay as written."""
        return translate(N_(self._speech[agent])) if self.since("say", agent) < SPEECH_SECONDS else ""

    def react(self, frame: Frame, ear: Vector2) -> None:
        for event in frame.events:
            self._times[event.kind, event.agent] = self._view.time
            distance = ear.distance_to((event.x, event.y))
            volume = min((EARSHOT - distance) / (EARSHOT - FULL_VOLUME), 1)
            if event.kind == "say":
                self._speech[event.agent] = event.text
            elif event.kind in NEWS:
                self.news, self.news_at, volume = event.text, self._view.time, 1
            if volume > 0:
                self._sound(event, frame, volume)
                self._burst(event, frame)
        for agent, thoughts in enumerate(frame.thoughts):
            line = thoughts.get("says", "")
            fresh = line != self._goal_lines.get(agent) and self.since(line, agent) > REPEAT_SECONDS
            if line and fresh and not self.speech(agent):
                self._times[line, agent] = self._times["say", agent] = self._view.time
                self._speech[agent] = line
                self._sound(Event("say", agent, text=line), frame, 1)
            self._goal_lines[agent] = line

    def _burst(self, event: Event, frame: Frame) -> None:
        particles, shake = self._view.particles, self._view.camera.shake
        at, kind, own = Vector2(event.x, event.y), self._kinds[event.agent], event.agent == PLAYER
        beast = kind in CREATURES
        match event.kind:
            case "fire" if not beast:
                angle = Vector2(frame["facing"][event.agent].tolist()).as_polar()[1]
                particles.spray(at, props.BRASS, 1, 9, 0.13, 0.45, angle + 110, 40)  # the spent case
                shake(0.2 * own)
            case "ricochet":
                sparks = props.VENOM if beast else props.FLAME
                particles.spray(at, sparks, 4, 11, 0.12, 0.25, event.value + 180, 120)
                particles.spray(at, DUST, 1, 2, 0.35, 0.4, smoke=True)
            case "hit":
                bleeds = beast or event.agent in FRIENDS
                particles.spray(at, theme.BAD if bleeds else props.FLAME, 6, 13, 0.17, 0.35)
                shake((0.3 + event.value / 50) * own)
            case "kill" if beast:
                size = 2.5 if kind == WARDEN else 1
                particles.spray(at, DUST, 7, 6 * size, 0.8 * size, 0.8, smoke=True)
                particles.spray(at, colours.colour_of(kind), round(12 * size), 14 * size, 0.22, 0.6 * size)
                shake(0.3 * size)
            case "kill":
                particles.spray(at, SMOKE, 8, 7, 1.0, 1.0, smoke=True)
                particles.flash(at, (255, 160, 70), 2.4, 0.28)
                particles.flash(at, props.FLAME, 1.5, 0.18)
                particles.spray(at, colours.colour_of(kind), 20, 20, 0.28, 0.75)
                particles.ring(at, props.FLAME, 3.6)
                shake(0.45)
            case "down":
                particles.ring(at, theme.BAD, 5, 0.6)
                shake(0.7)
            case "respawn":
                particles.ring(at, props.HOSTILE, 3.5, 0.6)
                particles.flash(at, props.HOSTILE, 1.8, 0.4)
            case "call" if beast:
                particles.ring(at, colours.colour_of(kind), 6, 0.8)
                shake(0.6 * (kind == WARDEN))
            case "crumble":
                particles.spray(at, props.SACKING, 10, 7, 0.7, 0.9, smoke=True)
            case "energy" | "ammo" | "revive":
                glow = props.BRASS if event.kind == "ammo" else theme.GOOD
                particles.spray(at, glow, 14, 9, 0.2, 0.6)
                if not self._view.viewing.miniature:
                    particles.say(at - (0, 2), tr(GAINS[event.kind]), glow)
            case "cheer":
                for confetti in theme.TEAMS[:5]:
                    particles.spray(at - (0, 2), confetti, 5, 16, 0.2, 1.1, -90, 120)
            case "feel" if (feeling := feeling_of(frame, event.agent)[1]).name:
                particles.ring(at, feeling.colour, 5, 0.7)
                particles.spray(at, feeling.colour, 18, 12, 0.22, 0.8)
            case "objective" | "clue":
                player = frame["position"][PLAYER].tolist()
                particles.ring(player, props.MAGIC, 6, 0.8)
                particles.spray(player, props.MAGIC, 24, 16, 0.22, 1)

    def _sound(self, event: Event, frame: Frame, volume: float) -> None:
        if event.kind == "feel":
            effect = sounds.FEELINGS.get(feeling_of(frame, event.agent)[1].name, ())
        elif event.kind == "say":
            effect = sounds.speech(face_of(frame, event.agent).name, len(event.text.split()))
        else:
            voice = sounds.VOICES[self._kinds[event.agent]]
            effect = voice.get(event.kind) or sounds.SOUNDS.get(event.kind, ())
        if effect:
            self._view.viewing.speaker.play(effect, volume)
