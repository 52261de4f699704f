"""The built-in studies. Each module has `run(context, effort) -> Report`, and the efforts FULL and QUICK."""

from ai.messages import N_

TITLES = {
    "techniques": N_("Techniques"),
    "imitation": N_("Imitation"),
    "reinforcement": N_("Reinforcement"),
    "persona": N_("Persona"),
    "emotion": N_("Emotion"),
    "crowd": N_("Crowd"),
    "adjustment": N_("Adjustment"),
}
STUDIES = {
    "techniques": N_("How strong, how quick and how large is each technique, in each game?"),
    "imitation": N_("Which settings make the best clone, and which of the three ways to imitate?"),
    "reinforcement": N_("How soon does learning by reward pass the teacher, and what does it become?"),
    "persona": N_("Are the maps picked for a persona really harder for it?"),
    "emotion": N_("How does each ally feel and act with each kind of player?"),
    "crowd": N_("Does the crowd move as measured crowds do?"),
    "adjustment": N_("How much sooner can an optimiser empty the office?"),
}
TRAINING = ("imitation", "reinforcement")  # the studies that need the `train` extra
