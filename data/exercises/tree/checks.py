"""The checks of `tree`. Each shows the tree a calm moment and then a change, and reads the skills that it chooses."""

from mindfield.checks import Mistake


def good_shots(answer, rng):
    if "fire" not in (skills := react(answer, rng, "It has a good shot.", distance=rng.randint(18, 24))):
        raise Mistake(
            "It holds its fire. Any clear, well aimed shot within 25 m is good.", yours=skills, right="fire"
        )
    if not {"aim", "lead"} & set(skills):
        raise Mistake("Nothing turns the turret.", yours=skills, right="lead or aim")
    for words, senses in (("a shell is about to hit", shell(rng)), ("it is badly hurt", hurt(rng))):
        if "fire" not in (skills := react(answer, rng, f"It has a good shot, and {words}.", **senses)):
            raise Mistake(
                "The gun is silent while the tracks are busy. A fallback stops at its first success, so give the gun "
                "a branch of its own, under a sequence.",
                yours=skills,
                right="fire, with any skill for the tracks",
            )


def bad_shots(answer, rng):
    error = rng.randint(50, 90)
    for words, senses, hint in (
        ("The turret points the wrong way.", {"lead_error": error, "aim_error": error}, "Test `lead_error`"),
        ("A wall is in the way.", {"visible": 0, "lead_clear": 0}, "Test `lead_clear`"),
    ):
        if "fire" in (skills := react(answer, rng, words, **senses)):
            hint += " before `fire`. A skill stays on even if its sequence fails further along."
            raise Mistake(f"It wastes a shot. {hint}", yours=skills, right="no fire")
        if not {"aim", "lead"} & set(skills):
            hint = (
                "The turret turns only when the shot is good already. Put `lead` before the gun's condition."
            )
            raise Mistake(hint, yours=skills, right="lead or aim")


def dodging(answer, rng):
    for words, senses, hint in (
        ("", {}, "Give it a branch that tests `incoming_damage`, above the other branches for the tracks."),
        (" The turret is not ready.", {"lead_error": 60, "aim_error": 60}, FAILED_GUN),
        (" It is badly hurt.", hurt(rng), "The repair comes first, but a kit can wait and a shell cannot."),
    ):
        skills = react(answer, rng, f"A shell is about to hit.{words}", **senses, **shell(rng))
        if "dodge" not in skills:
            raise Mistake(f"It does not dodge. {hint}", yours=skills, right="dodge")


def repairs(answer, rng):
    skills = react(answer, rng, "It is badly hurt, and a kit is near.", **hurt(rng))
    if "fetch_kit" not in skills:
        hint = "It never gets to the repair. Put that branch above the branches that fight."
        raise Mistake(hint, yours=skills, right="fetch_kit")
    skills = react(answer, rng, "It is unhurt, and a kit is near.", **hurt(rng) | {"health": 100})
    if "fetch_kit" in skills:
        raise Mistake(
            "It goes for a kit that it does not need. Test `health`.", yours=skills, right="no fetch_kit"
        )


FAILED_GUN = "A failed gun branch stops the root sequence. Wrap that branch in `force_success`."


def shell(rng):
    return {"incoming": rng.choice([0.2, 0.3]), "incoming_damage": 28}


def hurt(rng):
    return {"health": rng.randint(10, 25), "kit_distance": rng.randint(3, 6), "enemy_kit_distance": 25}


def react(answer, rng, words, distance=None, **change):
    """Returns the skills that the tree chooses after the change. A tree that is not reactive is still busy."""
    distance = distance or rng.randint(10, 16)
    calm = dict.fromkeys(["distance", "lead_distance", "path_distance"], distance)
    calm |= {
        "visible": 1,
        "lead_clear": 1,
        "in_cover": 0,
        "lead_error": 0,
        "aim_error": 0,
        "turret_bearing": 0,
    }
    calm |= {"reloaded": 1, "reload_left": 0, "kit_distance": 99}
    shown = {"distance": distance, "lead_clear": 1, "lead_error": 0} | change
    answer.describe(f"{words}\n" + ", ".join(f"{name} = {value}" for name, value in shown.items()))
    return list(answer.decisions([calm, calm | change])[-1])
