import pytest

from ai.emotion import Temperament
from ai.schema import parse

SHEPHERD = {
    "order": ["live", "herd"],
    "rank_weights": [1, 0.5],
    "partial": 0.4,
    "hysteresis": 0.1,
    "goals": {
        "live": {},
        "herd": {},
        "eat": {"kind": "recurring", "recurs": 10, "links": {"live": "necessary"}},
        "shut_gate": {"links": {"herd": "sufficient"}},
        "wolves_thrive": {"kind": "interest", "importance": 0.1, "links": {"herd": "inhibiting"}},
    },
    "norms": {"be_kind": 0.8},
    "events": {
        "meal": {"goals": {"eat": 0.5}},
        "famine": {"goals": {"eat": -0.5}},
        "gate_shut": {"goals": {"shut_gate": 0.6}, "cause": "the gate is shut"},
        "gate_open": {"goals": {"shut_gate": -0.6}},
        "cubs": {"goals": {"wolves_thrive": 1}},
        "kick": {"by": "master", "norms": {"be_kind": -0.5}, "cause": "kicked for {seconds} s"},
        "pat": {"norms": {"be_kind": 0.5}},
        "sulk": {"inhibits": {"herd": 3}},
    },
    "emotions": {
        "glad": {
            "type": "joy",
            "threshold": 0.5,
            "decay": 0.1,
            "order": ["herd", "live"],
            "hastens": {"cross": 3},
        },
        "cross": {"type": "reproach", "threshold": 0.3, "decay": 0.1, "soothed": 0.25, "inhibits": "herd"},
    },
}


@pytest.fixture
def shepherd():
    """Makes a sheepdog's temperament, with entries added to any of its sections."""
    return lambda **more: parse(
        Temperament, SHEPHERD | {key: SHEPHERD.get(key, {}) | more[key] for key in more}
    )
