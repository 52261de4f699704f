"""The panel that shows why an agent acts. It reads frames only, so it works in a replay too."""

from games.ui.inspector.activity import state_label
from games.ui.inspector.inspection import Inspection
from games.ui.inspector.panel import KIND_NAMES, WIDTH, Inspector, draw_kind

__all__ = ["KIND_NAMES", "WIDTH", "Inspection", "Inspector", "draw_kind", "state_label"]  # English
