"""Finite state machines."""

from ai.fsm.machine import Machine

__all__ = ["Machine"]
