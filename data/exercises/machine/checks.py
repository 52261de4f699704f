"""The checks of `machine`. Each puts the machine through a few seconds, at ten decisions a second."""

import itertools

from mindfield.checks import Mistake

DRIVES = ("chase", "circle", "stop")


def approach_and_fight(answer, rng):
    far, near = rng.randint(30, 40), rng.randint(18, 21)
    chosen = play(answer, [(1, far, True), (3, near, True)])
    approach, fight = chosen[:10], chosen[15:]
    if "chase" not in approach[-1] or "fire" in approach[-1]:
        hint = "Shells fly only 24 m. Begin in a state that chases, and does not fire."
        raise Mistake(hint, yours=timeline(chosen), right="chase without fire, in the first second")
    if not any("fire" in skills for skills in fight):
        hint = "It does not shoot back, though its shells fly 24 m. Begin the fight from further off."
        raise Mistake(hint, yours=timeline(chosen), right="fire, after the first second")
    if any("fire" in skills and not {"aim", "lead"} & set(skills) for skills in fight):
        hint = (
            "It fires without turning the turret. A state uses only its own skills, and those of its parent."
        )
        raise Mistake(hint, yours=timeline(chosen), right="aim or lead, together with fire")


def no_dithering(answer, rng):
    """It finds the distance at which the fight begins, and then moves the enemy back a little."""
    coming = [(0.1, 30 - step / 4 + 0.1, True) for step in range(80)]
    chosen = play(answer, coming)
    if (begins := next((at for at, skills in enumerate(chosen) if "fire" in skills), None)) is None:
        raise Mistake("It never fires. Pass question 1 first.", yours=timeline(chosen), right="fire")
    chosen = play(answer, [*coming[: begins + 1], (5, coming[begins][1] + rng.choice([0.5, 0.75]), True)])
    if not any("fire" in skills for skills in chosen[-30:]):
        hint = "It leaves the fight at the distance at which it begins it. Leave at a distance that is 1 m more, or 2."
        raise Mistake(hint, yours=timeline(chosen), right="It goes on firing.")


def rhythm(answer, rng):
    chosen = play(answer, [(10, rng.randint(18, 21), True)])
    drives = [next((skill for skill in skills if skill in DRIVES), "stop") for skills in chosen[3:]]
    lengths = [len(list(run)) for _, run in itertools.groupby(drives)]
    if len(lengths) == 1:
        hint = "It always drives in the same way. Let two states take turns, by `time_in_state`."
    elif len(lengths) < 5:
        hint = "It changes too seldom, or gets stuck. Each of the two states needs a transition to the other."
    elif max(lengths[1:]) < 3:
        hint = (
            "It changes at almost every decision, too fast for the tank. Wait with `time_in_state > SECONDS`."
        )
    else:
        return
    raise Mistake(hint, yours=timeline(chosen), right="The skill for the tracks changes about once a second.")


def leaving(answer, rng):
    """The enemy hides after fights of many lengths, so the machine is caught in each of its states."""
    near = rng.randint(18, 21)
    for tenths in range(3, 34, 5):
        chosen = play(answer, [(tenths / 10, near, True), (0.4, near, False)])
        if "chase" not in chosen[-1]:
            hint = (
                "The enemy is hidden, but this state has no way back to the chase. Give every fighting state a "
                "transition for `not visible`, or put them all inside one parent that has it."
            )
            raise Mistake(hint, yours=timeline(chosen), right="chase, as soon as the enemy is hidden")


def play(answer, phases):
    """A phase is a number of seconds, a distance, and whether the enemy is visible."""
    lines = [f"for {seconds:g} s: distance = {far:g}, visible = {seen:d}" for seconds, far, seen in phases]
    answer.describe(
        "\n".join(lines if len(lines) < 6 else [lines[0], "(it comes steadily nearer)", *lines[-2:]])
    )
    return answer.decisions(
        {"distance": far, "visible": seen}
        for seconds, far, seen in phases
        for _ in range(round(10 * seconds))
    )


def timeline(chosen):
    changes = [at for at, skills in enumerate(chosen) if at == 0 or skills != chosen[at - 1]]
    return "\n".join(f"from {at / 10:.1f} s: {', '.join(chosen[at]) or 'nothing'}" for at in changes[:12])
