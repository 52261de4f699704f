"""Presents any game to other reinforcement learning libraries, as a Gymnasium or a PettingZoo environment.

An *arena* is one place in which rounds are played one after another. See docs/other-libraries.md.
"""
