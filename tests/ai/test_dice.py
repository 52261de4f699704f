import numpy as np

from ai.dice import Dice


def test_keys_are_the_published_splitmix64_sequence():
    assert Dice.seeded(np.arange(2)).keys.tolist() == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_a_roll_does_not_depend_on_the_batch():
    assert Dice.seeded(7, np.arange(100)).roll(3)[42] == Dice.seeded(7, 42).roll(3)[0]


def test_rolls_are_uniform_and_unrelated():
    dice = Dice.seeded(1, np.arange(20_000))
    first, second = dice.roll(0), dice.roll(1)
    assert abs(np.histogram(first, 10, (0, 1))[0] - 2000).max() < 170  # four standard deviations
    assert abs(np.corrcoef(first, second)[0, 1]) < 0.03
