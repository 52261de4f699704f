import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from numba.core.errors import TypingError

import ai
from ai.kernel import lean_kernel


def test_the_cache_notices_an_edit_to_a_callee_in_another_file(tmp_path):
    package = tmp_path / "games"
    package.mkdir()
    (package / "__init__.py").touch()
    (package / "caller.py").write_text(
        "from ai.kernel import kernel\nfrom games.callee import base\n@kernel\ndef twice():\n    return 2 * base()\n"
    )
    root = Path(ai.__file__).parents[1]
    script = f"import sys; sys.path.append({str(root)!r}); from games.caller import twice as f; "
    script += "print(f(), len(f.stats.cache_hits))"

    def run(base):
        (package / "callee.py").write_text(
            f"from ai.kernel import kernel\n@kernel\ndef base():\n    return {base}\n"
        )
        return subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True).split()

    assert [run(1), run(1), run(50)] == [["2", "0"], ["2", "1"], ["100", "0"]]


def test_a_lean_kernel_is_refused_if_it_makes_an_array():
    @lean_kernel
    def wasteful(count):
        return np.zeros(count).sum()

    with pytest.raises(TypingError, match="zeros"):
        wasteful(3)
