"""Small files made to exhaust time or memory, and what `mindfield check` spends on refusing each.

python -m benchmarks.bombs
"""

import io
import json
import struct
import subprocess
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from benchmarks.suite import processes

DEPTH = 10_000
NESTED = "[" * DEPTH + "]" * DEPTH
MEGABYTE = 2**20


class Bomb(NamedTuple):
    make: Callable[[], str | bytes]
    refusal: str  # words of the message


def _aliases() -> str:
    """A billion values."""
    levels = (f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 10))
    return "kind: bt\na0: &a0 chase\n" + "".join(levels)


def _entities() -> str:
    levels = "".join(f'<!ENTITY a{n} "{f"&a{n - 1};" * 10}">' for n in range(1, 10))
    return f'<!DOCTYPE root [<!ENTITY a0 "ha">{levels}]><root>&a9;</root>'


def _subtrees() -> str:
    levels = (f"  a{n}: {{sequence: [{{subtree: a{n - 1}}}, {{subtree: a{n - 1}}}]}}\n" for n in range(1, 31))
    return "kind: bt\ntree: {subtree: a30}\nsubtrees:\n  a0: chase\n" + "".join(levels)


def _deflated(piece: bytes, times: int) -> bytes:
    """The beginning of a zlib stream. After a full flush, the same block can follow again and again."""
    packer = zlib.compressobj()
    first, next_one = (packer.compress(piece) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    return first + next_one * (times - 1)


def _replay(packed: bytes) -> bytes:
    """With that for its header."""
    prefix = struct.pack("<cIII", b"H", 0, len(packed), zlib.crc32(packed))
    return b"MINDFIELD REPLAY\1\0" + prefix + struct.pack("<I", zlib.crc32(prefix)) + packed


def _network(description: str) -> bytes:
    header = json.dumps({"__metadata__": {"mindfield": description}}).encode()
    return struct.pack("<Q", len(header)) + header


def _zip() -> bytes:
    with (
        zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive,
        archive.open("tank.yaml", "w") as file,
    ):
        file.writelines([bytes(MEGABYTE)] * 64)
    return data.getvalue()


BOMBS = {
    "aliases.yaml": Bomb(_aliases, "aliases included"),
    "long-aliases.yaml": Bomb(
        lambda: f"kind: bt\nabout: &a {'A' * MEGABYTE}\ntree: {{sequence: [{'*a,' * 90_000}]}}",
        "aliases included",
    ),
    "subtrees.yaml": Bomb(_subtrees, "nodes"),
    "values.yaml": Bomb(lambda: f"kind: bt\ntree: [{'a,' * 1_000_000}]", "more than 100,000 values"),
    "nesting.yaml": Bomb(lambda: f"kind: bt\ntree: {NESTED}", "nested more than 64 levels"),
    "nested-blocks.yaml": Bomb(lambda: f"kind: bt\ntree:\n{'- ' * DEPTH}a", "nested more than 64 levels"),
    "nested-condition.yaml": Bomb(
        lambda: f"kind: bt\ntree: {{if: {'(' * DEPTH}true{')' * DEPTH}}}", "at most 400 characters"
    ),
    "entities.xml": Bomb(_entities, "entities"),
    "nesting.xml": Bomb(lambda: f"<root>{'<a>' * DEPTH}{'</a>' * DEPTH}</root>", "64 levels"),
    "lines.xml": Bomb(lambda: "<root>" + "a\n" * 1_000_000 + "</root>", "lines"),
    "nesting.py": Bomb(lambda: f"a = {NESTED}", "nested"),
    "nested-signs.py": Bomb(lambda: f"a = {'-' * DEPTH}1", "nested"),
    "values.py": Bomb(lambda: f"a = [{'a,' * 1_000_000}]", "more than"),
    "most-values.py": Bomb(lambda: f"a = [{'a,' * 49_000}]", "needs `def decide"),
    "gigabyte.replay": Bomb(lambda: _replay(_deflated(bytes(MEGABYTE), 1024)), "too large"),
    "values.replay": Bomb(lambda: _replay(zlib.compress(b"[" + b"[]," * 10_000_000, 1)), "too large"),
    "nesting.replay": Bomb(lambda: _replay(zlib.compress(NESTED.encode())), "damaged"),
    "nesting.safetensors": Bomb(lambda: _network(NESTED), "damaged"),
    "values.safetensors": Bomb(lambda: _network("[" + "[]," * 10_000_000), "damaged"),
    "zeros.zip": Bomb(_zip, "would unpack to more than"),
}


def write(name: str, folder: Path) -> list[str]:
    """Returns the arguments of the command that meets it."""
    data = BOMBS[name].make()
    (path := folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return ["check", str(path)]


def refuse(arguments: list[str]) -> processes.Reading:
    """In a process of its own."""
    from games.app.cli import run

    sys.stderr = said = io.StringIO()
    return processes.Reading(run(arguments), said.getvalue())


def main(names: Iterable[str]) -> None:
    print(f"{'':24}{'seconds':>8}{'CPU':>6}{'MB':>6}   for the whole process")
    with tempfile.TemporaryDirectory() as scratch:
        for name in names:
            # Made in another process, since a child's peak memory starts from its parent's.
            making = [sys.executable, "-m", "benchmarks.bombs", "--write", name, scratch]
            arguments = json.dumps(
                {"arguments": json.loads(subprocess.check_output(making, cwd=processes.ROOT))}
            )
            cost = processes.python(
                ["-m", "benchmarks.suite.processes", "benchmarks.bombs:refuse", arguments],
                Path(scratch),
                processes.ROOT,
            )
            status, said, *_ = json.loads(cost.printed)
            verdict = "refused" if status == 2 and BOMBS[name].refusal in said else f"NOT AS EXPECTED: {said}"
            print(f"{name:24}{cost.seconds:8.2f}{cost.cpu_seconds:6.2f}{cost.megabytes:6.0f}   {verdict}")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--write"]:
        print(json.dumps(write(sys.argv[2], Path(sys.argv[3]))))
    else:
        main(sys.argv[1:] or BOMBS)
