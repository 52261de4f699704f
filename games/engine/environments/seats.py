"""Makes the setup of an environment, in which some agents are driven by the caller."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pkgutil import resolve_name
from typing import NamedTuple, TypeAlias

from ai.neural import Model, Spec
from games.engine.brains.loading import load_brain
from games.engine.brains.networks import as_brain
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.game import Game, require_training
from games.engine.session.requests import build_setup
from games.engine.setup import HUMAN, Request, Setup

Name: TypeAlias = str | os.PathLike[str]  # built in, in the user's folder, or a path

LEARNER = "learner"  # the name in a line-up of an agent that the caller drives


class Seats(NamedTuple):
    game: Game
    setup: Setup
    learners: list[int]  # agents


def for_sides(reference: str, sides: Sequence[Name] | None, map: Name | None, rules: Name | None) -> Seats:
    """Without `sides`, learners meet each other if the game has rivals, or else its usual opponent."""
    game: Game = resolve_name(reference)()
    require_training(game)
    if sides is None:
        sides = game.lineups.facing(LEARNER, LEARNER if game.rivals else _usual_opponent(game))
    request = Request(
        tuple(os.fspath(side) for side in sides),
        map=None if map is None else os.fspath(map),
        rules=None if rules is None else os.fspath(rules),
    )
    # A stand-in that is never asked holds the seat. With a person there, some games would have other rules.
    spec = Spec.model_validate({"network_settings": {"hidden_units": [1]}}).completed(game.vocabulary)
    stand_in = as_brain(game, Model.fresh(spec), LEARNER)
    setup = build_setup(game, request, {LEARNER: stand_in})
    learners = [agent for agent in range(len(setup.agents)) if setup.brain_of(agent) is stand_in]
    if setup.humans or not learners:
        raise InputError(f"an environment needs at least one `{LEARNER}`, and has no place for a `{HUMAN}`")
    return Seats(game, setup, learners)


def for_one(reference: str, opponent: Name | None, map: Name | None, rules: Name | None) -> Seats:
    """Seats a single learner. If its side has more agents, such as a crowd, `opponent` plays those too."""
    game: Game = resolve_name(reference)()
    name = _usual_opponent(game) if opponent is None else os.fspath(opponent)
    if name == LEARNER:
        raise InputError(f"this environment has one `{LEARNER}`; for several, use the PettingZoo environment")
    _, setup, (learner, *mates) = for_sides(reference, game.lineups.facing(LEARNER, name), map, rules)
    if mates:
        alone = game.lineups.plays_alone
        brains = (*setup.brains, load_brain(game, name)) if alone else setup.brains
        brain = len(brains) - 1 if alone else setup.agents[-1].brain
        agents = [replace(each, brain=brain) if i in mates else each for i, each in enumerate(setup.agents)]
        setup = replace(setup, brains=brains, agents=tuple(agents))
        if setup.humans:
            raise InputError(f"an environment has no place for a `{HUMAN}`")
    return Seats(game, setup, [learner])


def _usual_opponent(game: Game) -> str:
    return folders.builtin(game.lineups.first_opponent)
