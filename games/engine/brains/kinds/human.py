"""`human`: a person. The window gives this kind its controller, since only the window has a keyboard."""

from ai.messages import N_
from games.engine.brains.kind import BrainKind
from games.engine.setup import HUMAN, BrainFile


class HumanKind(BrainKind):
    name, title = HUMAN, N_("a person")

    def sets_controls(self, brain: BrainFile) -> bool:
        return True
