"""What a short `mindfield.match` costs once the game is loaded, as in a search that calls it many times.

python -m benchmarks.library
"""

import statistics
import time

import mindfield

CALLS = 9


def seconds(first: str, second: str, rounds: int, seed: int) -> float:
    started = time.process_time()
    mindfield.match("tanks", first, second, rounds=rounds, seed=seed)
    return time.process_time() - started


def main() -> None:
    print(f"The first call, with its imports: {seconds('fsm', 'bt', 50, 0):.2f} s of CPU")
    for first, second, rounds in (("fsm", "bt", 50), ("classic", "bt", 50), ("fsm", "bt", 1000)):
        times = [seconds(first, second, rounds, seed) for seed in range(1, CALLS + 1)]
        spread = f"{min(times):.3f} to {max(times):.3f}"
        print(
            f"{first} against {second}, {rounds:,} rounds: median {statistics.median(times):.3f} s ({spread})"
        )


if __name__ == "__main__":
    main()
