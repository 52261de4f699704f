"""A short Python team, whose tanks look at the field and share out the roles."""

import math

from mindfield import draw

GAME = "flags"


def control(view, memory):
    senses = view.senses
    # Mates share no memory. But they all see the same field, so they all work out the same roles.
    team = sorted([view.me, *view.allies], key=lambda tank: gap(tank, view.our_flag))
    if senses.carrying:
        drive, memory["why"] = "go_home", "it has the flag"
    elif senses.incoming_damage > 5:
        drive, memory["why"] = "dodge", "a shell is coming"
    elif not view.our_flag.at_home:
        drive, memory["why"] = "intercept", "our flag is away"
        draw.line("me", view.our_flag)
    elif team[0] == view.me and view.allies:
        drive, memory["why"] = "guard", "it is the nearest to our flag"
    else:
        drive, memory["why"] = "fetch_flag", "it is an attacker"

    good_shot = senses.lead_clear and senses.lead_error < 8 and 3 < senses.lead_distance < 32
    return [drive, "target_thief", "lead", {"fire": good_shot and not senses.mate_in_line}]


def gap(one, other):
    return math.hypot(one.x - other.x, one.y - other.y)
