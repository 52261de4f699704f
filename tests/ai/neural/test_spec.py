import numpy as np
import pytest

from ai.bt import Tree
from ai.fsm import Machine
from ai.neural import Model
from ai.neural.derivation import outputs_for_person, spec_for_teacher
from ai.random_brain import RandomFactory
from ai.schema import DefinitionError
from tests.ai.neural.networks import VOCABULARY, spec


def options(completed):
    return {output.name: output.options for output in completed.outputs}


def test_by_default_it_reads_every_sense_and_picks_a_skill_on_each_channel():
    assert spec().inputs == ("a", "b", "arrived")
    assert options(spec()) == {
        "legs": ["none", "walk", "run", "travel"],
        "arms": ["none", "wave", "throw"],
        "voice": ["none", "shout"],
    }
    assert options(spec(outputs="Controls")) == {"tiller": [], "horn": ["0", "1"]}


@pytest.mark.parametrize(
    ("written", "widths"),
    [
        ({}, (128, 128)),
        ({"hidden_units": "64", "num_layers": 3}, (64, 64, 64)),
        ({"hidden_units": [32, 16, 8]}, (32, 16, 8)),
        ({"hidden_units": [32]}, (32,)),
        ({"hidden_units": 32}, (32, 32)),
    ],
)
def test_layers_are_listed_or_counted_and_stay_so_in_a_file(written, widths):
    model = Model.from_bytes(Model.fresh(spec(network_settings=written)).to_bytes())
    assert model.spec.network_settings.widths == widths
    assert [layer.shape[1] for layer in model.activations(np.zeros((1, 3)))] == list(widths)


def test_cloning_is_bolder_only_where_the_file_is_silent():
    stored = Model.from_bytes(Model.fresh(spec(hyperparameters={"batch_size": 1024})).to_bytes()).spec
    cloning = stored.hyperparameters.for_cloning()
    assert cloning.batch_size == 1024
    assert cloning.num_epoch > stored.hyperparameters.num_epoch


@pytest.mark.parametrize(
    ("written", "message", "location"),
    [
        ({"inputs": ["a", "arived"]}, "did you mean 'arrived'", ("inputs", 1)),
        ({"inputs": "a, A"}, "an input already", ("inputs", 1)),
        ({"outputs": "skils"}, "did you mean 'skills'", ("outputs",)),
        ({"outputs": ["walk"]}, "an output looks like", ("outputs", 0)),
        ({"outputs": [{"skills": "walk+wav"}]}, "did you mean 'wave'", ("outputs", 0, "skills")),
        ({"outputs": [{"skills": "walk+run"}]}, "two skills of one channel", ("outputs", 0, "skills")),
        ({"outputs": [{"skills": "run+wave, wave+run"}]}, "an option already", ("outputs", 0, "skills")),
        ({"outputs": [{"control": "tiler"}]}, "did you mean 'tiller'", ("outputs", 0, "control")),
        ({"outputs": [{"control": "tiller", "to": 3}]}, "goes from -2 to 2", ("outputs", 0)),
        ({"outputs": [{"skills": "walk", "values": 3}]}, "go with `control`", ("outputs", 0)),
        ({"outputs": [{"control": "horn"}] * 2}, "has an output already", ("outputs", 1)),
        ({"network_settings": {"hidden_units": [8, 4], "num_layers": 3}}, "lists 2", None),
        ({"network_settings": {"hidden_units": 1024, "num_layers": 9}}, "4,000,000", None),
        ({"network_settings": {"memory": {"memory_size": 7}}}, "multiple of 2", None),
        ({"hyperparameters": {"lambda": 1}}, "did you mean 'lambd'", ("hyperparameters", "lambda")),
    ],
)
def test_a_mistake_is_named_and_placed(written, message, location):
    with pytest.raises(DefinitionError, match=message) as caught:
        spec(**written)
    assert caught.value.location == location or location is None


def test_a_teacher_gives_the_senses_that_it_reads_and_the_skills_that_it_uses():
    states = {"x": {"do": "run", "transitions": [{"to": "y", "when": "b and time_in_state > 1"}]}, "y": {}}
    machine = spec_for_teacher(lambda words: Machine({"initial": "x", "states": states}, words), VOCABULARY)
    assert (machine.inputs, options(machine)) == (("b",), {"legs": ["none", "run"]})
    tree = spec_for_teacher(lambda words: Tree({"tree": {"sequence": ["travel", "wave"]}}, words), VOCABULARY)
    assert tree.inputs == ("arrived",)  # what `travel` runs until
    assert options(tree) == {"legs": ["none", "travel"], "arms": ["none", "wave"]}
    assert spec_for_teacher(RandomFactory, VOCABULARY).shape() == spec().shape()


@pytest.mark.parametrize(("tiller", "values"), [([-2, 0, 2, 2, 0.4], 3), ([-2, 0.1, 1, 2, 0.4], None)])
def test_a_control_that_a_person_works_by_keys_gets_a_discrete_output(tiller, values):
    outputs = outputs_for_person({"tiller": np.array(tiller), "horn": np.ones(5)}, VOCABULARY)
    assert outputs[0].values == values
