"""GAIA's `<Agent>`: a network and its training settings."""

from collections.abc import Callable
from typing import Any

from ai.arrays import Json
from ai.controls import BUTTON
from ai.messages import N_
from games.engine.xml_import.elements import Element
from games.engine.xml_import.translation import At, Translation

_FLAGS = ("AutomaticRequester", "Train", "Resume")
_SIGNAL = {"Strength": "strength", "Gamma": "gamma"}


def translate(root: Element, translation: Translation) -> Json:
    root.allow("Name", "Type", "Observations", "DiscreteActions", "ContinuousActions", "Environment", *_FLAGS)
    sections = ("Network", "ExtrinsicRewards", "Curiosity")
    environment = root.find("Environment").allow("Algorithm", "LearningRate", "BatchSize", *sections, *_FLAGS)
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
            message = N_("<{tag}> does nothing without <Curiosity>", tag=strength.tag)
            translation.warnings.append(strength.remark(message))

    flags = [child for child in (*root.children, *environment.children) if child.named(*_FLAGS)]
    for flag in flags:
        flag.refuse_text()  # <Train>false</Train> would count as true

    definition = {
        "inputs": _inputs(root.find("Observations"), translation),
        "outputs": At(root.find("DiscreteActions"), _outputs(root, translation)),
        "network_settings": At(network, _layers(network) | ({"memory": memory} if memory else {})),
        "hyperparameters": _numbers(
            environment, {"LearningRate": "learning_rate", "BatchSize": "batch_size"}
        ),
        "reward_signals": signals,
        "train": any(flag.named("Train") for flag in flags),
        "resume": any(flag.named("Resume") for flag in flags),
    }
    root.refuse_unread()
    return definition


def _numbers(parent: Element, keys: dict[str, str]) -> Json:
    found = {key: parent.find(tag) for tag, key in keys.items()}
    return {key: At(element, _plain(element.number())) for key, element in found.items() if element.value}


def _plain(number: float) -> float:
    return int(number) if number.is_integer() else number


def _settings(parent: Element, keys: dict[str, str], *others: str) -> Json:
    return _numbers(parent.allow(*keys, *others), keys)


def _layers(network: Element) -> Json:
    return _numbers(network, {"HiddenLayers": "num_layers", "NeuronsPerLayer": "hidden_units"})


def _inputs(observations: Element, translation: Translation) -> list[str]:
    """GAIA's agents are handed a count of nameless numbers. Here those are the game's first senses."""
    if translation.game is None:
        observations.whole(least=1)
        return []
    senses = list(translation.game.vocabulary.senses)
    return senses[: observations.whole(least=1, most=len(senses))]


def _outputs(root: Element, translation: Translation) -> list[At]:
    switches, levers = list(translation.switches), list[str]()
    outputs: list[At] = []
    if translation.game:
        levers = [name for name, lever in translation.game.vocabulary.controls.items() if lever != BUTTON]

    def take(names: list[str], count: int, action: Element, shortage: str) -> list[str]:
        if translation.game is None:
            return [f"unbound {len(outputs)}"]
        if count > len(names):
            raise action.error(
                N_("there is nothing left for this action to mean: {shortage}", shortage=shortage)
            )
        return [names.pop(0) for _ in range(count)]

    def span(action: Element, read: Callable[..., Any]) -> tuple[Any, Any]:
        action.allow(attributes=("from", "to"))
        least, most = (read(action.attribute(end), least=-1e9) for end in ("from", "to"))
        if least >= most:
            raise action.error(N_("`from` must be less than `to`"))
        return least, most

    for action in root.find("DiscreteActions").allow("DiscreteAction").children:
        least, most = span(action, action.whole)
        names = take(
            switches, most - least, action, "a bindings.yaml beside this file can list more `switches`"
        )
        bundles = ["+".join(translation.skills(action, name)) for name in names]
        outputs.append(At(action, {"name": " / ".join(names)[:40], "skills": bundles}))
    for action in root.find("ContinuousActions").allow("ContinuousAction").children:
        least, most = span(action, action.number)
        [control] = take(levers, 1, action, "the game has no more raw controls")
        outputs.append(At(action, {"control": control, "from": least, "to": most}))
    if not outputs:
        raise root.error(N_("this agent has no <DiscreteAction> and no <ContinuousAction>"))
    return outputs
