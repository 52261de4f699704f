"""Draws the duel's arena with bases and flags, and tells people what is going on."""

import math
from dataclasses import replace
from types import MappingProxyType

from pygame import Vector2

from ai.messages import N_
from games.engine.frame import Event, Frame
from games.engine.replay import Replay
from games.engine.storage.user_data import Profile
from games.tanks.flags.records import CARRIED, DROPPED
from games.tanks.rules import TICK
from games.tanks.view.arena_view import STAT_NAMES, TankView
from games.tanks.view.boards import HUD_HEIGHT
from games.tanks.view.flags import art, boards, news
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.emblems import team_colour

HEADLINE_SECONDS = 2.2
ADVICE_ROOM = 20  # with the arena's wall, this holds the line of advice, which then hides no ground
POINTER_DISTANCE = 3.6  # metres from a person's tank to the arrow that shows where to go


class FlagView(TankView):
    stat_names = STAT_NAMES | {
        "captures": N_("Captures"),
        "pickups": N_("Pick-ups"),
        "recoveries": N_("Recoveries"),
        "kills": N_("Kills"),
        "deaths": N_("Deaths"),
    }
    goal = N_(
        "Drive over the other team's flag and bring it to your base; the first team to do that three times wins. "
        "To save your own flag, destroy the thief and touch the flag that it drops. "
        "A carrier is slow, your base repairs you, and your shells hurt your mates too."
    )
    waits_for_player = True  # they must first find their own tank
    actions = ()  # it shares the duel's
    marks = MappingProxyType(
        {
            "flag_captured": N_("scores"),
            "flag_taken": N_("takes the flag"),
            "flag_dropped": N_("drops the flag"),
        }
    )

    def cut(self) -> None:
        super().cut()
        self._headline: tuple[Event, float] | None = None  # with the time at which it goes

    def agent_name(self, agent: int) -> str:
        name, number = super().agent_name(agent), agent % (len(self.setup.agents) // 2) + 1
        return name if agent in self.setup.humans else f"{name} {number}"

    def team_name(self, team: int) -> str:
        members = (index for index, agent in enumerate(self.setup.agents) if agent.team == team)
        return " + ".join(dict.fromkeys(map(super().agent_name, members)))

    def react(self, frame: Frame) -> None:
        others = []
        for event in frame.events:
            if event.kind in art.SOUNDS:
                self._announce(event)
            elif event.kind == "respawn":
                self.viewing.speaker.play(art.RESPAWN, 1 if event.agent in self.setup.humans else 0.4)
                self.particles.flash((event.x, event.y), theme.WHITE, 2.4, 0.35)
                self.particles.ring((event.x, event.y), team_colour(self.agent_colour(event.agent)), 5, 0.6)
            else:
                others.append(event)
        super().react(replace(frame, events=tuple(others)) if frame.events else frame)

    def _announce(self, event: Event) -> None:
        team, at = news.favoured_team(event), (event.x, event.y)
        listeners = {self.setup.agents[person].team for person in self.setup.humans}
        self.viewing.speaker.play(art.SOUNDS[event.kind][listeners == {1 - team}])
        self._headline = event, self.time + HEADLINE_SECONDS
        self.particles.ring(at, team_colour(int(event.value)), 6, 0.6)
        if event.kind == "flag_captured":
            for colour in (team_colour(team), theme.WHITE, theme.WARN):
                self.particles.spray(at, colour, 26, 34, 0.4, 1.5)
            self.camera.shake(0.5)

    def _draw_kits(self, canvas: Canvas, frame: Frame) -> None:
        """The bases lie on the ground too, and so does the glow that marks a flag."""
        zoom, pulse = self.camera.zoom, 0.4 + 0.15 * math.sin(6 * self.time)
        for team in range(2):
            at = self.camera.to_screen(frame["base_position"][team])
            canvas.sprite(art.base(team), at, zoom * self.setup.rules["base_radius"])
        for team in range(2):
            if frame["flag_state"][team] in (CARRIED, DROPPED):
                at = self.camera.to_screen(frame["flag_position"][team])
                canvas.circle(theme.fade(team_colour(team), pulse), at, 2.6 * zoom)
        super()._draw_kits(canvas, frame)

    @property
    def _foot(self) -> float:
        return ADVICE_ROOM if len(self.setup.humans) == 1 else 0

    def _draw_above_tanks(self, canvas: Canvas, frame: Frame) -> None:
        for team in range(2):
            at, state = self.camera.to_screen(frame["flag_position"][team]), frame["flag_state"][team]
            phase = (
                0 if state == DROPPED else int(self.time * (18 if state == CARRIED else 8)) % art.WAVE_PHASES
            )
            canvas.sprite(art.flag(team, phase), at, self.camera.zoom, 50 if state == DROPPED else 0)
            if state == DROPPED and not self.viewing.miniature:
                seconds = str(math.ceil(frame["flag_wait_ticks"][team] * TICK))
                canvas.text(seconds, at + Vector2(-0.6, 1.2) * self.camera.zoom, anchor="center", face="bold")

    def _draw_hud(self, canvas: Canvas, frame: Frame) -> None:
        for person in self.setup.humans:
            self._guide(canvas, frame, person)
        boards.draw_hud(canvas, self.setup, frame, self.team_name)
        if self._headline and self.time < self._headline[1]:
            event = self._headline[0]
            size = theme.HEADING if event.kind == "flag_captured" else theme.BODY
            colour = team_colour(news.favoured_team(event))
            boards.draw_label(canvas, news.headline(event), HUD_HEIGHT + size, size, colour)

    def _guide(self, canvas: Canvas, frame: Frame, person: int) -> None:
        """Rings a person's tank, points the way, and says what to do there."""
        text, goal = news.advice(self.setup, frame, person)
        if len(self.setup.humans) == 1:
            boards.draw_label(canvas, text, canvas.height - 17, theme.BODY, theme.TEXT)
        if goal is None:
            return
        here = Vector2(frame["position"][person].tolist())
        canvas.circle(theme.fade(theme.WHITE, 0.6), self.camera.to_screen(here), 1.9 * self.camera.zoom, 2)
        if (way := Vector2(goal) - here).length() > 2 * POINTER_DISTANCE:
            way = way.normalize()
            tip = here + way * POINTER_DISTANCE
            corners = [tip, tip - way.rotate(35) * 1.1, tip - way * 0.6, tip - way.rotate(-35) * 1.1]
            canvas.polygon(theme.WHITE, [*map(self.camera.to_screen, corners)])

    def figures(self, frame: Frame, agent: int) -> dict[str, str]:
        team, captures = self.setup.agents[agent].team, frame["captures"].tolist()
        alive = [
            other.team for other, health in zip(self.setup.agents, frame["health"], strict=True) if health
        ]
        return {
            N_("captures"): f"{captures[team]}–{captures[1 - team]}",
            N_("tanks"): f"{alive.count(team)}–{alive.count(1 - team)}",
            N_("health"): str(math.ceil(frame["health"][agent])),
        }

    def draw_summary(self, canvas: Canvas, replay: Replay) -> None:
        boards.draw_results(canvas, replay, self.agent_name)

    @classmethod
    def draw_progress(cls, canvas: Canvas, profile: Profile) -> None:
        boards.draw_record(canvas, profile)
