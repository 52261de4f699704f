"""What comes before a match in a window: choosing it, and compiling for it."""

import gc
from dataclasses import replace

from games.engine.game import Game
from games.engine.progression import progression_of
from games.engine.session.requests import build_setup, fresh_seed
from games.engine.session.warm_up import compile_match
from games.engine.setup import Request, Setup
from games.engine.storage.user_data import Storage
from games.lab.sparring.partner import ready_brains


def plan_match(game: Game, request: Request) -> Setup:
    request = replace(request, seed=fresh_seed()) if request.seed is None else request
    request = progression_of(game).next_match(Storage().profile(), request)
    return build_setup(game, request, ready_brains(game, request.brains))


def warm_up(game: Game, *setups: Setup) -> None:
    for setup in setups:
        compile_match(game, setup)
    # Numba leaves so many objects behind that a full garbage collection would stall a frame for 0.1 s.
    gc.unfreeze()
    gc.collect()
    gc.freeze()
