"""What `ai/search` needs to play hexwar: the moves to try, and how good a position is."""

from games.hexwar.foresight.definition import HexSearch as HexSearch
from games.hexwar.foresight.outlook import Outlook as Outlook
