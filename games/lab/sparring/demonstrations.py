"""Gets training data from a recorded round: what the person did, and what the network experienced."""

import bisect
from dataclasses import dataclass

from ai.neural import Experience, Model
from games.engine.brains.registry import kind_of
from games.engine.controllers import PersonController
from games.engine.game import Game
from games.engine.replay import Replay
from games.engine.setup import BrainFile, Setup
from games.lab.sparring.partner import SPARRING
from games.lab.training.batches import RolloutRequest, play_batch
from games.lab.training.recordings import RecordedEpisode, episodes_of


@dataclass(frozen=True)
class Duel:
    """The numbers of the two agents in a sparring match."""

    person: int
    network: int

    @classmethod
    def of(cls, setup: Setup) -> "Duel | None":
        """Returns None unless one person plays against the partner. With more agents, a win has no clear cause."""
        if len(setup.agents) != 2 or setup.teams != 2 or len(setup.humans) != 1:
            return None
        if setup.taken_over is not None:  # its first rounds have been learnt from already
            return None
        [person] = setup.humans
        return cls(person, 1 - person) if is_partner(setup.brain_of(1 - person)) else None


def is_partner(brain: BrainFile) -> bool:
    """A user's own file that happens to have the partner's name does not count."""
    return brain.name == SPARRING and kind_of(brain).is_trained and not brain.files


@dataclass(frozen=True)
class Demonstration:
    setup: Setup
    duel: Duel
    episode: RecordedEpisode  # the person's
    experience: Experience  # the network's

    @classmethod
    def of(cls, game: Game, replay: Replay, round_number: int) -> "Demonstration | None":
        """Returns None for a round that is incomplete, or that was played by other rules."""
        duel = Duel.of(replay.setup)
        if not duel or round_number >= len(replay.outcomes) or replay.rules_version != game.rules_version:
            return None
        first, end = (
            bisect.bisect_left(range(len(replay)), number, key=lambda index: replay[index].round)
            for number in (round_number, round_number + 1)
        )
        episode = episodes_of(game, replay, duel.person, first)[0]
        return cls(replay.setup, duel, episode, _play_again(game, replay, duel, range(first, end)))


def _play_again(game: Game, replay: Replay, duel: Duel, frames: range) -> Experience:
    """A replay holds neither rewards nor exact senses, so the round is played again to get them.

    The person's commands come from the recording. The network's random numbers depend only on the seed, the
    round and the tick, so it does exactly what it did then.
    """
    last = replay.moment(frames[-1])  # its setup has the network that was swapped in for this round
    played = Model.from_bytes(last.setup.brain_of(duel.network).source)
    commands = (replay[index].commands[duel.person] for index in frames[1:])
    idle = [0] * len(game.controls)  # in case the round lasts longer on another machine
    person = PersonController(duel.person, lambda agent: next(commands, idle))
    rounds = range(last.frame.round, last.frame.round + 1)
    request = RolloutRequest(game.reference, replay.setup, duel.network, rounds, played)
    return play_batch(request, [person]).experience
