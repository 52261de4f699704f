"""The parts of `python -m benchmarks`, and what the other benchmarks share."""
