"""The squad on screen."""

from games.squad.view.battle_view import SquadView as SquadView
