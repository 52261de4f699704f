"""What a soldier can do, and how its chosen skills become a command."""

from ai.brain import Skill, Vocabulary
from ai.steering.vectors import dot, length, truncate, unit
from games.squad import records
from games.squad.agents.movement import Movement
from games.squad.agents.senses import SENSES
from games.squad.records import FULL
from games.squad.rules import Rules
from games.squad.sight import unblocked

SKILLS = (
    Skill("hunt", "legs", "Close in on its target until it is well in range. With no target, search."),
    Skill("charge", "legs", "Run right up to its target. With no target, search."),
    Skill("take_cover", "legs", "Go to the nearest free cover and stay in it. With none, escape."),
    Skill("dodge", "legs", "Step from side to side, across its target's line of fire."),
    Skill("escape", "legs", "Run from the opponents that it knows of."),
    Skill("fetch_ammo", "legs", "Pick up the nearest ammunition that it knows of, or search for some."),
    Skill("fetch_energy", "legs", "Pick up the nearest energy that it knows of, or search for some."),
    Skill("join_partner", "legs", "Go to its partner's side."),
    Skill("revive", "legs", "Go to its fallen partner and revive them.", needs="partner_down"),
    Skill("advance", "legs", "Head for the expedition's marker, and take the artefact. In an arena, search."),
    Skill("circle", "legs", "Run round its target, just out of reach."),
    Skill("patrol", "legs", "Stroll about near its home."),
    Skill("prowl", "legs", "Patrol, but drift towards the player while they are in its territory."),
    Skill("go_home", "legs", "Trot back to its home: a den, or where it started."),
    Skill("shoot", "weapon", "Fire whenever it has a clear shot at its target."),
    Skill("strike", "weapon", "Strike whenever its target is within arm's length."),
    Skill("shoot_partner", "weapon", "Turn on its own partner."),
    Skill("call_help", "voice", "Call for help, every few seconds."),
    Skill("cheer", "voice", "Make the victory gesture."),
)
VOCABULARY = Vocabulary(SENSES, SKILLS, records.CONTROL_RANGES)

ON_TARGET = 0.95  # the cosine of the widest miss at which it pulls the trigger
GLANCE = complex(0.96, 0.28)  # how far it turns at each decision, with nothing to look at

_USES = ("fetch_ammo", "fetch_energy", "revive")


def command_for(movement: Movement, move: str, weapon: str, voice: str, rules: Rules) -> list[int]:
    """Turns one skill for each channel into a command. A channel with no skill has an empty name."""
    me = movement.percept
    velocity = truncate(movement.steer(move), 1.0)
    aim_at = me.partner if weapon == "shoot_partner" else me.aim
    gaze = unit(aim_at - me.position if aim_at else velocity or me.facing * GLANCE)

    command = [0] * len(records.CONTROLS)
    sticks = (velocity.real, velocity.imag, gaze.real, gaze.imag)
    command[records.MOVE_X : records.AIM_Y + 1] = [round(part * FULL) for part in sticks]
    if weapon == "strike":
        arms_length = 2 * me.radius + rules.strike_reach
        command[records.STRIKE] = me.target_visible and length(me.target - me.position) <= arms_length
    elif weapon and dot(gaze, me.facing) >= ON_TARGET:
        at_partner, opaque = weapon == "shoot_partner", movement.terrain.opaque
        command[records.SHOOT] = unblocked(opaque, me.position, aim_at) if at_partner else me.clear_shot
    # It uses things only at its destination, or it would pick up whatever it passed on the way.
    wants_to_use = move in _USES or movement.destination == me.objective != records.NOWHERE
    command[records.USE] = wants_to_use and length(movement.destination - me.position) <= rules.reach
    command[records.CALL], command[records.CHEER] = voice == "call_help", voice == "cheer"
    return command
