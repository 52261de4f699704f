"""How BehaviorTree.CPP 4 spells our nodes, their settings and our operators."""

import ast
import itertools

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
"""BehaviorTree.CPP lacks these. They are read, but never written."""

# A port is an attribute that gives a node a setting.
PORTS: dict[str, tuple[str, ...]] = {
    "parallel": ("success_count", "failure_count"),
    "repeat": ("num_cycles",),
    "retry_until_successful": ("num_attempts",),
    "delay": ("delay_msec",),
    "every": ("ticks",),
    "random": ("weights",),
    **dict.fromkeys(("timeout", "cooldown", "wait"), ("msec",)),
    **dict.fromkeys(("guard", "if", "set"), ("code",)),
}

ARITHMETIC: dict[str, type[ast.operator]] = {"+": ast.Add, "-": ast.Sub, "*": ast.Mult, "/": ast.Div}
COMPARISONS: dict[str, type[ast.cmpop]] = {
    "<": ast.Lt,
    "<=": ast.LtE,
    ">": ast.Gt,
    ">=": ast.GtE,
    "==": ast.Eq,
    "!=": ast.NotEq,
}

TRUTHS = ("true", "false")
TEAM_PREFIX = "team__"  # the main tree's `team__alarm` is our `team.alarm`
UNLIMITED = -1  # as a count: all the children, or for ever
LARGEST_PORT = 2**31 - 1
LARGEST_INTEGER = 2**53  # above this, a float cannot hold every integer


def unique(name: str, taken: set[str]) -> str:
    """Returns the name, with a number after it if it is taken, and adds the result to `taken`."""
    candidates = itertools.chain([name], (f"{name}_{number}" for number in itertools.count(2)))
    free = next(candidate for candidate in candidates if candidate not in taken)
    taken.add(free)
    return free
