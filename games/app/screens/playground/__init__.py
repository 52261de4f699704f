"""The steering playground: a pond of fish, on which to try each behaviour."""

from games.app.screens.playground.page import Playground, open_playground

__all__ = ["Playground", "open_playground"]
