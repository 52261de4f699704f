"""Finite state machines. Start with the plain machine in `brain.py`. `machine.py` lists the variants."""

from ai.fsm.machine import Machine

__all__ = ["Machine"]
