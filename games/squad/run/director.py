"""The director decides when the robots of a wave come, so that a fight rises and falls.

It estimates the team's *stress*, which rises with harm and fades with time, and goes round three phases:

    build-up ──stress is high──► peak ──a few seconds──► relax ──stress is low──► build-up

It sends nobody while it relaxes. Otherwise it keeps a number of robots in play, which starts from the wave's own
and changes with the team's state and the ally's emotion. It changes only the pace: a wave always has the same robots.
"""

import math
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from ai.arrays import Json
from ai.messages import N_
from games.squad.rules import DirectorSettings, Wave

BUILD_UP, PEAK, RELAX, BREAK = range(4)
PHASES = (N_("Build-up"), N_("Peak"), N_("Relax"), N_("Break"))
SECONDS_KEPT = 60

_FEELINGS = {
    "contento": N_("The ally feels contento"),
    "desprecio": N_("The ally feels desprecio"),
    "fear": N_("The ally is afraid"),
}
_AMENDS = N_("The robots go for the ally, so that you can win it back by defending it.")


class Team(NamedTuple):
    """All that the director knows of the friends."""

    energy: float  # the mean of their shares
    ammo: float
    harm: float  # the share of one friend's energy that was lost since the last update
    someone_down: bool
    feeling: str  # the name of the ally's active emotion


class Director:
    def __init__(self, settings: DirectorSettings) -> None:
        self._settings = settings
        self.stress = 0.0  # from 0 to 1
        self.phase, self._phase_seconds = BREAK, 0.0
        self._wait = 0.0  # seconds until it may send the next group
        self.sends_at_ally = False
        self._time, self._at_once, self._in_play, self._waiting = 0.0, 0, 0, 0
        self._reasons: list[tuple[str, int]] = []
        self._past = deque[tuple[int, int]](maxlen=SECONDS_KEPT)  # its stress and phase at each second

    def update(self, seconds: float, team: Team, wave: Wave | None, in_play: int, waiting: int) -> int:
        """Lets time pass, and returns how many of the `waiting` robots to send now. In a break there is no `wave`."""
        settings = self._settings
        stress = self.stress + settings.stress_per_harm * team.harm - settings.stress_fades * seconds
        self.stress = 1.0 if team.someone_down else min(max(stress, 0.0), 1.0)
        self._phase_seconds += seconds
        if (phase := self._next_phase(in_play) if wave else BREAK) != self.phase:
            self.phase, self._phase_seconds = phase, 0.0
        self._time += seconds
        if self._time >= 1:
            self._time -= 1
            self._past.append((round(100 * self.stress), self.phase))

        self._reasons = [*self._reasons_for_pace(team, wave)] if wave else []
        self._at_once = max(sum(change for _, change in self._reasons), 1)
        self.sends_at_ally = team.feeling == "desprecio"
        self._wait = max(self._wait - seconds * (1 if in_play else settings.empty_haste), 0.0)
        count, group = 0, min(math.ceil(self._at_once / 2), waiting)
        if wave and self.phase != RELAX and not self._wait and in_play + group <= self._at_once:
            count, self._wait = group, group * wave.gap * wave.at_once / self._at_once
        self._in_play, self._waiting = in_play + count, waiting - count
        return count

    def _next_phase(self, in_play: int) -> int:
        settings, seconds = self._settings, self._phase_seconds
        if self.phase == BUILD_UP:
            return PEAK if self.stress >= settings.peak_stress else BUILD_UP
        if self.phase == PEAK:
            return RELAX if seconds >= settings.peak_seconds else PEAK
        if self.phase == RELAX:
            recovered = self.stress <= settings.calm_stress or (
                not in_play and seconds >= settings.relax_seconds
            )
            return BUILD_UP if recovered else RELAX
        return BUILD_UP

    def _reasons_for_pace(self, team: Team, wave: Wave) -> Iterator[tuple[str, int]]:
        """Yields numbers that add up to the robots that may be in play at once, each with its reason."""
        settings, changes = self._settings, self._settings.changes
        yield N_("This wave's usual number"), wave.at_once
        if team.feeling in _FEELINGS:
            yield _FEELINGS[team.feeling], getattr(changes, team.feeling)
        if team.energy < settings.low:
            yield N_("The team is low on energy"), changes.low_energy
        elif team.energy > settings.high and self.stress <= settings.calm_stress:
            yield N_("The team is hardly hurt"), changes.unhurt
        if team.ammo < settings.low:
            yield N_("The team is low on ammunition"), changes.low_ammo

    def state(self) -> list[float]:
        return [self.stress, self.phase, self._phase_seconds, self._wait]

    def thoughts(self) -> Json:
        """Explains the present pace, for the inspector."""
        bars = [round(100 * bar) for bar in (self._settings.calm_stress, self._settings.peak_stress)]
        return {
            "phases": list(PHASES),
            "phase": self.phase,
            "why": [self._why(*bars), *[_AMENDS] * (self.sends_at_ally and self.phase != BREAK)],
            "stress": round(100 * self.stress),
            "bars": bars,
            "past": [list(sample) for sample in self._past],
            "reasons": [list(reason) for reason in self._reasons],
            "in_play": self._in_play,
            "at_once": self._at_once,
        }

    def _why(self, calm: int, peak: int) -> str:
        if self.phase == BREAK:
            return N_("It sends nobody between two waves.")
        if not self._waiting:
            return N_("It has sent every robot of this wave.")
        if self.phase == RELAX:
            return N_(
                "The team has had a hard time. It sends nobody while their stress falls to {calm}.", calm=calm
            )
        if self.phase == PEAK:
            return N_(
                "The stress has reached {peak}. It keeps up the attack for a moment, and will then relax.",
                peak=peak,
            )
        return N_("The team can take more. It sends robots until their stress reaches {peak}.", peak=peak)
