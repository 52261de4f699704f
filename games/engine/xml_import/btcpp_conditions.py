"""The pre- and post-conditions of BehaviorTree.CPP, such as `_skipIf` and `_onSuccess`, as nodes of ours."""

from collections.abc import Mapping, Sequence

from ai.messages import N_
from games.engine.xml_import.btcpp_script import Statement
from games.engine.xml_import.btcpp_steps import Step

SKIPS = ("_skipIf", "_while")
PRECONDITIONS = ("_failureIf", "_successIf", *SKIPS)
POSTCONDITIONS = ("_onSuccess", "_onFailure", "_post")


def with_conditions(step: Step, scripts: Mapping[str, Sequence[Statement]], skipped: bool | None) -> Step:
    """Puts the nodes around `step` that do what its `scripts` say.

    We have no status for a skipped node. It answers `skipped` instead, on which its parent goes on.
    """
    element = step.element

    def unless(attribute: str, answer: bool, node: Step) -> Step:
        """Gives `answer` in place of the node. Only `_while` is asked again while the node runs."""
        if attribute not in scripts:
            return node
        test, reactive = Step(element, "if", code=scripts[attribute]), attribute == "_while"
        if answer == reactive:
            test = Step(element, "inverter", [test])
        return Step(element, "reactive_" * reactive + ("fallback" if answer else "sequence"), [test, node])

    skips = [attribute for attribute in SKIPS if attribute in scripts]
    if skips and (skipped is None or "_failureIf" in scripts or "_successIf" in scripts):
        raise element.error(
            N_(
                "{skip!r} is supported only in a sequence or a fallback that has a node which is never "
                "skipped, and not beside _failureIf or _successIf",
                skip=skips[0],
            )
        )
    step = unless("_failureIf", False, unless("_successIf", True, step))
    always = scripts.get("_post", ())
    if code := [*scripts.get("_onSuccess", ()), *always]:
        step = Step(element, "sequence", [step, Step(element, "set", code=code)])
    if code := [*scripts.get("_onFailure", ()), *always]:
        afterwards = Step(element, "force_failure", [Step(element, "set", code=code)])
        step = Step(element, "fallback", [step, afterwards])
    return unless("_skipIf", bool(skipped), unless("_while", bool(skipped), step))
