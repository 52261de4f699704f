"""The file of a model or a checkpoint: safetensors, with a versioned JSON description in the metadata."""

import json
import struct
from collections.abc import Mapping

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError

from ai.arrays import Array, Json
from ai.schema import DefinitionError

FORMAT_VERSION = 1
METADATA_KEY = "mindfield"
MAX_DESCRIPTION_BYTES = 4 * 2**20

_DAMAGE = (SafetensorError, LookupError, ValueError, TypeError, struct.error, RecursionError)


def pack(tensors: Mapping[str, Array], about: Json) -> bytes:
    return safetensors.numpy.save(
        {name: np.asarray(tensor, order="C") for name, tensor in tensors.items()},
        {METADATA_KEY: json.dumps({"version": FORMAT_VERSION} | about)},
    )


def kind_in(data: bytes) -> str | None:
    """Returns the kind of brain that a file names. A network names none, and nor does a damaged file."""
    try:
        kind = _description(data).get("kind")
    except (*_DAMAGE, AttributeError):
        return None
    return kind if isinstance(kind, str) else None


def _description(data: bytes) -> Json:
    """The library reads metadata from paths only, and a model may come from inside a replay."""
    (length,) = struct.unpack_from("<Q", data)
    if length > MAX_DESCRIPTION_BYTES:
        raise ValueError
    about: Json = json.loads(json.loads(data[8 : 8 + length])["__metadata__"][METADATA_KEY])
    return about


def unpack(data: bytes, what: str) -> tuple[dict[str, Array], Json]:
    try:
        about, tensors = _description(data), safetensors.numpy.load(data)
        newer = about["version"] > FORMAT_VERSION
    except _DAMAGE:
        raise DefinitionError("this is not {what}, or it is damaged", what=what) from None
    if newer:
        raise DefinitionError(
            "this file is in format {version}; it needs a newer Mindfield", version=about["version"]
        )
    return tensors, about
