"""The difference between two JSON values. Thoughts are large, and little of them changes at a time.

A patch is either `[value]`, which replaces the old value, or an object of patches for some of its keys.
"""

from typing import Any


def differ(old: Any, new: Any) -> bool:
    return old is not new and old != new


def patch_between(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        return {key: patch_between(old[key], value) for key, value in new.items() if differ(old[key], value)}
    return [new]


def patched(old: Any, patch: Any) -> Any:
    """Returns a new value, which shares with `old` whatever has not changed."""
    if isinstance(patch, dict):
        return old | {key: patched(old[key], part) for key, part in patch.items()}
    (new,) = patch
    return new
