import numpy as np

from ai.rng import CounterRng


def test_keys_are_the_published_splitmix64_sequence():
    assert CounterRng.seeded(np.arange(2)).keys.tolist() == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_a_roll_does_not_depend_on_the_batch():
    assert CounterRng.seeded(7, np.arange(100)).uniform(3)[42] == CounterRng.seeded(7, 42).uniform(3)[0]


def test_rolls_are_uniform_and_unrelated():
    rng = CounterRng.seeded(1, np.arange(20_000))
    first, second = rng.uniform(0), rng.uniform(1)
    assert abs(np.histogram(first, 10, (0, 1))[0] - 2000).max() < 170  # four standard deviations
    assert abs(np.corrcoef(first, second)[0, 1]) < 0.03
