"""Makes a brain's random numbers follow from the seed: those of `random`, numpy and torch."""

import random
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, NamedTuple


class _Generator(NamedTuple):
    seed: Callable[[int], object]
    get_state: Callable[[], Any]
    set_state: Callable[[Any], object]


class Seeding:
    """It never imports numpy or torch, which is slow. It takes them up when the brain has imported them."""

    def __init__(self) -> None:
        self._seed = self._draws = 0
        self._generators: list[_Generator] = []
        self._awaited: dict[str, Callable[[Any], _Generator]] = {}
        self._undo = ExitStack()

    @contextmanager
    def installed(self) -> Iterator[None]:
        """Takes over the process's generators, and afterwards leaves them as they were."""
        self._generators = []
        self._awaited = {"random": self._of_python, "numpy.random": self._of_numpy, "torch": self._of_torch}
        with self._undo:
            self._adopt_libraries()
            yield

    def seed(self, seed: int) -> None:
        self._seed, self._draws = seed, 0
        for generator in self._generators:
            generator.seed(seed)

    @contextmanager
    def set_aside(self) -> Iterator[None]:
        """Wraps work that only the first round does, so that it uses up none of that round's random numbers."""
        seed, draws = self._seed, self._draws
        states = [generator.get_state() for generator in self._generators]
        self.seed(0)
        try:
            yield
        finally:
            self._adopt_libraries()
            self.seed(seed)
            self._draws = draws
            for generator, state in zip(self._generators, states, strict=False):
                generator.set_state(state)

    def _adopt_libraries(self) -> None:
        for name in self._awaited.keys() & sys.modules.keys():
            self._generators.append(generator := self._awaited.pop(name)(sys.modules[name]))
            self._undo.callback(generator.set_state, generator.get_state())

    def _replace(self, owner: object, name: str, value: object) -> None:
        self._undo.callback(setattr, owner, name, getattr(owner, name))
        setattr(owner, name, value)

    def _entropy(self, bits: int) -> int:
        """Stands in for the system's randomness, for `random.Random()` or `default_rng()` with no seed."""
        self._draws += 1
        return random.Random(self._draws << 64 | self._seed).getrandbits(bits)

    def _of_python(self, module: Any) -> _Generator:
        seed_generator, seed_module = module.Random.seed, module.seed

        def seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
            seed_generator(generator, self._entropy(64) if a is None else a, version)

        self._replace(module.Random, "seed", seed)
        self._replace(module, "seed", seed.__get__(module.getstate.__self__))
        return _Generator(seed_module, module.getstate, module.setstate)

    def _of_numpy(self, module: Any) -> _Generator:
        self._replace(module.bit_generator, "randbits", self._entropy)
        return _Generator(lambda seed: module.seed(seed % 2**32), module.get_state, module.set_state)

    def _of_torch(self, module: Any) -> _Generator:
        generator = module.default_generator
        return _Generator(generator.manual_seed, generator.get_state, generator.set_state)
