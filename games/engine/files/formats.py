"""Reads the files that users bring, within a size limit, and recognises each format by the contents.

Endings are often wrong, as when Notepad adds `.txt`. But a file is run as Python only if it ends in `.py`.
"""

import re
from enum import Enum
from pathlib import Path

from ai import decoding
from ai.messages import N_
from games.engine.errors import InputError
from games.engine.files import folders

MAX_TEXT_BYTES = 2 * 2**20
MAX_NETWORK_BYTES = 64 * 2**20
REPLAY_SIGNATURE = b"MINDFIELD REPLAY"


class Format(Enum):
    """Each value is the format's usual ending."""

    YAML = ".yaml"
    XML = ".xml"
    PYTHON = ".py"
    NETWORK = ".safetensors"
    ONNX = ".onnx"
    REPLAY = ".replay"


class UnknownFormatError(InputError):
    """The file is in none of our formats."""


_ENDINGS = {each.value: each for each in Format} | {".yml": Format.YAML}
_OTHER_FORMATS = {  # what to say about a file, by how it begins
    rb"(?s:PK\x03\x04.{,2000}?(Content_Types|word/|mimetype))|\xd0\xcf\x11\xe0|\{\\rtf": (
        N_("this is a word processor's document; save it as plain text")
    ),
    rb"(?s:PK\x03\x04.{,200}?data\.pkl)|\x80[\x02-\x05]": N_(
        "this is a pickle, which is never read; export it as ONNX"
    ),
    rb"PK\x03\x04|PK\x05\x06|Rar!|7z\xbc\xaf|\x1f\x8b": N_("this is an archive; unpack it first"),
    rb"%PDF-": N_("this is a PDF; save it as plain text"),
    rb"\x89PNG|\xff\xd8\xff|GIF8": N_("this is a picture"),
    rb"(?i:\s*<(!doctype )?html)": N_("this is a web page; download the file itself"),
    rb"version https://git-lfs": N_("this only points to a file; fetch that with `git lfs pull`"),
    rb'\s*\{\s*"cells"': N_("this is a notebook; export it as a .py file"),
}


def read(path: Path) -> bytes:
    """Reads a whole file. Of a replay it reads only the beginning, since replays have a reader of their own."""
    with folders.os_errors_as_input(path), path.open("rb") as file:
        data, limit = file.read(MAX_TEXT_BYTES + 1), MAX_TEXT_BYTES
        if (binary := _binary_format(data, path)) is Format.REPLAY:
            return data
        if binary:
            data, limit = data + file.read(MAX_NETWORK_BYTES + 1 - len(data)), MAX_NETWORK_BYTES
    if len(data) > limit:
        raise UnknownFormatError(*folders.too_large(path, limit).args)
    return data


def of(data: bytes, path: Path) -> Format:
    if binary := _binary_format(data, path):
        return binary
    text, claimed = decode(data, str(path)), claimed_by(path)
    has_kind = re.search(r"(?im)^kind *:", text)
    function = re.search(r"(?m)^def (decide|control)\b", text)
    if text.lstrip().startswith("<"):
        return Format.XML
    if claimed is Format.PYTHON and (function or not has_kind):
        return Format.PYTHON
    if function:
        problem = N_("{path}: this looks like Python, which is run only from a file that ends in .py")
        raise InputError(problem, path=path)
    if not claimed and not re.search(r"(?im)^[ {\"']*(kind|game|states|tree)[\"']? *:", text):
        problem = N_("{path}: this is not a file for Mindfield, which would have a `kind:` line")
        raise UnknownFormatError(problem, path=path)
    return Format.XML if claimed is Format.XML and not has_kind else Format.YAML


def claimed_by(path: Path) -> Format | None:
    """Returns the format that the file's ending names."""
    return _ENDINGS.get(_without_txt(path).suffix.lower())


def stem(path: Path) -> str:
    """Returns `tank` for `tank.yaml`, `tank.yaml.txt` and `tank.yaml.yaml`."""
    path = _without_txt(path)
    return Path(path.stem).stem if Path(path.stem).suffix.lower() in _ENDINGS else path.stem


def decode(data: bytes, source: str) -> str:
    """Decodes text, and tidies the ends of its lines. `source` is what to call the file in messages."""
    try:
        return decoding.decode(data)
    except UnicodeError:
        raise UnknownFormatError("{source}: this is not a text file", source=source) from None


def _without_txt(path: Path) -> Path:
    bare = Path(path.stem)
    return bare if path.suffix.lower() == ".txt" and bare.suffix.lower() in _ENDINGS else path


def _binary_format(data: bytes, path: Path) -> Format | None:
    if data.startswith(REPLAY_SIGNATURE):
        return Format.REPLAY
    if data[4:10] == b'\0\0\0\0{"':  # the length of its description, and then that
        return Format.NETWORK
    for beginning, problem in _OTHER_FORMATS.items():
        if re.match(beginning, data):
            raise UnknownFormatError("{path}: {problem}", path=path, problem=problem)
    claimed = claimed_by(path)
    return claimed if claimed in (Format.NETWORK, Format.ONNX, Format.REPLAY) else None
