"""Trains the sparring network between rounds. One such training is called a lesson.

One round has a few hundred decisions, and learning by reward needs tens of thousands. So we first clone the
person from their latest rounds. The network then learns from the real round, and from a few hundred more
against the clone.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch

from ai.neural import Experience, Model
from ai.neural.spec import Hyperparameters
from ai.neural.training import PPO, DAgger, DivergedError
from ai.rng import CounterRng
from games.engine.brains.networks import as_brain
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.replay import Replay, library
from games.engine.setup import with_brain
from games.lab.sparring.checkpoint import CHECKPOINT_FILE, SparringCheckpoint
from games.lab.sparring.demonstrations import Demonstration
from games.lab.sparring.partner import Partner, reading, rounds_learnt
from games.lab.sparring.progress import SparringRound
from games.lab.training.batches import RolloutRequest, play_batch
from games.lab.training.opponent_schedule import TRAINING, Matchup
from games.lab.training.plan import spec_for_episodes
from games.lab.training.recordings import RecordedEpisode, as_experience

EPISODES_KEPT = 20  # rounds; the clone forgets older ones, since people change their ways
CLONING_UPDATES = 400
CLONING_BATCH = 128
PRACTICE_BATCHES = 2
PRACTICE = Hyperparameters(learning_rate=1e-3, batch_size=1024, buffer_size=16_000, num_epoch=3, beta=0.01)


def give_lesson(partner: Partner) -> int:
    """Learns from the rounds played since the last lesson. Returns how many of them could be read."""
    checkpoint, card = SparringCheckpoint.load(partner), partner.card()
    new = [played for played in card.bouts if played.number > rounds_learnt(checkpoint.network)]
    demonstrations = [
        each for played in new[-EPISODES_KEPT:] if (each := _demonstration(partner.game, played))
    ]
    if demonstrations:
        torch.set_num_threads(1)  # the window needs a core too
        try:
            checkpoint = _learn(partner, checkpoint, demonstrations, card.rounds)
        except DivergedError:
            raise InputError("the loss is no longer a number; the network stays as it was") from None
    network = replace(checkpoint.network, notes=checkpoint.network.notes | {"sparred": card.rounds})
    if checkpoint.clone:
        replace(checkpoint, network=network).save(partner)
    partner.save_network(network)  # this comes last, since it marks the lesson as done
    return len(demonstrations)


def _demonstration(game: Game, played: SparringRound) -> Demonstration | None:
    """A replay that is missing or damaged is skipped, or it would block every later lesson."""
    try:
        return Demonstration.of(game, Replay(library.folder() / played.replay), played.round)
    except InputError:
        return None


def _learn(
    partner: Partner, checkpoint: SparringCheckpoint, demonstrations: Sequence[Demonstration], number: int
) -> SparringCheckpoint:
    game, latest = partner.game, demonstrations[-1]
    seed = int(CounterRng.seeded(latest.setup.seed, number).keys[0]) >> 1
    torch.manual_seed(seed)
    episodes = (*checkpoint.episodes, *(each.episode for each in demonstrations))[-EPISODES_KEPT:]
    clone = _fit_clone(game, episodes, checkpoint.clone)

    spec = checkpoint.network.spec.model_copy(update={"hyperparameters": PRACTICE})
    trainer = PPO(replace(checkpoint.network, spec=spec), warm_up=True)
    if checkpoint.trainer:
        with reading(partner.folder / CHECKPOINT_FILE):
            trainer.restore(checkpoint.trainer)
    # On the map and by the rules of the real match, with the clone in the person's seat.
    seat = latest.setup.agents[latest.duel.person].brain
    against_clone = with_brain(latest.setup, seat, as_brain(game, clone, "clone"))
    matchup = Matchup("clone", against_clone, latest.duel.network)
    real = [each.experience for each in demonstrations]
    length = float(np.mean([len(episode) for episode in episodes]))
    for batch in range(PRACTICE_BATCHES):
        rounds = range(min(math.ceil(PRACTICE.buffer_size / length), game.batch_size))
        setup = matchup.seeded(seed, TRAINING, batch)
        request = RolloutRequest(game.reference, setup, matchup.learner, rounds, trainer.model, explore=True)
        practice = play_batch(request)
        # Sparring has no end, so the learning rate never decays.
        trainer.learn(Experience.joined([*real, practice.experience]), progress=0.0)
        length = len(practice.experience) / len(rounds)
    return SparringCheckpoint(trainer.model, trainer.state(), clone, episodes)


def _fit_clone(game: Game, episodes: Sequence[RecordedEpisode], before: Model | None) -> Model:
    """Continues from the clone `before`, unless the person has changed between keys and sticks."""
    spec = spec_for_episodes(game, list(episodes))
    examples = as_experience(game, episodes, fresh := Model.fresh(spec))
    clone = before if before and before.spec.shape() == spec.shape() else fresh.calibrated(examples.senses)
    passes = math.ceil(CLONING_UPDATES / max(1, len(examples) // CLONING_BATCH))
    settings = spec.hyperparameters.model_copy(update={"batch_size": CLONING_BATCH, "num_epoch": passes})
    fitting_spec = spec.model_copy(update={"hyperparameters": settings})
    trainer = DAgger(replace(clone, spec=fitting_spec), aggregate=False)
    trainer.learn(examples.as_played_by(clone), progress=0.0)
    return replace(trainer.model, spec=spec)
