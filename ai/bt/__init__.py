"""Behaviour trees, with the node names and semantics of BehaviorTree.CPP 4.

Start with `node.py`. The other nodes are in `leaves.py`, `composites.py` and `decorators.py`.
"""

from ai.bt.tree import Tree

__all__ = ["Tree"]
