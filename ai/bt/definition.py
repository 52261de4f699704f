"""Builds nodes from a tree as people write it: a skill's name, or a node's name with its contents."""

from typing import Any

from pydantic import Field

from ai.brain import Vocabulary
from ai.bt.composites import Chain, ReactiveChain
from ai.bt.decorators import Cooldown, Relabel, Timeout
from ai.bt.leaves import Check, UseSkill, Wait
from ai.bt.node import FAILURE, SUCCESS, Node
from ai.schema import DECIMAL_COMMA, DefinitionError, Schema, inside, keyword, parse, unknown

CHAINS = {
    "sequence": (Chain, SUCCESS),
    "fallback": (Chain, FAILURE),
    "reactive_sequence": (ReactiveChain, SUCCESS),
    "reactive_fallback": (ReactiveChain, FAILURE),
}
RELABELS = {
    "inverter": (FAILURE, SUCCESS),
    "force_success": (SUCCESS, SUCCESS),
    "force_failure": (FAILURE, FAILURE),
}
TIMERS = {"timeout": Timeout, "cooldown": Cooldown}
NODE_NAMES = (*CHAINS, *RELABELS, *TIMERS, "if", "wait")


class TreeDefinition(Schema):
    tree: Any


class Duration(Schema):
    seconds: float = Field(ge=0)


class TimerDefinition(Duration):
    do: Any


def read_node(written: Any, vocabulary: Vocabulary) -> Node:
    if isinstance(written, str):
        return _read_skill(keyword(written), vocabulary)
    if isinstance(written, dict) and any(str(key).isdigit() for key in written):
        raise DefinitionError(DECIMAL_COMMA)  # in {wait: 0,5} YAML sees a second key, "5"
    if not isinstance(written, dict) or len(written) != 1:
        raise DefinitionError("a node is a skill's name, or one key such as `sequence:` or `if:`")
    [(key, contents)] = written.items()
    with inside(key):
        return _read_named(keyword(key), contents, vocabulary)


def _read_skill(name: str, vocabulary: Vocabulary) -> Node:
    if name in NODE_NAMES:
        raise DefinitionError(f"{name!r} needs a colon and its contents")
    skill = vocabulary.skill(name)
    needs, until = (vocabulary.condition(text) if text else None for text in (skill.needs, skill.until))
    return UseSkill(name, needs, until)


def _read_named(name: str, contents: Any, vocabulary: Vocabulary) -> Node:
    if name == "if":
        if not isinstance(contents, str):
            raise DefinitionError("`if` takes a condition, such as `distance < 17`")
        return Check(vocabulary.condition(contents))
    if name == "wait":
        seconds = parse(Duration, {"seconds": contents}).seconds
        return Wait(f"wait {seconds:g}", seconds)
    if name in RELABELS:
        return Relabel(name, read_node(contents, vocabulary), *RELABELS[name])
    if name in TIMERS:
        timer = parse(TimerDefinition, contents)
        with inside("do"):
            return TIMERS[name](f"{name} {timer.seconds:g}", timer.seconds, [read_node(timer.do, vocabulary)])
    if name in CHAINS:
        if not isinstance(contents, list) or not contents:
            raise DefinitionError(f"{name!r} takes a list of one or more nodes")
        children = []
        for i, child in enumerate(contents):
            with inside(i):
                children.append(read_node(child, vocabulary))
        chain, go_on = CHAINS[name]
        return chain(name, children, go_on)
    raise DefinitionError(unknown("node", name, NODE_NAMES))
