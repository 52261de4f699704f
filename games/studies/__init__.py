"""The built-in experiments. Each is a module with `run(workshop, effort) -> Report`, and efforts FULL and QUICK."""

from ai.phrases import phrase

TITLES = {
    "imitation": phrase("Imitation"),
    "reinforcement": phrase("Reinforcement"),
    "persona": phrase("Persona"),
    "emotion": phrase("Emotion"),
    "crowd": phrase("Crowd"),
    "adjustment": phrase("Adjustment"),
}
STUDIES = {
    "imitation": phrase("Which settings make the best clone, and which of the three ways to imitate?"),
    "reinforcement": phrase("How soon does learning by reward pass the teacher, and what does it become?"),
    "persona": phrase("Are the maps picked for a persona really harder for it?"),
    "emotion": phrase("How does each ally feel and act with each kind of player?"),
    "crowd": phrase("Does the crowd move as measured crowds do?"),
    "adjustment": phrase("How much sooner can an optimiser empty the office?"),
}
TRAINING = ("imitation", "reinforcement")
"""Those that need the `train` extra."""
