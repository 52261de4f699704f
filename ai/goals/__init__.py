"""Goal hierarchies: an arbiter picks a top goal, which breaks down into subgoals and at last into skills."""

from ai.goals.arbiter import Hierarchy

__all__ = ["Hierarchy"]
