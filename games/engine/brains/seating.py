"""Gives each brain of a setup its controller."""

from collections.abc import Sequence

from ai.brain import RestartsAgents
from games.engine.brains.registry import kind_of
from games.engine.game import Game
from games.engine.match import Controller, Match
from games.engine.setup import Setup


def brain_controllers(game: Game, setup: Setup, rounds: range, skip: Sequence[int] = ()) -> list[Controller]:
    """Makes one controller for each brain file. It leaves out people and the agents in `skip`."""
    controllers: list[Controller] = []
    for number, brain in enumerate(setup.brains):
        agents = [i for i, agent in enumerate(setup.agents) if agent.brain == number and i not in skip]
        if agents and not brain.is_person:
            controllers.append(kind_of(brain).controller(game, brain, agents, setup, rounds))
    return controllers


def can_restart(game: Game, setup: Setup) -> bool:
    """Whether the game and all the brains can begin a new round in one row of a match."""
    brains = [(kind_of(brain), brain) for brain in setup.brains if not brain.is_person]
    return bool(game.training and game.training.restarts_rounds) and all(
        kind.shares_batches and isinstance(kind.factory(game, brain), RestartsAgents)
        for kind, brain in brains
    )


def new_match(game: Game, setup: Setup, rounds: range) -> Match:
    """Makes a match in which every brain has its controller."""
    match = Match(game, setup, rounds)
    match.controllers = brain_controllers(game, setup, rounds)
    return match
