"""The built-in experiments. Each is a module with `run(workshop, effort) -> Report`, and efforts FULL and QUICK."""

STUDIES = {
    "imitation": "Which settings make the best clone, and which of the three ways to imitate?",
    "reinforcement": "How soon does learning by reward pass the teacher, and what does it become?",
    "persona": "Are the maps picked for a persona really harder for it?",
    "emotion": "How does each ally feel and act with each kind of player?",
    "crowd": "Does the crowd move as measured crowds do?",
    "adjustment": "How much sooner can an optimiser empty the office?",
}
TRAINING = ("imitation", "reinforcement")
"""Those that need the `train` extra."""
