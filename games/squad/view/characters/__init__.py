"""Draws the soldiers and the creatures."""
