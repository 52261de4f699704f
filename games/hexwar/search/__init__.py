"""What `ai/search` needs to play hexwar: the moves to try, and how good a position is."""

from games.hexwar.search.definition import HexSearch as HexSearch
from games.hexwar.search.state import TurnState as TurnState
