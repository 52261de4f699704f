"""My first Python tank."""

# Try it:              mindfield play tanks THIS_FILE classic
# Senses and skills:   mindfield list tanks

GAME = "tanks"


def decide(senses, memory):
    """Called ten times a second. Returns skills: one to drive, one for the turret, and perhaps "fire".

    `memory` is a dict that lasts for the round. The inspector shows it, and whatever you print.
    """
    if senses.visible and senses.distance < 17:
        memory["why"] = "the enemy is in range"
        return ["stop", "aim", "fire"]  # ideas: "circle", "lead", and "dodge" when senses.incoming < 1
    memory["why"] = "the enemy is too far, or hidden"
    return ["chase", "aim"]
