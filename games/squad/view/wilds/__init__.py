"""The expedition's land on screen."""

from games.squad.view.wilds.wilds import Wilds

__all__ = ["Wilds"]
