"""What the user has asked the inspector for. It outlives a match, so Restart and Again keep it."""

from dataclasses import dataclass, field

from games.engine.brains.kind import Part
from games.engine.brains.registry import kind_of
from games.engine.debug_frame import DebugFrame


@dataclass
class Inspection:
    agent: int | None = None  # None while the inspector is closed
    breakpoints: dict[int, set[Part]] = field(default_factory=dict)  # by agent
    overlays: set[str] | None = None  # those that are switched on; None means the view's defaults
    shows_parameters: bool = False
    shows_other_senses: bool = False  # those that the brain does not read

    def hit(self, before: DebugFrame | None, now: DebugFrame) -> tuple[int, Part] | None:
        """Finds a breakpoint whose part has just become active, and gives the agent and the part."""
        for agent, marked in self.breakpoints.items():
            if marked and agent < len(now.setup.agents):
                begun = marked & (_active(now, agent) - (_active(before, agent) if before else set()))
                if begun:
                    return agent, max(begun)
        return None


def _active(debug: DebugFrame, agent: int) -> set[Part]:
    brain = debug.setup.brain_of(agent)
    return kind_of(brain).active_parts(debug.frame.thoughts[agent], brain.outline)
