"""The outer layer of a replay file: a signature, then records that each carry their own checksums.

A file that stops in the middle of a record was cut short, and all before that still plays.
A record that fails its checksum means damage, unless a power cut has left only zeros from there on.
"""

import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from ai.messages import N_
from games.engine.errors import InputError
from games.engine.files.formats import REPLAY_SIGNATURE as SIGNATURE

FORMAT_VERSION = 2
MAX_RECORD_BYTES = 256 * 2**20
ALLOWANCE = 64 * 2**20  # a record unpacks to at most this, plus twice its own size
MAX_JSON_VALUES = 1_000_000

HEADER, BACKDROP, FRAMES, SWAP, OUTCOME, END = b"H", b"B", b"F", b"S", b"O", b"E"

_VERSION = struct.Struct("<H")
_PREFIX = struct.Struct("<cIII")  # kind, frames, payload length, payload CRC
_CRC = struct.Struct("<I")


@dataclass(frozen=True)
class Record:
    kind: bytes
    frames: int
    packed: bytes

    def unpack(self) -> bytes:
        inflater = zlib.decompressobj()
        payload = inflater.decompress(self.packed, min(ALLOWANCE + 2 * len(self.packed), MAX_RECORD_BYTES))
        if not inflater.eof:
            raise InputError("the replay is damaged: a record is incomplete or too large")
        if self.kind in (HEADER, SWAP, OUTCOME):
            check_json(payload)
        return payload


def check_json(text: bytes) -> None:
    """Once read, a value takes some thirty times the room of its text."""
    if sum(map(text.count, (b",", b"[", b"{"))) > MAX_JSON_VALUES:
        raise InputError("the replay is damaged: a record is incomplete or too large")


def preamble() -> bytes:
    return SIGNATURE + _VERSION.pack(FORMAT_VERSION)


def has_signature(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(len(SIGNATURE)) == SIGNATURE
    return False


def pack(kind: bytes, payload: bytes, frames: int = 0) -> bytes:
    packed = zlib.compress(payload)
    prefix = _PREFIX.pack(kind, frames, len(packed), zlib.crc32(packed))
    return prefix + _CRC.pack(zlib.crc32(prefix)) + packed


def scan(file: BinaryIO) -> Iterator[Record]:
    start = file.read(len(preamble()))
    if len(start) < len(preamble()) or not start.startswith(SIGNATURE):
        raise InputError("this is not a Mindfield replay")
    (version,) = _VERSION.unpack_from(start, len(SIGNATURE))
    if version > FORMAT_VERSION:
        problem = N_("the replay is in format {version}; it needs a newer Mindfield")
        raise InputError(problem, version=version)
    while len(prefix := file.read(_PREFIX.size + _CRC.size)) == _PREFIX.size + _CRC.size:
        damaged = InputError("the replay is damaged near byte {offset:,}", offset=file.tell() - len(prefix))
        kind, frames, length, crc = _PREFIX.unpack_from(prefix)
        is_intact = _CRC.pack(zlib.crc32(prefix[: _PREFIX.size])) == prefix[_PREFIX.size :]
        if not is_intact or length > MAX_RECORD_BYTES:
            if _ends_in_zeros(prefix, file):
                return
            raise damaged
        packed = file.read(length)
        if len(packed) < length:
            return
        if zlib.crc32(packed) != crc:
            if _ends_in_zeros(packed, file):
                return
            raise damaged
        yield Record(kind, frames, packed)


def _ends_in_zeros(part: bytes, file: BinaryIO) -> bool:
    """Whether zeros begin in the part just read and fill the rest. A file can grow before its data is on disk."""
    zeros = len(part) - len(part.rstrip(b"\0"))
    if not zeros:
        return False
    while block := file.read(2**16):
        if block.strip(b"\0"):
            return False
        zeros += len(block)
    return zeros >= _PREFIX.size  # an intact record may end in a few
