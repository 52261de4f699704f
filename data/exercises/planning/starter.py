"""The exercise `planning`. Write `can_do`, `result` and `plan`. The rest fights a tank duel with them."""

# The lesson:   mindfield exercise planning
# Mark it:      mindfield exercise planning THIS_FILE      (add --question 1 for the first question only)
# Watch it:     mindfield exercise planning THIS_FILE --watch 1

from typing import NamedTuple

from mindfield import draw

GAME = "tanks"

# A fact is a word, such as "loaded". A state is a frozenset of the facts that are true. All others are false.


class Action(NamedTuple):
    name: str
    needs: frozenset  # the facts that must be true before it
    adds: frozenset  # the facts that it makes true
    removes: frozenset  # the facts that it makes false; none of them is in `adds`
    cost: float  # above 0


def can_do(action, state):
    """Returns True if `action` is possible in `state`, and False if it is not."""
    return True


def result(action, state):
    """Returns the state after `action`, as a frozenset. The action is possible in `state`."""
    return state


def plan(state, goal, actions):
    """Returns the cheapest plan: a list of some of the `actions`, in the order in which to do them.

    `goal` is a frozenset of facts, which must all be true at the end. An action may be used more than once.
    Return [] if the goal is true already, and None if no plan reaches it. Of equally cheap plans, any will do.
    """
    return [action for action in actions if action.adds & goal][:1]  # it ignores what the action needs


# The rest is given. It turns the tank's senses into facts, asks for a plan, and does the plan's first action.


def define(name, needs, adds, removes, cost):
    return Action(name, *(frozenset(facts.split()) for facts in (needs, adds, removes)), cost)


SKILLS = {  # each action (name, needs, adds, removes, cost), and the skills that carry it out
    define("shoot wildly", "", "hit", "loaded", 20): ["stop", "aim", "fire"],
    define("approach", "", "near", "", 3): ["chase", "lead"],
    define("reload", "near", "loaded", "", 2): ["circle", "lead"],
    define("line up", "near loaded", "lined_up", "", 1): ["circle", "lead"],
    define("fire", "lined_up loaded", "hit", "loaded lined_up", 1): ["circle", "lead", "fire"],
    define("dodge", "", "safe", "lined_up", 2): ["dodge", "lead"],
    define("dodge and fire", "lined_up loaded", "safe hit", "loaded lined_up", 1.5): [
        "dodge",
        "lead",
        "fire",
    ],
    define("fetch the kit", "kit_near", "healthy", "near kit_near", 4): ["fetch_kit", "lead"],
}
GOALS = ["safe", "healthy", "hit"]  # the most important comes first


def facts_from(senses):
    facts = {
        "safe": senses.incoming_damage <= 1,
        "healthy": senses.health > 50,
        "kit_near": senses.kit_distance < 20,
        "near": senses.visible and senses.distance < 20,
        "loaded": senses.reloaded,
        "lined_up": senses.lead_clear and senses.lead_error < 8 and 3 < senses.lead_distance < 24,
    }
    return frozenset(fact for fact, is_true in facts.items() if is_true)


def first_plan(state):
    """The most important goal that is not true yet and has a plan, and that plan."""
    for goal in GOALS:
        if steps := plan(state, frozenset([goal]), list(SKILLS)):
            return goal, steps
    return "nothing", []


def control(view, memory):
    state = facts_from(view.senses)
    if sorted(state) != memory.get("facts"):  # the world has changed, so it plans again
        goal, steps = first_plan(state)
        names = " > ".join(step.name for step in steps)
        memory.update(facts=sorted(state), plan=names, skills=SKILLS[steps[0]] if steps else [])
        memory["why"] = f"its goal is `{goal}`, and its plan is: {names or 'none'}"
    draw.text((view.me.x, view.me.y + 3), memory["plan"])
    return memory["skills"]
