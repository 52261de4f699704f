"""What a run's weapons and upgrades are called, and the advice that comes with each wave."""

from ai.messages import N_
from games.engine.language import tr
from games.squad.rules import ENEMIES, RunSettings
from games.squad.run.records import WEAPONS

COLUMN_NAMES = (N_("Your weapons"), N_("Your body"), N_("A gift for your ally"))
UPGRADES = {
    "fast_rifle": (N_("Fast rifle"), N_("Your rifle fires {amount:.0%} faster.")),
    "heavy_shotgun": (N_("Heavy shotgun"), N_("Your shotgun does {amount:.0%} more damage.")),
    "fast_railgun": (N_("Fast railgun"), N_("Your railgun fires {amount:.0%} faster.")),
    "explosions": (
        N_("Explosions"),
        N_("Robots that you down explode, and do {amount:g} damage to other robots."),
    ),
    "armour": (N_("Armour"), N_("You have {amount:.0%} more energy.")),
    "speed": (N_("Light boots"), N_("You run {amount:.0%} faster.")),
    "ammo_drops": (
        N_("Spare ammunition"),
        N_("Each robot that you down gives you {amount:g} more ammunition."),
    ),
    "repair": (N_("Spare parts"), N_("Each robot that you down gives you {amount:g} energy.")),
    "ally_damage": (N_("Better guns"), N_("Your ally does {amount:.0%} more damage.")),
    "ally_armour": (N_("Ally's armour"), N_("Your ally has {amount:.0%} more energy.")),
    "long_joint_move": (N_("Long lightning"), N_("The joint move lasts {amount:.0%} longer.")),
    "closeness": (
        N_("Close together"),
        N_("While you are close together, you both regain {amount:g} energy a second."),
    ),
}
_NEW_WEAPON = (
    N_("Fight well and look after your ally. Its contento charges your joint move."),
    N_("New: the shotgun. It throws robots back from close by. Do not point it at your ally."),
    N_("New: the railgun. It goes through every robot in a line, and never hurts your ally."),
)
_AGAINST = {
    "brute": N_("Brutes are slow and tough. Walk backwards, and let them line up."),
    "gunner": N_("Gunners hide behind sandbags when they are hurt. Stand there before they do."),
    "sniper": N_("A sniper shows a red line before it fires. Step out of the line."),
    "scout": N_("Scouts are weak, but they come in numbers. Stay close to your ally."),
}
_SHAPES = {
    "ring": N_("They come from all sides at once. Stay close to your ally."),
    "pincer": N_("They come from two hatches at once. Attack one group before the other arrives."),
    "column": N_("They come one after another. Line them up for the railgun."),
    "screen": N_("Snipers follow behind the others. Go round, or shoot through with the railgun."),
}
_OVERSEER = N_("Its shield faces whoever it hunts. Shoot it from behind, or burn it with the joint move.")
JOINT_MOVE = N_(
    "The joint move is lightning between you and your ally. Start it when robots are between you."
)


def advice(settings: RunSettings, number: int) -> list[str]:
    """Introduces a wave's new weapon, new robots and shape. With none, it recalls its most common robot."""
    if number == len(settings.waves):
        return [tr(_OVERSEER)]
    wave, earlier = settings.waves[number - 1], settings.waves[: number - 1]
    weapons = zip(WEAPONS, _NEW_WEAPON, strict=True)
    tips = [words for name, words in weapons if getattr(settings.weapons, name).from_wave == number]
    kinds = [kind for kind in ENEMIES if getattr(wave, kind)]
    tips += [_AGAINST[kind] for kind in kinds if not any(getattr(each, kind) for each in earlier)]
    tips += [_SHAPES[wave.shape]] if wave.shape in _SHAPES else []
    return [tr(tip) for tip in tips or [_AGAINST[max(ENEMIES, key=lambda kind: getattr(wave, kind))]]]
