"""The same work, done by the tools that a student would otherwise use. See benchmarks/requirements.txt."""
