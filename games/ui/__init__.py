"""The pygame kit that every screen and every game's view is made from."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
