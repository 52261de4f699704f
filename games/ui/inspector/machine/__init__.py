"""The inspector's section for a state machine."""
