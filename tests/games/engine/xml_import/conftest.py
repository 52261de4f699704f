import numpy as np
import pytest

from ai.brain import Situation
from ai.rng import CounterRng
from games.engine.brains.loading import factory_of, load_brain
from games.tanks.game import Tanks


@pytest.fixture
def load(tmp_path):
    def load(data, name="brain.xml"):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return load_brain(Tanks(), str(tmp_path / name))

    return load


@pytest.fixture
def drive():
    """Gives a loaded brain one decision a second, at each distance in turn, and returns the skills of each."""

    def drive(file, *distances, **senses):
        brain, decisions = factory_of(Tanks(), file).build(1), []
        for time, distance in enumerate(distances):
            given = senses | {"distance": distance}
            values = {name: np.full(1, given.get(name, 0.0)) for name in Tanks.vocabulary.senses}
            decision = brain.decide(
                Situation(values, np.ones(1, bool), np.full(1, float(time)), CounterRng.seeded(time))
            )
            decisions.append(" ".join(decision.skills(0)))
        return decisions

    return drive
