"""Draws an arena."""
