"""My first Python team."""

# Try it:              mindfield play flags THIS_FILE rush
# Senses and skills:   mindfield list flags

GAME = "flags"


def decide(senses, memory):
    """Called ten times a second for each tank of your team. Returns skills: to drive, to aim and perhaps "fire".

    Each tank has its own `memory`, a dict that lasts for the round. The inspector shows it.
    """
    if senses.carrying:
        drive, memory["why"] = "go_home", "it has the flag"
    elif senses.number == 3:  # a role; with `defence_rank == 1` the tanks would swap it as they move
        drive, memory["why"] = "guard", "it is the guard"  # idea: "intercept" when senses.our_flag_stolen
    else:
        drive, memory["why"] = "fetch_flag", "it is an attacker"
    return [drive, "aim", "fire"] if senses.visible and senses.distance < 20 else [drive, "aim"]
