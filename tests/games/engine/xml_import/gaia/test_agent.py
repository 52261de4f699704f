from pathlib import Path

import pytest

from ai.neural import Model
from games.engine.errors import InputError
from games.engine.xml_import.importing import import_xml

SWITCH = '<DiscreteAction from="0" to="1"/>'


def agent(
    actions=f"<DiscreteActions>{SWITCH * 3}</DiscreteActions>", settings="", flags="<Train/>", inputs=1
):
    """The actions are on line 3, and the settings on line 4."""
    return (
        f"<Agent><Name>Pupil</Name><Type>MLAgents</Type><AutomaticRequester/>{flags}\n"
        f"<Observations>{inputs}</Observations>\n{actions}\n<Environment>{settings}</Environment></Agent>"
    )


@pytest.fixture
def spec(load):
    return lambda text: Model.from_bytes(load(text).source).spec


def test_every_setting_finds_its_key(spec):
    layers = "<HiddenLayers>{}</HiddenLayers><NeuronsPerLayer>{}</NeuronsPerLayer>"
    read = spec(
        agent(
            settings="<Resume/><Algorithm>ppo</Algorithm><LearningRate>5e-4</LearningRate><BatchSize>96</BatchSize>"
            f"<Network>{layers.format(3, 20)}<Memory><Size>12</Size><SequenceLength>9</SequenceLength></Memory>"
            "</Network><ExtrinsicRewards><Strength>0.7</Strength><Gamma>0.9</Gamma></ExtrinsicRewards>"
            "<Curiosity><Strength>0.3</Strength><Gamma>0.8</Gamma><LearningRate>0.004</LearningRate>"
            f"<Network>{layers.format(1, 10)}</Network></Curiosity>"
        )
    )
    network, signals = read.network_settings, read.reward_signals
    assert (read.inputs, read.train, read.resume) == (("distance",), True, True)
    assert [(output.name, output.skills) for output in read.outputs] == [
        ("APARTAR", ("aim+retreat+fire",)),
        ("DISPARAR", ("aim+fire",)),
        ("MOVERSE", ("chase",)),
    ]
    assert (read.hyperparameters.learning_rate, read.hyperparameters.batch_size) == (0.0005, 96)
    assert (network.widths, network.memory.memory_size, network.memory.sequence_length) == (
        (20, 20, 20),
        12,
        9,
    )
    assert (signals.extrinsic.strength, signals.extrinsic.gamma) == (0.7, 0.9)
    curiosity = signals.curiosity
    assert (curiosity.strength, curiosity.gamma, curiosity.learning_rate) == (0.3, 0.8, 0.004)
    assert curiosity.network_settings.widths == (10,)


def test_a_wider_action_chooses_among_switches_and_a_continuous_one_takes_a_control(spec):
    actions = (
        '<DiscreteActions><DiscreteAction from="1" to="3"/></DiscreteActions>'
        '<ContinuousActions><ContinuousAction from="-0.5" to="1"/></ContinuousActions>'
    )
    read = spec(agent(actions, flags="", inputs=2))
    choice, continuous = read.outputs
    assert (read.inputs, read.train, read.reward_signals.curiosity) == (("distance", "bearing"), False, None)
    assert choice.options == ["none", "aim+retreat+fire", "aim+fire"]
    assert (continuous.control, continuous.low, continuous.high) == ("throttle", -0.5, 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (agent(settings="<Algorithm>SAC</Algorithm>"), ":4: .*unknown value 'SAC'"),
        (agent(settings="<LearnRate>1</LearnRate>"), ":4: .*did you mean 'LearningRate'"),
        (agent(settings="<LearningRate>0,1</LearningRate>"), ":4: .*not a comma"),
        (agent(settings="<BatchSize>0</BatchSize>"), ":4: batch_size"),
        (agent(inputs=99), ":2: .*from 1 to 40"),
        (agent(f"<DiscreteActions>{SWITCH * 4}</DiscreteActions>"), ":3: .*more `switches`"),
        (
            agent('<ContinuousActions><ContinuousAction from="0" to="9"/></ContinuousActions>'),
            ":3: throttle goes",
        ),
        (agent(""), ":1: this agent has no"),
    ],
    ids=range(8),
)
def test_what_cannot_be_mapped_is_refused_with_its_line(load, text, message):
    with pytest.raises(InputError, match=message):
        load(text)


@pytest.mark.parametrize("flag", ["<Train>false</Train>", '<Resume enabled="false"/>'])
def test_a_flag_that_seems_to_be_switched_off_is_refused(load, flag):
    with pytest.raises(InputError, match=r"the text 'false' means nothing here|unknown attribute 'enabled'"):
        load(agent().replace("</Agent>", flag + "</Agent>"))


def test_a_strength_with_nothing_to_weigh_against_is_left_out_with_a_warning():
    path = Path(__file__).parents[2] / "specimens/agent.xml"
    document = import_xml(None, path.read_bytes(), path)
    assert document.body["reward_signals"] == {"extrinsic": {"gamma": 0.9}}
    assert document.warnings == (f"{path}:13: <Strength> does nothing without <Curiosity>",)
