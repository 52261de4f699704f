"""A lesson between rounds.

One round is a few hundred decisions, and learning by reward needs tens of thousands. So the coach first
clones the person from their latest rounds. The network then learns from the real round, and from a few
hundred more against the clone.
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
from games.lab.sparring.checkpoint import NOTEBOOK_FILE, SparringCheckpoint
from games.lab.sparring.demonstrations import Demonstration
from games.lab.sparring.partner import Partner, reading, rounds_learnt
from games.lab.sparring.progress import SparringRound
from games.lab.training.batches import RolloutRequest, play_batch
from games.lab.training.opponent_schedule import TRAINING, Matchup
from games.lab.training.plan import spec_for_takes
from games.lab.training.recordings import RecordedEpisode, as_experience

TAKES_KEPT = 20  # rounds; the clone forgets older ones, since people change their ways
CLONING_UPDATES = 400
CLONING_BATCH = 128
PRACTICE_BATCHES = 2
PRACTICE = Hyperparameters(learning_rate=1e-3, batch_size=1024, buffer_size=16_000, num_epoch=3, beta=0.01)


def give_lesson(partner: Partner) -> int:
    """Learns from the bouts that are new on the card. Returns how many of them could be watched."""
    notebook, card = SparringCheckpoint.load(partner), partner.card()
    new = [bout for bout in card.bouts if bout.number > rounds_learnt(notebook.network)][-TAKES_KEPT:]
    footage = [each for bout in new if (each := _watch(partner.game, bout))]
    if footage:
        torch.set_num_threads(1)  # the window needs a core too
        try:
            notebook = _learn(partner, notebook, footage, card.rounds)
        except DivergedError:
            raise InputError("the loss is no longer a number; the network stays as it was") from None
    network = replace(notebook.network, notes=notebook.network.notes | {"sparred": card.rounds})
    if notebook.clone:
        replace(notebook, network=network).save(partner)
    partner.save_network(network)  # last: until this is there, the lesson counts as still to be given
    return len(footage)


def _watch(game: Game, bout: SparringRound) -> Demonstration | None:
    """A replay that is gone or damaged is passed over, or it would hold up every lesson after it."""
    try:
        return Demonstration.of(game, Replay(library.folder() / bout.replay), bout.round)
    except InputError:
        return None


def _learn(
    partner: Partner, notebook: SparringCheckpoint, footage: Sequence[Demonstration], number: int
) -> SparringCheckpoint:
    game, latest = partner.game, footage[-1]
    seed = int(CounterRng.seeded(latest.setup.seed, number).keys[0]) >> 1
    torch.manual_seed(seed)
    takes = (*notebook.takes, *(each.take for each in footage))[-TAKES_KEPT:]
    clone = _fit_clone(game, takes, notebook.clone)

    spec = notebook.network.spec.model_copy(update={"hyperparameters": PRACTICE})
    trainer = PPO(replace(notebook.network, spec=spec), warm_up=True)
    if notebook.trainer:
        with reading(partner.folder / NOTEBOOK_FILE):
            trainer.restore(notebook.trainer)
    # On the map and by the rules of the real match, with the clone in the person's seat.
    seat = latest.setup.agents[latest.duel.person].brain
    fixture = Matchup(
        "clone", with_brain(latest.setup, seat, as_brain(game, clone, "clone")), latest.duel.network
    )
    real, length = [each.experience for each in footage], float(np.mean([len(take) for take in takes]))
    for batch in range(PRACTICE_BATCHES):
        rounds = range(min(math.ceil(PRACTICE.buffer_size / length), game.batch_size))
        setup = fixture.seeded(seed, TRAINING, batch)
        practice = play_batch(
            RolloutRequest(game.reference, setup, fixture.pupil, rounds, trainer.model, explore=True)
        )
        # There is no last lesson, so the learning rate never fades.
        trainer.learn(Experience.joined([*real, practice.experience]), progress=0.0)
        length = len(practice.experience) / len(rounds)
    return SparringCheckpoint(trainer.model, trainer.state(), clone, takes)


def _fit_clone(game: Game, takes: Sequence[RecordedEpisode], before: Model | None) -> Model:
    """It goes on from the clone `before`, unless the person has changed from keys to sticks or back."""
    spec = spec_for_takes(game, list(takes))
    lessons = as_experience(game, takes, fresh := Model.fresh(spec))
    clone = before if before and before.spec.shape() == spec.shape() else fresh.calibrated(lessons.senses)
    passes = math.ceil(CLONING_UPDATES / max(1, len(lessons) // CLONING_BATCH))
    settings = {"batch_size": CLONING_BATCH, "num_epoch": passes}
    drill = spec.model_copy(update={"hyperparameters": spec.hyperparameters.model_copy(update=settings)})
    trainer = DAgger(replace(clone, spec=drill), aggregate=False)
    trainer.learn(lessons.seen_by(clone), progress=0.0)
    return replace(trainer.model, spec=spec)
