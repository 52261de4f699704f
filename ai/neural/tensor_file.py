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


def pack(tensors: Mapping[str, Array], about: Json) -> bytes:
    return safetensors.numpy.save(
        {name: np.asarray(tensor, order="C") for name, tensor in tensors.items()},
        {METADATA_KEY: json.dumps({"version": FORMAT_VERSION} | about)},
    )


def unpack(data: bytes, what: str) -> tuple[dict[str, Array], Json]:
    try:
        (length,) = struct.unpack_from("<Q", data)
        if length > MAX_DESCRIPTION_BYTES:
            raise ValueError
        tensors = safetensors.numpy.load(data)
        # The library reads metadata from paths only, and a model may come from inside a replay.
        about = json.loads(json.loads(data[8 : 8 + length])["__metadata__"][METADATA_KEY])
        newer = about["version"] > FORMAT_VERSION
    except (SafetensorError, LookupError, ValueError, TypeError, struct.error, RecursionError):
        raise DefinitionError("this is not {what}, or it is damaged", what=what) from None
    if newer:
        raise DefinitionError(
            "this file is in format {version}; it needs a newer Mindfield", version=about["version"]
        )
    return tensors, about
