"""How BehaviorTree.CPP 4 spells our nodes, their settings and our conditions."""

import ast
import re
from dataclasses import dataclass
from types import UnionType

from ai.blackboard import TEAM
from ai.conditions import Condition

TAGS = {
    "sequence": "Sequence",
    "fallback": "Fallback",
    "reactive_sequence": "ReactiveSequence",
    "reactive_fallback": "ReactiveFallback",
    "sequence_with_memory": "SequenceWithMemory",
    "parallel": "Parallel",
    "inverter": "Inverter",
    "force_success": "ForceSuccess",
    "force_failure": "ForceFailure",
    "repeat": "Repeat",
    "retry_until_successful": "RetryUntilSuccessful",
    "timeout": "Timeout",
    "delay": "Delay",
    "subtree": "SubTree",
    "if": "ScriptCondition",
    "set": "Script",
    "wait": "Sleep",
}
OWN_TAGS = {"race": "Race", "random": "Random", "guard": "Guard", "cooldown": "Cooldown", "every": "Every"}
"""BehaviorTree.CPP lacks these, so an exported file declares them."""

UNLIMITED = -1  # as a count: all the children, or for ever


@dataclass(frozen=True)
class Port:
    """The attribute that holds one of a node's settings."""

    name: str
    setting: str


PORTS = {
    "parallel": (Port("success_count", "successes"), Port("failure_count", "failures")),
    "repeat": (Port("num_cycles", "times"),),
    "retry_until_successful": (Port("num_attempts", "times"),),
    "timeout": (Port("msec", "seconds"),),
    "delay": (Port("delay_msec", "seconds"),),
    "cooldown": (Port("msec", "seconds"),),
    "wait": (Port("msec", "seconds"),),
    "every": (Port("ticks", "ticks"),),
    "random": (Port("weights", "weights"),),
    "guard": (Port("code", "condition"),),
    "if": (Port("code", "condition"),),
}

_SIGNS: dict[type, str] = {
    **{ast.And: "&&", ast.Or: "||", ast.Not: "!", ast.USub: "-", ast.UAdd: ""},
    **{ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"},
    **{ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="},
}


def from_script(code: str) -> str:
    """A condition for an expression in its scripting language, where `@name` is on the shared blackboard."""
    # Its `!` binds tighter than a comparison, and `not` does not.
    code = re.sub(r"!\s*([@\w.]+|\([^()]*\))(?=\s*([-+*/<>]|[=!]=))", r"(not \1)", code)
    code = re.sub(r"!(?!=)", " not ", code).replace("&&", " and ").replace("||", " or ").replace("@", TEAM)
    return " ".join(code.split()).rstrip("; ")


def to_script(text: str) -> str:
    return _spell(Condition(text).syntax)


def _spell(node: ast.expr) -> str:
    match node:
        case ast.BoolOp():
            parts = (_bracketed(part, ast.BoolOp) for part in node.values)
            return f" {_SIGNS[type(node.op)]} ".join(parts)
        case ast.Compare():
            terms = [_bracketed(term, ast.BoolOp | ast.Compare) for term in (node.left, *node.comparators)]
            links = zip(terms, node.ops, terms[1:], strict=False)
            return " && ".join(f"{left} {_SIGNS[type(op)]} {right}" for left, op, right in links)
        case ast.BinOp():
            return f"{_bracketed(node.left)} {_SIGNS[type(node.op)]} {_bracketed(node.right)}"
        case ast.UnaryOp():
            return _SIGNS[type(node.op)] + _bracketed(node.operand)
    return ast.unparse(node).replace(TEAM, "@")


def _bracketed(node: ast.expr, loose: type | UnionType = ast.BoolOp | ast.Compare | ast.BinOp) -> str:
    """In brackets if it is of a sort that binds more loosely than its surroundings."""
    negation = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not) and loose is not ast.BoolOp
    return f"({_spell(node)})" if isinstance(node, loose) or negation else _spell(node)
