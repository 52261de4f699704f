"""My first Python general."""

# Try it:              mindfield play hexwar THIS_FILE random
# Senses and skills:   mindfield list hexwar

GAME = "hexwar"


def decide(senses, memory):
    """Called for each move of each region. Returns one skill; "save" goes on to the next region.

    `memory` is a dict that lasts for the game. The inspector shows it, and whatever you print.
    """
    memory["why"] = f"this region has {senses.money:g} coins, and gains {senses.balance:g} a turn"
    if senses.can_expand:
        return "expand"  # ideas: "attack" when senses.odds is good, "fortify" when senses.unguarded is high
    if senses.can_clear:
        return "clear"
    if senses.can_upgrade and senses.balance >= senses.upgrade_upkeep:
        return "upgrade"
    if senses.can_recruit and senses.balance >= 2 and not senses.ready:
        return "recruit"
    return "save"
