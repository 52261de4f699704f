"""Decides whom the learning network plays against, on which map, and with which seed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ai.messages import N_
from ai.neural import Model
from ai.rng import CounterRng
from games.engine.brains.networks import Trained, as_brain, reward_changes
from games.engine.errors import InputError
from games.engine.game import Game, reward_table
from games.engine.names import builtin_map, in_full
from games.engine.session.requests import build_setup
from games.engine.setup import HUMAN, BrainFile, Request, Setup, with_brain
from games.lab.training.config import SELF, RolloutProgress, TrainingConfig

TRAINING, TESTING = range(2)  # purposes, which never share a seed
PAST_SELVES = 8  # kept as opponents
PAST_SELF_EVERY = 12  # batches

_LEARNER = "(learner)"


@dataclass(frozen=True)
class Matchup:
    opponent: str  # or the name of the map, in a game that a brain plays alone
    setup: Setup
    learner: int  # an agent

    def seeded(self, seed: int, purpose: int, number: int) -> Setup:
        # The lowest bit tells the purposes apart.
        return replace(self.setup, seed=int(CounterRng.seeded(seed, number).keys[0]) >> 2 << 1 | purpose)


def make_matchups(
    game: Game,
    config: TrainingConfig,
    opponents: Sequence[str],
    model: Trained,
    teacher: BrainFile | None = None,
    ready: Mapping[str, BrainFile] | None = None,
) -> list[Matchup]:
    """Pairs every opponent with every map. A teacher holds the learner's seat, and gives it its traits."""
    if HUMAN in map(str.lower, opponents):
        raise InputError("training needs a brain to play against, not `human`")
    if SELF in map(str.lower, opponents) and not game.rivals:
        problem = N_("in {name} a network cannot play against `self`, since the sides differ")
        raise InputError(problem, name=game.name)
    opponents = [SELF if name.lower() == SELF else in_full(game, name) for name in opponents]
    own = as_brain(game, model, SELF)
    ready = {**(ready or {}), _LEARNER: teacher or own, SELF: own}
    table = reward_table(game, reward_changes(model.spec))
    made, titles = [], {SELF: SELF}
    for map_name in config.maps or [builtin_map(game)]:
        for opponent in opponents:
            names = game.lineups.facing(_LEARNER, opponent)
            setup = build_setup(game, Request(names, map_name, 0, config.rules), ready)
            if table:
                setup = replace(setup, rules=setup.rules | {"rewards": setup.rules["rewards"] | table})
            learner = [agent.entrant for agent in setup.agents].index(names.index(_LEARNER))
            title = setup.entrants[-1]
            if game.lineups.plays_alone:
                title = setup.map.name + " (map)" * (setup.map.name == SELF)
            elif titles.setdefault(title, opponent) != opponent:  # two brains of one name
                title = f"{title} ({list(dict.fromkeys(opponents)).index(opponent) + 1})"
            made.append(Matchup(title, setup, learner))
    return made


def next_matchup(
    game: Game, matchups: Sequence[Matchup], record: RolloutProgress, seed: int, model: Trained, draws: bool
) -> Matchup:
    """Takes the matchups in turn, each time with a new seed. With `draws`, a network as `self` draws its options."""
    number = record.requested
    record.requested += 1
    matchup = matchups[number % len(matchups)]
    setup = matchup.seeded(seed, TRAINING, record.requested)
    model = model.without_critic() if isinstance(model, Model) else model
    if number % PAST_SELF_EVERY == 0 and any(each.opponent == SELF for each in matchups):
        record.past_selves = [*record.past_selves, model][-PAST_SELVES:]
    if matchup.opponent == SELF:
        # Half of the time it is an earlier version, so that the learner does not forget how to beat those.
        past = record.past_selves
        place = int(CounterRng.seeded(seed, number).uniform(0)[0] * 2 * len(past))
        rival = past[place] if place < len(past) else model
        setup = facing(game, setup, rival.drawing() if draws and isinstance(rival, Model) else rival)
    return replace(matchup, setup=setup)


def facing(game: Game, setup: Setup, model: Trained) -> Setup:
    """Puts `model` in the opponent's seat of a setup against `self`."""
    return with_brain(setup, setup.agents[-1].brain, as_brain(game, model, SELF))
