"""Watching one replay."""
