"""The evacuation on screen."""

from games.evacuation.view.building_view import EvacuationView as EvacuationView
