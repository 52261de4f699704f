"""Finite state machines. Start with `brain.py`, the plain machine, and then `machine.py`, which lists the variants."""

from ai.fsm.machine import Machine

__all__ = ["Machine"]
