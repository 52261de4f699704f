import pytest

from ai.neural import Model
from games.engine.errors import InputError
from games.lab.training import Course, Training
from games.tanks.game import Tanks


class SmallBatches(Tanks):
    chunk = 24


def train(path, **course):
    training = Training(SmallBatches(), Course(seed=1, **course), path)
    figures = [figure for _, figure in training.run()]
    return training, figures


def test_a_clone_comes_to_agree_with_its_teacher(tmp_path):
    training, figures = train(tmp_path / "brain.safetensors", teacher="classic", steps=6000)
    assert figures[0] < 0.5
    assert training.report()["imitation"] > 0.9


def test_a_seed_and_a_number_of_steps_repeat_a_run_exactly(tmp_path):
    paths = [tmp_path / "one.safetensors", tmp_path / "two.safetensors"]
    for path in paths:
        train(path, opponents=("classic", "self"), start="clone", steps=7000)
    assert paths[0].read_bytes() == paths[1].read_bytes()
    assert Model.from_bytes(paths[0].read_bytes()).notes["steps"] >= 7000


def test_stopping_early_keeps_the_latest_network(tmp_path):
    training = Training(
        SmallBatches(), Course(1, opponents=("classic",), seconds=1e6), tmp_path / "brain.safetensors"
    )
    run = training.run()
    next(run)
    first = Model.from_bytes(training.path.read_bytes()).notes["steps"]
    next(run)
    with pytest.raises(KeyboardInterrupt):
        run.throw(KeyboardInterrupt())
    assert Model.from_bytes(training.path.read_bytes()).notes["steps"] > first


@pytest.mark.parametrize(
    ("course", "message"),
    [
        ({"teacher": "clasic"}, "did you mean 'classic'"),
        ({"teacher": "human"}, "not `human`"),
        ({"opponents": ("human",)}, "not `human`"),
        ({"opponents": ("bt",), "start": "fsm"}, "takes a trained network"),
        ({"opponents": ("bt",), "device": "tpu"}, "cpu or cuda"),
    ],
)
def test_a_course_that_cannot_work_is_refused_before_anything_is_written(tmp_path, course, message):
    with pytest.raises(InputError, match=message):
        train(tmp_path / "brain.safetensors", steps=10, **course)
    assert not (tmp_path / "brain.safetensors").exists()
