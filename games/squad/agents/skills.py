"""What a soldier can do. `movement.py` and `commands.py` carry the skills out."""

from ai.brain import Skill, Vocabulary
from games.squad import records
from games.squad.agents.senses import SENSES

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
    Skill("shoot_rifle", "weapon", "Shoot, with a run's rifle."),
    Skill("shoot_shotgun", "weapon", "Shoot, with a run's shotgun once it has one."),
    Skill("shoot_railgun", "weapon", "Shoot, with a run's railgun once it has one."),
    Skill("joint_move", "voice", "Start a run's joint move as soon as it is ready."),
    Skill("upgrade_weapon", "voice", "Choose the upgrade for its weapons.", needs="choosing"),
    Skill("upgrade_body", "voice", "Choose the upgrade for its body.", needs="choosing"),
    Skill("upgrade_ally", "voice", "Choose the upgrade for its ally.", needs="choosing"),
    Skill("shoot_wildly", "weapon", "Fire at its target with poor aim, whoever is in the way."),
    Skill("collect", "legs", "Pick up the nearest item of an expedition, or search."),
)
VOCABULARY = Vocabulary(
    SENSES, SKILLS, {name: records.CONTROL_RANGES[name] for name in records.FIGHT_CONTROLS}
)


def _numbers(names: str) -> tuple[int, ...]:
    return tuple(VOCABULARY.slot(name)[1] for name in names.split())


# A kernel knows each channel, and each skill within its channel, by number.
LEGS, WEAPON, VOICE = (list(VOCABULARY.channels).index(name) for name in ("legs", "weapon", "voice"))
HUNT, CHARGE, TAKE_COVER, DODGE, ESCAPE = _numbers("hunt charge take_cover dodge escape")
FETCH_AMMO, FETCH_ENERGY, JOIN_PARTNER, REVIVE = _numbers("fetch_ammo fetch_energy join_partner revive")
ADVANCE, CIRCLE, PATROL, PROWL, GO_HOME = _numbers("advance circle patrol prowl go_home")
SHOOT, STRIKE, SHOOT_PARTNER, CALL_HELP, CHEER = _numbers("shoot strike shoot_partner call_help cheer")
SHOOT_RIFLE, JOINT_MOVE, UPGRADE_WEAPON = _numbers("shoot_rifle joint_move upgrade_weapon")
SHOOTING = _numbers("shoot shoot_rifle shoot_shotgun shoot_railgun")
SHOOT_WILDLY, COLLECT = _numbers("shoot_wildly collect")
USING = (FETCH_AMMO, FETCH_ENERGY, REVIVE, COLLECT)  # these press the `use` button when they arrive
