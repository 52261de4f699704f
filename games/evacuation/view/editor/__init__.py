"""Evacuation's part of the map editor."""
