"""What the user has asked the inspector for. It outlives a match, so Restart and Again keep it."""

from dataclasses import dataclass, field

from games.engine.brains.kind import Part
from games.engine.brains.registry import kind_of
from games.engine.debug_frame import DebugFrame


@dataclass
class Inspection:
    agent: int | None = None  # None while the inspector is closed
    breakpoints: dict[int, set[Part]] = field(default_factory=dict)  # by agent
    overlays: set[str] | None = None  # those switched on; None leaves it to the view

    def hit(self, before: DebugFrame | None, now: DebugFrame) -> tuple[int, Part] | None:
        """An agent, and a part of its brain that has a breakpoint and has just become active."""
        for agent, marked in self.breakpoints.items():
            if marked and agent < len(now.setup.agents):
                begun = marked & (_active(now, agent) - (_active(before, agent) if before else set()))
                if begun:
                    return agent, max(begun)
        return None


def _active(moment: DebugFrame, agent: int) -> set[Part]:
    brain = moment.setup.brain_of(agent)
    return kind_of(brain).active_parts(moment.frame.thoughts[agent], brain.outline)
