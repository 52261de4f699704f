"""Hexwar's part of the map editor."""
