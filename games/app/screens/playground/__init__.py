"""The steering playground: a pond of fish, on which to try each behaviour."""

from games.app.screens.playground.page import Playground as Playground
from games.app.screens.playground.page import open_playground as open_playground
