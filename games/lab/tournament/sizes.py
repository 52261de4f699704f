"""How big a brain is, in the terms of its own technique."""

from ai.neural import Model
from games.engine.brains.networks import NEURAL
from games.engine.brains.onnx import ONNX
from games.engine.setup import BrainFile


def structure(brain: BrainFile) -> str:
    outline = brain.outline
    if brain.kind == NEURAL:
        weights = Model.from_bytes(brain.source).without_critic().weights.values()
        return _count(sum(array.size for array in weights), "weight")
    if "states" in outline:
        ways = len(outline["any"]) + sum(len(state["transitions"]) for state in outline["states"])
        return f"{_count(len(outline['states']), 'state')}, {_count(ways, 'transition')}"
    return next(
        (_count(len(outline[f"{noun}s"]), noun) for noun in ("node", "goal") if f"{noun}s" in outline), ""
    )


def lines(brain: BrainFile) -> int | None:
    """Without blank lines and comments. A network has none."""
    if brain.kind in (NEURAL, ONNX):
        return None
    text = brain.source.decode("utf-16" if b"\0" in brain.source else "utf-8-sig", errors="replace")
    return sum(line.strip()[:1] not in ("", "#") for line in text.splitlines())


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
