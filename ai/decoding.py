"""Turns a file's bytes into text, however an editor saved them, and Python text into a syntax tree."""

import ast
import gc
import re
import threading
import unicodedata
from typing import Any, Literal, overload

_NARROW_ENCODINGS, _WIDE_ENCODINGS = ["utf_8", "cp1252"], ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_PARSING = threading.Lock()


def decode(data: bytes) -> str:
    """Decodes text, and tidies the ends of its lines. It raises a UnicodeError for what is not text."""
    from charset_normalizer import from_bytes  # slow to import, and a brain's own process needs none of it

    encodings = _WIDE_ENCODINGS if b"\0" in data[:6] else _NARROW_ENCODINGS
    # The high threshold lets through a map, or a short file, that looks little like prose.
    matches = from_bytes(data, cp_isolation=encodings, threshold=100, preemptive_behaviour=False)
    # Our files are mostly ASCII. The library's own best guess garbles some names, such as a→b in UTF-8.
    texts = map(str, matches)
    text = max(texts, key=lambda each: (len(each.encode("ascii", "ignore")), -len(each)), default="\0")
    if "\0" in text:
        raise UnicodeError("this is not a text file")
    # Web pages and word processors leave no-break and zero-width spaces, and old editors end with Ctrl-Z.
    text = re.sub("[\u200b\ufeff]", "", text).replace("\u00a0", " ").rstrip("\x1a")
    text = unicodedata.normalize("NFC", text)  # macOS may write é as e and an accent
    lines = text.rstrip().replace("\r\n", "\n").replace("\r", "\n").split("\n")
    return "\n".join(map(str.rstrip, lines)) + "\n"


@overload
def parse_python(source: str | bytes) -> ast.Module: ...
@overload
def parse_python(source: str | bytes, mode: Literal["eval"]) -> ast.Expression: ...
def parse_python(source: str | bytes, mode: str = "exec") -> Any:
    """Is `ast.parse` for a program with threads.

    In some releases of Python 3.11 and 3.12, a parse raises a SystemError if another thread parses meanwhile.
    Only a garbage collection can give that thread its turn, so collections have to wait.
    """
    with _PARSING:
        was_on = gc.isenabled()
        gc.disable()
        try:
            return ast.parse(source, mode=mode)
        finally:
            if was_on:
                gc.enable()
