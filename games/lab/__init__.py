"""Experiments that work for any game, without a screen."""
