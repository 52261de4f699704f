import json

from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.replay.patches import patch_between, patched

VALUES = st.recursive(
    st.none() | st.integers(2, 4) | st.sampled_from("xy"),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("ab"), inner),
    max_leaves=6,
)


def test_a_patch_holds_only_what_has_changed():
    old = {"goal": "flee", "affect": {"time": 1.0, "past": [1, 2, 3]}}
    new = {"goal": "flee", "affect": {"time": 1.1, "past": [1, 2, 3]}}
    assert patch_between(old, new) == {"affect": {"time": [1.1]}}


def test_keys_keep_their_order():
    old, new = {"a": 1, "b": 2}, {"b": 3, "a": 1}
    assert list(patched(old, patch_between(old, new))) == ["b", "a"]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(VALUES, VALUES)
def test_a_stored_patch_gives_the_new_value_and_leaves_the_old_alone(old, new):
    before = json.dumps(old)
    assert patched(old, json.loads(json.dumps(patch_between(old, new)))) == new
    assert json.dumps(old) == before
