"""Imports and exports the XML of BehaviorTree.CPP 4 ("the library"), which the Groot2 editor saves."""
