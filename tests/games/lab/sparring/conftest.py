import pytest

from games.lab.sparring.partner import Partner
from tests.games.lab.sparring.gym import TANKS


@pytest.fixture
def partner():
    return Partner.of_current_profile(TANKS)


@pytest.fixture
def short_lessons(monkeypatch):
    from games.lab.sparring import trainer

    monkeypatch.setattr(trainer, "CLONING_UPDATES", 40)
    monkeypatch.setattr(trainer, "PRACTICE", trainer.PRACTICE.model_copy(update={"buffer_size": 100}))
