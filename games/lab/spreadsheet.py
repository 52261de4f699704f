"""CSV that is safe to open in a spreadsheet, and to hand in."""

import csv
import io
from collections.abc import Iterable
from pathlib import PurePath

from games.engine.system.privacy import without_home

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """Text that would be taken for a formula gets an apostrophe in front."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([_cell(value) for value in row] for row in rows)
    return text.getvalue()


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """Excel misreads accents without a byte-order mark, which other programs dislike: so only if there are any."""
    text = csv_text(rows)
    return text.encode("ascii" if text.isascii() else "utf-8-sig", errors="replace")


def _cell(value: object) -> object:
    if isinstance(value, float):
        return f"{value:.6g}"
    if isinstance(value, str | PurePath):
        text = without_home(str(value))
        return (
            f"'{text}" if text.lstrip(" ").startswith(_FORMULA_STARTS) else text
        )  # importers may trim spaces
    return value
