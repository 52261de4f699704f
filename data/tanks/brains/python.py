"""A short Python function that picks skills. It dodges, repairs, and fires only when the shot is good."""

GAME = "tanks"


def decide(senses, memory):
    # Memory lets it finish what it began: it sets out for a kit below 60 health, and goes on up to 90.
    worn = senses.health < (90 if memory.get("repairing") else 60)
    memory["repairing"] = worn and senses.kit_distance < 40

    if senses.incoming_damage > 1:
        drive, memory["why"] = "dodge", "a shell is coming"
    elif memory["repairing"]:
        drive, memory["why"] = "fetch_kit", "it is damaged, and a kit is near"
    elif senses.visible and senses.distance < 20:
        drive, memory["why"] = "circle", "the enemy is in range"
    else:
        drive, memory["why"] = "chase", "the enemy is far, or hidden"

    good_shot = senses.lead_clear and senses.lead_error < 8 and 3 < senses.lead_distance < 32
    return [drive, "lead", "fire"] if good_shot else [drive, "lead"]
