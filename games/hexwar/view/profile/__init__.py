"""Hexwar's pages of the Profile screen."""
