"""My first Python ally."""

# Try it:              mindfield play squad human THIS_FILE
# Senses and skills:   mindfield list squad

GAME = "squad"


def decide(senses, memory):
    """Called ten times a second. Returns skills: one for the legs, one for the weapon, one for the voice.

    `memory` is a dict that lasts for the round. The inspector shows it, and whatever you print.
    """
    if senses.down:
        memory["why"] = "I am down"
        return ["join_partner", "call_help"]
    if senses.partner_down:
        memory["why"] = "my partner is down"
        return ["revive", "shoot"]
    if senses.weak:
        memory["why"] = "I need energy"
        return ["fetch_energy", "shoot"]  # idea: "take_cover" when senses.danger is high
    if senses.ammo == 0:
        memory["why"] = "I need ammunition"
        return ["fetch_ammo", "strike"]
    memory["why"] = "all is well"
    return ["hunt", "shoot"]
