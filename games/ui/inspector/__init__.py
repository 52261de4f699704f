"""The panel that shows why an agent acts. It reads frames only, so it works in a replay too."""

from games.ui.inspector.inspection import Inspection
from games.ui.inspector.panel import WIDTH, Inspector, draw_kind

__all__ = ["WIDTH", "Inspection", "Inspector", "draw_kind"]
