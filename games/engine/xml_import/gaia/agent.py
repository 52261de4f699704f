"""Imports GAIA's `<Agent>`: a network and its training settings."""

from collections.abc import Callable
from typing import Any

from ai.arrays import Json
from ai.controls import BUTTON
from ai.messages import N_
from games.engine.xml_import.bindings import ImportContext
from games.engine.xml_import.elements import Element, Located

_FLAGS = ("AutomaticRequester", "Train", "Resume")
_HYPERPARAMETERS = {"LearningRate": "learning_rate", "BatchSize": "batch_size"}
_SIGNAL = {"Strength": "strength", "Gamma": "gamma"}


def convert(root: Element, context: ImportContext) -> Json:
    root.allow("Name", "Type", "Observations", "DiscreteActions", "ContinuousActions", "Environment", *_FLAGS)
    sections = ("Network", "ExtrinsicRewards", "Curiosity")
    environment = root.find("Environment").allow("Algorithm", *_HYPERPARAMETERS, *sections, *_FLAGS)
    algorithm = environment.find("Algorithm")
    algorithm.choice(algorithm.value or "PPO", "PPO")
    network = environment.find("Network").allow("HiddenLayers", "NeuronsPerLayer", "Memory")
    memory = _settings(network.find("Memory"), {"Size": "memory_size", "SequenceLength": "sequence_length"})
    signals: Json = {"extrinsic": _settings(environment.find("ExtrinsicRewards"), _SIGNAL)}
    if (curiosity := environment.find("Curiosity")).children:
        own_network = curiosity.find("Network").allow("HiddenLayers", "NeuronsPerLayer")
        signals["curiosity"] = _settings(curiosity, _SIGNAL | {"LearningRate": "learning_rate"}, "Network")
        signals["curiosity"]["network_settings"] = _layers(own_network)
    elif (strength := environment.find("ExtrinsicRewards").find("Strength")).value and strength.number():
        del signals["extrinsic"]["strength"]  # it only weighs the game's rewards against curiosity
        if strength.number() != 1:
            context.warn(strength, N_("<{tag}> does nothing without <Curiosity>", tag=strength.tag))

    flags = [child for child in (*root.children, *environment.children) if child.named(*_FLAGS)]
    for flag in flags:
        flag.refuse_text()  # <Train>false</Train> would count as true

    definition = {
        "inputs": _inputs(root.find("Observations"), context),
        "outputs": Located(root.find("DiscreteActions"), _outputs(root, context)),
        "network_settings": Located(network, _layers(network) | ({"memory": memory} if memory else {})),
        "hyperparameters": _numbers(environment, _HYPERPARAMETERS),
        "reward_signals": signals,
        "train": any(flag.named("Train") for flag in flags),
        "resume": any(flag.named("Resume") for flag in flags),
    }
    root.refuse_unread()
    return definition


def _numbers(parent: Element, keys: dict[str, str]) -> Json:
    found = {key: parent.find(tag) for tag, key in keys.items()}
    return {key: _number(element) for key, element in found.items() if element.value}


def _number(element: Element) -> Located:
    number = element.number()
    return Located(element, int(number) if number.is_integer() else number)


def _settings(parent: Element, keys: dict[str, str], *others: str) -> Json:
    return _numbers(parent.allow(*keys, *others), keys)


def _layers(network: Element) -> Json:
    return _numbers(network, {"HiddenLayers": "num_layers", "NeuronsPerLayer": "hidden_units"})


def _inputs(observations: Element, context: ImportContext) -> list[str]:
    """GAIA says only how many numbers an agent is given. Here those are the game's first senses."""
    if context.game is None:
        observations.whole(low=1)
        return []
    senses = list(context.game.vocabulary.senses)
    return senses[: observations.whole(low=1, high=len(senses))]


def _outputs(root: Element, context: ImportContext) -> list[Located]:
    switches, controls = list(context.switches), list[str]()
    outputs: list[Located] = []
    if context.game:
        controls = [name for name, control in context.game.vocabulary.controls.items() if control != BUTTON]

    def take(names: list[str], count: int, action: Element, shortage: str) -> list[str]:
        if context.game is None:
            return [f"unbound {len(outputs)}"]
        if count > len(names):
            raise action.error("there is nothing left for this action to mean: {shortage}", shortage=shortage)
        return [names.pop(0) for _ in range(count)]

    def span(action: Element, read: Callable[..., Any]) -> tuple[Any, Any]:
        action.allow(attributes=("from", "to"))
        low, high = (read(action.attribute(end), low=-1e9) for end in ("from", "to"))
        if low >= high:
            raise action.error("`from` must be less than `to`")
        return low, high

    for action in root.find("DiscreteActions").allow("DiscreteAction").children:
        low, high = span(action, action.whole)
        shortage = N_("a bindings.yaml beside this file can list more `switches`")
        names = take(switches, high - low, action, shortage)
        bundles = ["+".join(context.skills(action, name)) for name in names]
        outputs.append(Located(action, {"name": " / ".join(names)[:40], "skills": bundles}))
    for action in root.find("ContinuousActions").allow("ContinuousAction").children:
        low, high = span(action, action.number)
        [control] = take(controls, 1, action, N_("the game has no more raw controls"))
        outputs.append(Located(action, {"control": control, "from": low, "to": high}))
    if not outputs:
        raise root.error("this agent has no <DiscreteAction> and no <ContinuousAction>")
    return outputs
