"""CSV that is safe to open in a spreadsheet, and to hand in."""

import csv
import io
from collections.abc import Iterable
from pathlib import PurePath

from games.engine.system.privacy import without_home

BYTE_ORDER_MARK = "\ufeff"
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """Text that would be taken for a formula gets an apostrophe in front."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([_cell(value) for value in row] for row in rows)
    return text.getvalue()


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """Adds a byte-order mark only if there are accents. Excel needs one then, but other programs dislike it."""
    text = csv_text(rows)
    return text.encode("ascii" if text.isascii() else "utf-8-sig", errors="replace")


def _cell(value: object) -> object:
    if isinstance(value, float):
        return f"{value:.6g}"
    if isinstance(value, str | PurePath):
        text = without_home(str(value))
        is_formula = text.lstrip(" ").startswith(_FORMULA_STARTS)  # a spreadsheet may trim the spaces
        return f"'{text}" if is_formula else text
    return value
