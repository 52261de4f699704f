"""A spec that says "all the senses" finds its network after the game has gained more."""

import shutil
from pathlib import Path

import pytest

from ai.brain import Vocabulary
from ai.neural import Model, Spec
from games.app.catalogue import load_game
from games.engine.brains import networks
from games.engine.brains.loading import load_brain
from games.engine.files import folders
from games.lab.training.config import TrainingConfig
from games.lab.training.plan import load_spec, make_plan

GAME = load_game("squad")
STARTER = Path(__file__).parents[3] / "released/1.0.0/squad_neural.yaml"


@pytest.fixture
def trained(tmp_path):
    """Leaves a network for the starter, from a game with fewer senses and without `collect`."""
    senses, skills = list(GAME.vocabulary.senses.values()), GAME.vocabulary.skills
    older = Vocabulary(senses[:-2], [skill for name, skill in skills.items() if name != "collect"])
    path = Path(shutil.copy(STARTER, tmp_path))
    model = Model.fresh(Spec().completed(older))
    model.notes.update(spec_mark=folders.mark_of(path))
    folders.write_atomically(networks.folder_of_spec(GAME, path) / folders.TRAINED_BRAIN, model.to_bytes())
    return path, model


def test_it_plays_and_resumes_as_it_was_trained(trained):
    path, model = trained
    assert load_brain(GAME, str(path)).name == "squad_neural"
    plan = make_plan(GAME, TrainingConfig(), load_spec(GAME, path), resumed=model)
    assert plan.model.spec.inputs == model.spec.inputs


def test_naming_other_inputs_still_makes_it_untrained(trained):
    path, _ = trained
    path.write_text(path.read_text() + f"inputs: [{', '.join(GAME.vocabulary.senses)}]\n")
    assert load_brain(GAME, str(path)).name == "squad_neural (untrained)"
