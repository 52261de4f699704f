import collections
import subprocess
import sys
import threading
import types
from pathlib import Path

import numpy as np
import pytest
from numba.core import caching
from numba.core.compiler_lock import global_compiler_lock
from numba.core.errors import TypingError

import ai
from ai.kernel import NotCompiledError, kernel, lean_kernel, without_compiling

CALLER = """
import numpy as np
from ai.kernel import kernel
from games.callee import base
@kernel
def total():
    return len(np.empty(2)) * base() + (hash("a") == hash("b"))
"""
SCRIPT = f"""
import sys
sys.path.insert(1, {str(Path(ai.__file__).parents[1])!r})
from games.caller import total
print(total(), "loaded" if total.compiled.stats.cache_hits else "compiled", "numba.cpython.heapq" in sys.modules)
"""


def test_the_cache_spares_the_compiler_until_a_callee_in_another_file_changes(tmp_path):
    package = tmp_path / "games"
    package.mkdir()
    (package / "__init__.py").touch()
    (package / "caller.py").write_text(CALLER)

    def run(base):
        (package / "callee.py").write_text(
            f"from ai.kernel import kernel\n@kernel\ndef base():\n    return {base}\n"
        )
        return subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=tmp_path, text=True).split()

    assert [run(1), run(1)] == [["2", "compiled", "True"], ["2", "loaded", "False"]]
    assert run(50) == ["100", "compiled", "True"]


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(caching.config, "CACHE_DIR", str(tmp_path))
    return tmp_path


def halve(number):
    return number / 2


def test_a_cache_that_was_cut_short_is_written_again(cache):
    kernel(halve)(3)
    [index] = cache.rglob("*.nbi")
    index.write_bytes(index.read_bytes()[:40])
    first, second = kernel(halve), kernel(halve)
    assert (first(3), second(3)) == (1.5, 1.5)
    assert (len(first.compiled.stats.cache_hits), len(second.compiled.stats.cache_hits)) == (0, 1)


def first(pair):
    return pair[0]


def test_a_cache_that_names_another_programs_class_is_written_again(cache, monkeypatch):
    module = types.ModuleType("gone")
    module.Pair = collections.namedtuple("Pair", "a b", module="gone")
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "gone", module)
        assert kernel(first)(module.Pair(1, 2)) == 1
    assert kernel(first)((3, 4)) == 3


def test_a_kernel_runs_on_a_full_disk_and_with_nowhere_to_write(cache, monkeypatch):
    def refuse(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(caching.IndexDataCacheFile, "_open_for_write", refuse)
    assert kernel(halve)(3) == 1.5
    monkeypatch.setattr(caching._CacheLocator, "ensure_cache_path", refuse)
    assert kernel(halve)(3) == 1.5
    assert not list(cache.rglob("*.nb?"))


def test_compiling_waits_for_the_lock_that_is_taken_at_exit(cache):
    fresh = kernel(halve)
    compiling = threading.Thread(target=fresh, args=[3])
    with global_compiler_lock:
        compiling.start()
        compiling.join(0.3)
        assert not fresh.compiled.signatures
    compiling.join()
    assert fresh.compiled.signatures


def test_a_lean_kernel_is_refused_if_it_makes_an_array():
    @lean_kernel
    def wasteful(count):
        return np.zeros(count).sum()

    with pytest.raises(TypingError, match="zeros"):
        wasteful(3)


def test_without_compiling_only_a_cached_kernel_runs(cache):
    fresh = kernel(halve)
    with without_compiling(), pytest.raises(NotCompiledError):
        fresh(3)
    assert fresh(3) == 1.5
    with without_compiling():
        assert kernel(halve)(5) == 2.5


@lean_kernel
def scaled(number, factor=2):
    if number < 0:
        raise ValueError("negative")
    return number * factor


def test_a_kernel_that_kernels_call_is_compiled_once_for_each_type_and_may_raise(cache):
    @kernel
    def total(number):
        return scaled(number, 3) + scaled(number, factor=4) + scaled(1, 5) + scaled(number)

    assert total(10) == 95
    assert len(scaled._for_kernels.signatures) == 2  # with the factor, and without
    with pytest.raises(ValueError, match="negative"):
        total(-1)
    assert scaled(4) == 8


def test_a_brain_is_checked_without_numba():
    script = "import sys; from games.app.cli import run; print(run(sys.argv[1:]), 'numba' in sys.modules)"
    command = [sys.executable, "-c", script, "check", "data/tanks/brains/bt.yaml"]
    printed = subprocess.check_output(command, cwd=Path(ai.__file__).parents[1], text=True)
    assert printed.split()[-2:] == ["0", "False"]
