"""My first Python crowd."""

# Try it:              mindfield play evacuation THIS_FILE
# Senses and skills:   mindfield list evacuation

GAME = "evacuation"


def decide(senses, memory):
    """Called five times a second for each person. Returns skills: for the legs, the pace and the formation.

    `memory` is a dict of that person's own. The inspector shows it, and whatever you print.
    """
    if not senses.alarm:
        return ["work"]
    if senses.time_saved > 5:
        memory["why"] = "the nearest exit has a long queue"
    if "why" in memory:
        return ["quickest_exit"]
    return ["nearest_exit"]  # idea: "hurry" while senses.density is low
