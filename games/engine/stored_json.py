"""JSON as replays and the database store it. A message keeps its id, so it can be translated later."""

import base64
import dataclasses
import json
from typing import Any

import numpy as np

from ai.arrays import Json
from ai.messages import N_, Message
from games.engine.system.privacy import without_home, without_home_in_file

MESSAGE = "$message"  # the key under which a stored message has its id
ITEMS = "$items"  # a JSON key is always plain text, so a dict with messages as keys is stored as pairs
_BARE = frozenset({int, float, bool, type(None)})


def to_json(value: Any) -> bytes:
    """It also hides the home folder in every text, because students hand replays in."""
    return json.dumps(_storable(value), separators=(",", ":"), default=_plain).encode()


def from_json(text: bytes) -> Any:
    return json.loads(text, object_hook=_with_messages if MESSAGE.encode() in text else None)


def _with_messages(stored: Json) -> Json | str:
    match stored:
        case {"$message": str(id), "text": str(text), "values": dict(values)}:
            return Message.restored(text, id, values)
        case {"$message": str(id)}:
            return N_(id)
        case {"$items": list(pairs)}:
            return dict(pairs)
    return stored


def _storable(value: Any) -> Any:
    """Thoughts are mostly numbers, so those are passed over without a call."""
    if isinstance(value, Message):
        stored = {MESSAGE: without_home(value.id[:])}
        if value.values:
            stored |= {"text": without_home(value[:]), "values": _storable(value.values)}
        return stored
    if isinstance(value, str):
        return without_home(value)
    if isinstance(value, dict):
        if Message in map(type, value):
            return {ITEMS: _storable(list(value.items()))}
        return {
            without_home(key) if isinstance(key, str) else key: item
            if type(item) in _BARE
            else _storable(item)
            for key, item in value.items()
        }
    if isinstance(value, (list, tuple)) and not _BARE.issuperset(map(type, value)):
        return [item if type(item) in _BARE else _storable(item) for item in value]
    return value


def _plain(value: Any) -> Any:
    if isinstance(value, bytes):
        return base64.b64encode(without_home_in_file(value)).decode()
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    # A field that is not compared says where a brain lies. That is private, and of no use on another machine.
    fields = (field.name for field in dataclasses.fields(value) if field.compare)
    return _storable({name: getattr(value, name) for name in fields})
