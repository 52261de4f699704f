"""Says which agents a player may be shown."""

from games.engine.frame import Frame
from games.squad.rules import FRIENDS


def is_present(frame: Frame, agent: int) -> bool:
    return "present" not in frame.arrays or bool(frame["present"][agent])


def is_spotted(frame: Frame, agent: int) -> bool:
    """Tests whether a player may know where the agent is. In an arena, everyone is shown."""
    if "spotted" not in frame.arrays or agent in FRIENDS:
        return True
    return is_present(frame, agent) and bool(frame["spotted"][agent] or not frame["energy"][agent])
