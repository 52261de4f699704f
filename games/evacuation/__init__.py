"""Evacuation: a crowd leaves a building. It is a teaching tool, and not for certifying buildings."""
