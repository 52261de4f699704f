"""Behaviour trees, with the node names and semantics of BehaviorTree.CPP 4."""

from ai.bt.tree import Tree

__all__ = ["Tree"]
