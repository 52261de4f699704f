"""The panel that shows why an agent acts. It reads frames only, so it works in a replay too."""

from games.ui.inspector.inspection import Inspection as Inspection
from games.ui.inspector.panel import WIDTH as WIDTH
from games.ui.inspector.panel import Inspector as Inspector
from games.ui.inspector.panel import draw_kind as draw_kind
