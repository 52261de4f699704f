"""Reads the names that learning platforms give to the files and folders in a download."""

import os
import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, replace

MOODLE, CANVAS, BLACKBOARD, BRIGHTSPACE = "Moodle", "Canvas", "Blackboard", "Brightspace"

_PATTERNS = {
    # Student One_41_assignsubmission_file_tank.yaml. The default group has no id.
    MOODLE: r"(?P<name>.+?)(_(?P<id>\d+))?_assignsubmission_[a-z]+_?(?P<file>.*)",
    # Lab 1_sone_attempt_2026-03-01-10-15-00_tank.yaml
    BLACKBOARD: r"(?P<id>(?P<name>.+?_.+?))_attempt_(?P<time>\d{4}(-\d\d){5})_?(?P<file>.*)",
    # 101-500 - Student One - Mar 1, 2026 1015 AM - tank.yaml
    BRIGHTSPACE: (
        r"(?P<id>\d+)-\d+ - (?P<name>.+?) ?- (?P<time>((?!- ).)*?\b20\d\d\b((?!- ).)*?)( - (?P<file>.+))?"
    ),
    # onestudent_LATE_50211_9910001_tank.yaml, or anon_Ab3xQ_9910001_tank.yaml
    CANVAS: (
        r"((?P<name>[^ .]+?)_)??((?i:late)_)?(?P<id>anon_[^\W_]+|(?<=_)\d+)_"
        r"((?P<upload>\d+)_|(?=(text|link)\.html$))(?P<file>.+)"
    ),
}
_MONTHS = (  # how they begin in English, Spanish, Portuguese, French, Dutch and German
    *("jan|ene", "fe[bv]", "mar|mrt|maa", "a[pbv]r", "ma[yi]|mei", "jun|juin"),
    *("jul|juil", "aug|ago|aou", "se[pt]", "o[cuk]t", "nov", "de[cz]|dic"),
)


@dataclass(frozen=True)
class ParsedName:
    """What a platform has written into one name."""

    platform: str
    id: str  # of the student
    student: str
    file: str  # its own name; empty for a folder that the platform made
    time: tuple[int, ...] | None = ()  # of the submission, if the name has one; None if it cannot be read
    upload: int = 0  # Canvas numbers the files in the order in which they came

    @property
    def original_name(self) -> str:
        """When a student uploads helper.py again, Canvas calls it helper-1.py."""
        return re.sub(r"-\d+(\.\w+)$", r"\1", self.file) if self.platform == CANVAS else self.file


def parse_names(names: Collection[str]) -> dict[str, ParsedName]:
    """Parses those names in one folder that a platform gave."""
    parsed_names = {name: parsed for name in names if (parsed := _read(name))}
    canvas = [name for name, parsed in parsed_names.items() if parsed.platform == CANVAS]
    if 2 * len(canvas) < len(names):  # a student's own weights_64_64_old.json looks the same
        parsed_names = {name: parsed for name, parsed in parsed_names.items() if name not in canvas}
    title = _title({parsed.id for parsed in parsed_names.values() if parsed.platform == BLACKBOARD})
    for name, parsed in parsed_names.items():
        if parsed.platform == BLACKBOARD:
            user = parsed.id.removeprefix(title) if title else parsed.id.partition("_")[2]
            parsed_names[name] = replace(parsed, id=user, student=user)
    return parsed_names


def _read(name: str) -> ParsedName | None:
    for platform, pattern in _PATTERNS.items():
        if match := re.fullmatch(pattern, name):
            found = {key: text for key, text in match.groupdict().items() if text}
            who, file = found.get("name") or found["id"], found.get("file", "")
            if file == ".txt":  # Blackboard's receipt, with whatever the student typed
                file = "receipt.txt"
            time = _time(found["time"]) if "time" in found else ()
            return ParsedName(platform, found.get("id", who), who, file, time, int(found.get("upload", 0)))
    return None


def _title(prefixes: Collection[str]) -> str:
    """Finds the assignment's title, which Blackboard joins to each user name with `_`. Both may contain `_`
    too.

    The title is the prefix that the whole class shares. We assume that a title with a space has no `_`.
    """
    shared = os.path.commonprefix(list(prefixes)) if len(prefixes) > 1 else ""  # noqa: RUF071
    return "" if " " in shared.partition("_")[0] else shared[: shared.rfind("_") + 1]


def _time(text: str) -> tuple[int, ...] | None:
    """Returns the year, month, day, hour and minute. Brightspace writes them in the teacher's language."""
    if re.fullmatch(r"\d{4}-[\d\W_]+", text):
        return tuple(map(int, re.findall(r"\d+", text)))
    text = unicodedata.normalize("NFKD", text.lower()).encode("ascii", "ignore").decode()
    month = next((n for n, start in enumerate(_MONTHS, start=1) if re.search(rf"\b({start})", text)), None)
    found = re.search(r"\b(\d\d?)\b\D+(\d{4})\D+(\d\d?)\D*(\d\d)(?!\d)\W*(?:([ap])\W*m)?", text)
    if not (month and found):
        return None
    day, year, hour, minute = map(int, found.groups()[:4])
    if found[5]:
        hour = hour % 12 + (12 if found[5] == "p" else 0)
    return year, month, day, hour, minute
